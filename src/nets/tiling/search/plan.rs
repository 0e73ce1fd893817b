//! The order in which to give the axes their images, so that a clash shows early.

use std::ops::Range;

use super::group::Set;
use crate::nets::Shape;

pub struct Plan {
    /// The cell that the others are measured from: one that shares many coordinates with them.
    pub anchor: usize,
    /// The coordinates of each cell, less the anchor's.
    offsets: Vec<i64>,
    pub stages: Vec<Stage>,
    /// The other cells, stage by stage.
    pub order: Vec<usize>,
}

/// An axis, and the cells whose images are known once it and the earlier axes have theirs.
pub struct Stage {
    pub axis: usize,
    /// Places in the plan's `order`. One a single step along the axis comes first, if there is one.
    pub cells: Range<usize>,
}

impl Plan {
    /// The shape must have a cell, and no more than a [`Set`] has bits.
    pub fn new(shape: &Shape) -> Self {
        let size = shape.cells().len();
        let dimension = shape.dimension();
        let mut agreements = vec![0; size];
        for (place, cell) in shape.cells().enumerate() {
            for (earlier, other) in shape.cells().take(place).enumerate() {
                let shared = cell.iter().zip(other).filter(|(a, b)| a == b).count();
                agreements[place] += shared;
                agreements[earlier] += shared;
            }
        }
        let anchor = (0..size).max_by_key(|&cell| agreements[cell]).expect("there is a cell");
        let origin = shape.cells().nth(anchor).expect("it is one of them");
        // Each axis that is left, with the cells that need it.
        let mut left: Vec<(usize, Set)> = (0..dimension).map(|axis| (axis, 0)).collect();
        let mut offsets = Vec::with_capacity(size * dimension);
        for (place, cell) in shape.cells().enumerate() {
            for ((at, from), (_, needing)) in cell.iter().zip(origin).zip(&mut left) {
                offsets.push(i64::from(*at) - i64::from(*from));
                *needing |= Set::from(at != from) << place;
            }
        }

        let mut order = Vec::with_capacity(size);
        let mut stages = Vec::with_capacity(dimension);
        while !left.is_empty() {
            let tally =
                |(once, twice), &(_, cells): &(_, Set)| (once | cells, twice | (once & cells));
            let (_, need_more) = left.iter().fold((0, 0), tally);
            let worth =
                |&at: &usize| ((left[at].1 & !need_more).count_ones(), left[at].1.count_ones());
            let (axis, needing) =
                left.swap_remove((0..left.len()).max_by_key(worth).expect("one is left"));
            let start = order.len();
            order.extend(members(needing & !need_more));
            order[start..]
                .sort_unstable_by_key(|cell| (offsets[cell * dimension + axis].abs(), *cell));
            stages.push(Stage { axis, cells: start..order.len() });
        }
        Self { anchor, offsets, stages, order }
    }

    pub fn offsets(&self) -> std::slice::ChunksExact<'_, i64> {
        self.offsets.chunks_exact(self.stages.len())
    }

    pub fn offset(&self, cell: usize) -> &[i64] {
        &self.offsets[cell * self.stages.len()..][..self.stages.len()]
    }
}

#[inline]
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
