//! The search for a tiling.
//!
//! A lattice with n classes is the kernel of a homomorphism onto an abelian group of order n, and
//! that is fixed by the image of each axis. Copies tile along the lattice just when their cells hit
//! each element once. So the search gives the axes images that keep the first copy's cells apart,
//! and then covers the rest of the group with other copies, all as sets of bits.

mod first;
mod group;
mod lattice;
mod others;
mod plan;
mod reflection;

use std::ops::ControlFlow::{self, Break};

use self::first::FirstCopy;
use self::group::{Group, LARGEST_ORDER};
use self::lattice::Lattice;
use self::plan::Plan;
use super::{Isometries, Tiling};
use crate::nets::{Facet, Shape};

/// These are for an effort of 1. Steps, and not time, so that every machine finds the same.
const MOST_COPIES: usize = 8;
const STEPS_A_GROUP: i64 = 1 << 24;

/// The most cells in a period that the search tries, at any effort.
pub const LARGEST_PERIOD: usize = LARGEST_ORDER;

/// Up to the size of the 8-cube's nets, the search for one copy has no bound but its own end.
const ALWAYS_SETTLED: [usize; 2] = [16, 7];

/// A periodic tiling by copies of the shape, with as few copies in a period as the search can find.
///
/// With an `effort` of 1, it tries periods of up to 8 copies and 128 cells, with a fixed number of
/// steps for each. So `None` means that none was found, not that there is none. But for up to 16 cells
/// in up to 7 dimensions, it finds a tiling with one copy if there is one. The first copy is the shape
/// as it lies, unless the others would then leave the range of `i32`. A net of the 7-cube takes
/// microseconds, and giving up takes seconds at most.
///
/// The steps, and the copies in a period, are multiplied by `effort`, and 0 counts as 1. The time to give
/// up grows faster than the effort, and the search cannot be stopped, so raise it by small steps.
pub fn find(shape: &Shape, isometries: Isometries, effort: u32) -> Option<Tiling> {
    let effort = effort.max(1);
    let size = shape.cells().len();
    let dimension = shape.dimension();
    let plan = &(1..=LARGEST_ORDER).contains(&size).then(|| Plan::new(shape))?;
    let steps = STEPS_A_GROUP * i64::from(effort);
    let with = |copies: usize, search: &dyn Fn(&Group) -> Flow| {
        let groups = (copies * size <= LARGEST_ORDER).then(|| Group::all(copies * size))?;
        groups.iter().filter(|group| group.rank() <= dimension).find_map(|group| {
            let Found { images, others } = search(group).break_value()??;
            Lattice::kernel(group, &images).tiling(shape, plan, &others)
        })
    };
    let is_small = size <= ALWAYS_SETTLED[0] && dimension <= ALWAYS_SETTLED[1];
    let alone = |group: &Group| {
        let done = &mut |images: &[u8], _, _: &mut i64| {
            Break(Some(Found { images: images.into(), others: Vec::new() }))
        };
        FirstCopy::new(plan, group).search(None, &mut if is_small { i64::MAX } else { steps }, done)
    };
    let reflected = |group: &Group| reflection::search(plan, group, isometries, steps);
    let any = |group: &Group| others::search(plan, group, isometries, steps);
    let most = (MOST_COPIES * effort as usize).min(LARGEST_ORDER);
    with(1, &alone)
        .or_else(|| with(2, &reflected))
        .or_else(|| (2..=most).find_map(|copies| with(copies, &any)))
}

/// The image of each axis, and the copies after the first.
struct Found {
    images: Vec<u8>,
    others: Vec<CopyPosition>,
}

/// Where a copy lies.
#[derive(Clone)]
struct CopyPosition {
    /// The image of its anchor.
    anchor: u8,
    /// The way that each axis of the shape points.
    turn: Vec<Facet>,
}

/// A search breaks off with what it has found, or with `None` when its steps are spent.
type Flow = ControlFlow<Option<Found>>;
