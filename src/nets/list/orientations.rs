//! The distinct orientations of a net, with no table of those seen.
//!
//! Orientations that differ by a symmetry look the same. Of each such set, one sends the first axis
//! to the least side that it can, then the second, and so on, and only that one is kept.

use super::canonical;
use crate::nets::{Facet, Shape};

pub struct Orientations {
    net: Shape,
    /// A symmetry that keeps the earlier axes still sends this axis to this other side.
    swaps: Vec<(usize, Facet)>,
}

impl Orientations {
    pub fn new(net: Shape) -> Self {
        let form = |first: &[Facet]| canonical(&net, first);
        let mut symmetries_left = form(&[]).symmetry_order();
        let mut kept = Vec::new();
        let mut swaps = Vec::new();
        while symmetries_left > 1 {
            let axis = kept.len();
            let with = |side| form(&[&kept[..], &[side]].concat());
            let forwards = Facet::new(axis, true);
            let before = swaps.len();
            let unmoved = with(forwards);
            let others =
                (2 * axis..2 * net.dimension()).map(Facet).filter(|&side| side != forwards);
            swaps.extend(others.filter(|&side| with(side) == unmoved).map(|side| (axis, side)));
            symmetries_left /= (swaps.len() - before + 1) as u64;
            kept.push(forwards);
        }
        Self { net, swaps }
    }

    /// How many orientations there are, counting those that look the same.
    pub fn count(&self) -> u64 {
        (1..=self.net.dimension() as u64).map(|axes| 2 * axes).product()
    }

    /// The net in the orientation with this index, if that is the one kept of its set.
    pub fn get(&self, mut index: u64) -> Option<Shape> {
        let mut images: Vec<_> =
            (0..self.net.dimension()).map(|axis| Facet::new(axis, true)).collect();
        for axis in 0..images.len() {
            let choices = 2 * (images.len() - axis) as u64;
            let choice = (index % choices) as usize;
            index /= choices;
            images.swap(axis, axis + choice / 2);
            if choice % 2 == 1 {
                images[axis] = -images[axis];
            }
        }
        let image = |side: Facet| {
            if side.is_positive() { images[side.axis()] } else { -images[side.axis()] }
        };
        let is_kept = self.swaps.iter().all(|&(axis, other)| images[axis] > image(other));
        is_kept.then(|| oriented(&self.net, &images))
    }
}

/// The net reflected in its first axis.
pub fn mirrored(net: &Shape) -> Shape {
    oriented(net, &(0..net.dimension()).map(|axis| Facet::new(axis, axis > 0)).collect::<Vec<_>>())
}

/// A net that lies at the origin, with each axis sent to its image: again there, and sorted.
fn oriented(net: &Shape, images: &[Facet]) -> Shape {
    let dimension = images.len();
    let mut coordinates = vec![0; net.cells().len() * dimension];
    for (axis, image) in images.iter().enumerate() {
        let width = net.cells().map(|cell| cell[axis]).max().unwrap_or(0);
        for (cell, turned) in net.cells().zip(coordinates.chunks_exact_mut(dimension)) {
            turned[image.axis()] =
                if image.is_positive() { cell[axis] } else { width - cell[axis] };
        }
    }
    let mut cells: Vec<_> = coordinates.chunks_exact(dimension).collect();
    cells.sort_unstable();
    Shape::of_distinct_cells(dimension, cells.concat())
}
