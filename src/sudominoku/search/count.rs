//! Counting solutions, and counting grids without keeping them.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroUsize;

use fearless_simd::Level;

use super::forest::Forest;
use super::workers::Workers;
use crate::sudominoku::Puzzle;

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

/// A count that can be limited, watched, paused and spread over threads, in constant memory.
///
/// ```
/// use tilefold::sudominoku::{Counter, Puzzle};
///
/// let singles_alone: Puzzle = "0  G2 D2 C6 I8 E1 G5 E3 G9 A8".parse()?;
/// let mut counter = Counter::new(&singles_alone).limit(100);
///
/// let paused = counter.run_while(|so_far| so_far.solutions < 10);
/// assert!(paused.solutions >= 10 && !counter.is_finished());
///
/// let count = counter.run_while(|_| true);
/// assert_eq!((count.solutions, count.complete), (100, false));
/// # Ok::<(), tilefold::input::ReadError>(())
/// ```
pub struct Counter {
    pub(super) puzzle: Puzzle,
    pub(super) level: Level,
    pub(super) threads: NonZeroUsize,
    /// The parts of the search that are still to do.
    pub(super) parts: Vec<Forest>,
    pub(super) tally: Tally,
}

impl Counter {
    /// A count that has not begun, with no limit, on the calling thread alone.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::on(puzzle, Level::new())
    }

    pub(super) fn on(puzzle: &Puzzle, level: Level) -> Self {
        Self {
            puzzle: puzzle.clone(),
            level,
            threads: NonZeroUsize::MIN,
            parts: vec![Forest::new(puzzle, level)],
            tally: Tally { limit: u64::MAX, ..Tally::default() },
        }
    }

    /// Stops at this many solutions. A count that reaches its limit is never complete.
    #[must_use]
    pub fn limit(mut self, solutions: u64) -> Self {
        self.tally.limit = solutions;
        self
    }

    /// Uses this many threads, the calling one among them. A complete count is the same on any number.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = threads;
        self
    }

    /// Counts until the end, the limit, or until `keep_going` says no. The next call goes on from there.
    ///
    /// `keep_going` gets the count so far some thousands of times a second, on the calling thread.
    pub fn run_while(&mut self, keep_going: impl FnMut(Count) -> bool) -> Count {
        Workers::run(self, keep_going);
        self.tally.count(self.parts.is_empty())
    }

    /// Whether the count is complete or at its limit, so that running it again adds nothing.
    pub fn is_finished(&self) -> bool {
        self.parts.is_empty() || self.tally.is_full()
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.tally.count(self.parts.is_empty());
        f.debug_struct("Counter").field("count", &count).finish_non_exhaustive()
    }
}

/// The solutions so far, by how many layouts their grids have.
///
/// A grid with `k` layouts is found `k` times, so `n` such finds are at least `n / k` grids,
/// rounded up, and exactly that many at the end.
#[derive(Default)]
pub(super) struct Tally {
    limit: u64,
    solutions: u64,
    by_layouts: BTreeMap<u64, u64>,
    /// Whether a solution came too late to count, so that no later limit can complete the count.
    overflowed: bool,
}

impl Tally {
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
