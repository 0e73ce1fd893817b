//! The surface of a set of cubes, as a closed manifold.
//!
//! To move faces in, or to part cubes that only touch, each cube is cut into 27 bits: a core, and
//! thin slabs, bars and dots at its faces, edges and corners. Some bits are dropped, and the
//! surface is that of the rest. All bits lie on one grid, so no corner falls inside another's edge.

use std::collections::BTreeSet;

use super::{Quad, face_corners, faces};
use crate::draw::cubes::{Cube, step};

/// The thinnest slab, as a share of a cell: too thin to print, but thick enough that no reader
/// merges its two sides.
const THINNEST: f64 = 0.001;

/// The surface of the cubes, with each face moved in by `inset`, which is below half a cell.
pub(super) fn surface(cubes: &[Cube], inset: f64) -> Vec<Quad> {
    let solid: BTreeSet<Cube> = cubes.iter().copied().collect();
    let keeps = |bit: Cube| {
        let (filled, empty): (Vec<_>, Vec<_>) =
            touching(bit).partition(|cube| solid.contains(cube));
        if inset > 0.0 { empty.is_empty() } else { is_joined(filled) && is_joined(empty) }
    };
    let kept: BTreeSet<Cube> =
        cubes.iter().flat_map(|&cube| bits(cube)).filter(|&bit| keeps(bit)).collect();
    if kept.len() == 27 * solid.len() {
        return boundary(&solid, f64::from);
    }
    let slab = inset.max(THINNEST);
    boundary(&kept, |plane| {
        f64::from(plane.div_euclid(3)) + [0.0, slab, 1.0 - slab][plane.rem_euclid(3) as usize]
    })
}

/// The parts of a cube, on a grid three times as fine.
fn bits(cube: Cube) -> impl Iterator<Item = Cube> {
    (0..27)
        .map(move |bit| [3 * cube[0] + bit % 3, 3 * cube[1] + bit / 3 % 3, 3 * cube[2] + bit / 9])
}

/// The 1, 2, 4 or 8 places for a cube around the core, face, edge or corner that a bit lies at.
fn touching(bit: Cube) -> impl Iterator<Item = Cube> {
    let [xs, ys, zs] = bit.map(|at| (at - 1).div_euclid(3)..=(at + 1).div_euclid(3));
    let rows = xs.flat_map(move |x| ys.clone().map(move |y| (x, y)));
    rows.flat_map(move |(x, y)| zs.clone().map(move |z| [x, y, z]))
}

/// Whether these few cubes hang together by faces. A surface is pinched just where the cubes, or
/// the gaps, around an edge or a corner do not.
fn is_joined(mut apart: Vec<Cube>) -> bool {
    let mut reached = Vec::from_iter(apart.pop());
    while let Some(cube) = reached.pop() {
        let distance =
            |other: &Cube| (0..3).map(|axis| cube[axis].abs_diff(other[axis])).sum::<u32>();
        reached.extend(apart.extract_if(.., |other| distance(other) == 1));
    }
    apart.is_empty()
}

/// The free faces of boxes on a grid whose planes are at `position`.
fn boundary(boxes: &BTreeSet<Cube>, position: impl Fn(i32) -> f64) -> Vec<Quad> {
    let mut quads = Vec::new();
    for &at in boxes {
        for (axis, is_positive) in faces() {
            if !boxes.contains(&step(at, axis, if is_positive { 1 } else { -1 })) {
                let placed = |corner: Cube| [0, 1, 2].map(|i| position(at[i] + corner[i]));
                quads.push(face_corners(axis, is_positive).map(placed));
            }
        }
    }
    quads
}
