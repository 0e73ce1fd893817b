//! Counting solutions and grids.

use std::fmt;
use std::num::NonZeroUsize;

use fearless_simd::Level;

use super::forest::Forest;
use super::tally::{Count, Tally};
use super::workers::Workers;
use crate::sudominoku::Puzzle;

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
    puzzle: Puzzle,
    level: Level,
    pub(super) threads: NonZeroUsize,
    /// The parts of the search that are still to do.
    parts: Vec<Forest>,
    tally: Tally,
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
            tally: Tally::new(),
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
        Workers::new(&self.puzzle, self.level, &mut self.parts, &mut self.tally)
            .run(self.threads, keep_going);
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
