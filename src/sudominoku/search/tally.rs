//! Counting grids without keeping them.

use std::collections::BTreeMap;

/// How many grids and solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Count {
    /// The number of different grids.
    pub grids: u64,
    /// The number of solutions: each grid once for each of its layouts.
    pub solutions: u64,
    /// Whether the search ran to its end. If not, both numbers are lower bounds.
    pub complete: bool,
}

/// The solutions so far, by how many layouts their grids have.
///
/// A grid with `k` layouts is found `k` times, so `n` such finds are at least `n / k` grids,
/// rounded up, and exactly that many at the end.
pub struct Tally {
    pub limit: u64,
    solutions: u64,
    by_layouts: BTreeMap<u64, u64>,
    /// Whether a solution came too late to count, so that no later limit can complete the count.
    overflowed: bool,
}

impl Tally {
    pub fn new() -> Self {
        Self { limit: u64::MAX, solutions: 0, by_layouts: BTreeMap::new(), overflowed: false }
    }

    pub fn add(&mut self, layouts: u64) {
        if self.is_full() {
            self.overflowed = true;
        } else {
            self.solutions += 1;
            *self.by_layouts.entry(layouts).or_default() += 1;
        }
    }

    pub fn is_full(&self) -> bool {
        self.solutions >= self.limit
    }

    pub fn count(&self, searched_all: bool) -> Count {
        Count {
            grids: self.by_layouts.iter().map(|(&layouts, finds)| finds.div_ceil(layouts)).sum(),
            solutions: self.solutions,
            complete: searched_all && !self.is_full() && !self.overflowed,
        }
    }
}
