//! The fast engine: the first solution, uniqueness, every solution, and their number.
//!
//! At each node, [`propagate`] narrows the digits of each cell, the edges that a domino may cover
//! and the places of each domino against each other. [`tree`] then branches on the domino with the
//! fewest places, and [`forest`] keeps one barren branch from holding up the rest, with the help of
//! a [`learner`].
//!
//! The rules are written once, over `fearless_simd`, which compiles them for each instruction set
//! and picks one at run time. That only reaches code inlined into the dispatching function, hence
//! `#[inline(always)]` throughout, and plain loops where an adaptor might be left out of line.

mod bits;
mod clauses;
mod completions;
mod count;
mod dominoes;
mod edges;
mod estimate;
mod forest;
mod learner;
mod matching;
mod open_singles;
mod places;
mod propagate;
mod readout;
mod sample;
mod state;
mod sudoku;
mod tally;
#[cfg(test)]
mod tests;
mod tree;
mod unused;
mod workers;

use std::fmt;
use std::iter::FusedIterator;
use std::task::Poll;

use fearless_simd::Level;

pub(super) use self::completions::Completions;
pub use self::count::Counter;
pub use self::estimate::{Estimate, Estimator};
use self::forest::Forest;
pub use self::tally::Count;
pub(super) use self::tree::Assumption;
use self::tree::Step;
use super::{NoSolution, Puzzle, Solution};

/// Nodes between two looks at the outside world: about a tenth of a millisecond.
pub(super) const SLICE: u64 = 256;

/// Whether a puzzle has one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Uniqueness {
    /// It has no solution.
    Unsolvable,
    /// It has one grid, with one layout.
    OneSolution,
    /// It has one grid, with several layouts. The contest allows this.
    OneGrid,
    /// It has more than one grid.
    SeveralGrids,
}

impl Puzzle {
    /// The first of the [`solutions`](Self::solutions).
    ///
    /// It takes microseconds on a contest puzzle, and milliseconds on a sparse one. To give up
    /// after a while, use [`Solutions::next_while`].
    ///
    /// # Errors
    /// If there is no solution. The error says why.
    pub fn solve(&self) -> Result<Solution, NoSolution> {
        self.solutions().next().ok_or_else(|| NoSolution::new(self))
    }

    /// Every solution once, found as the iterator is driven, in constant memory.
    ///
    /// The order is the same on every machine, but may change between releases.
    pub fn solutions(&self) -> Solutions {
        Solutions(Forest::new(self, Level::new()))
    }

    /// Whether the grid is unique, and the layout too. The search stops at the second grid.
    pub fn uniqueness(&self) -> Uniqueness {
        let mut solutions = self.solutions();
        let Some(first) = solutions.next() else {
            return Uniqueness::Unsolvable;
        };
        let mut uniqueness = Uniqueness::OneSolution;
        for other in solutions {
            if other.grid() != first.grid() {
                return Uniqueness::SeveralGrids;
            }
            uniqueness = Uniqueness::OneGrid;
        }
        uniqueness
    }

    /// How many grids and solutions there are, on this thread, however long it takes.
    ///
    /// A board of singles alone can have billions. [`Counter`] has limits, progress and threads,
    /// and [`Estimator`] takes seconds on any board.
    pub fn count(&self) -> Count {
        Counter::new(self).run_while(|_| true)
    }

    /// A solution other than `known`. It is pending if the budget of nodes runs out first.
    pub(super) fn other_solution(
        &self,
        known: &Solution,
        budget: &mut u64,
    ) -> Poll<Option<Solution>> {
        let mut solutions = self.solutions();
        loop {
            match solutions.next_within(budget) {
                Poll::Ready(Some(solution)) if solution == *known => {}
                other => return other,
            }
        }
    }

    /// Those of the solutions in which all of this holds.
    pub(super) fn solutions_assuming(&self, assumptions: &[Assumption]) -> Solutions {
        let mut forest = Forest::new(self, Level::new());
        forest.assume(assumptions);
        Solutions(forest)
    }

    /// How many solutions there are, up to `most`, and whether that is all of them.
    pub(super) fn count_within(&self, most: u64, budget: &mut u64) -> (u64, bool) {
        let mut solutions = self.solutions();
        for count in 0..most {
            match solutions.next_within(budget) {
                Poll::Ready(Some(_)) => {}
                end => return (count, end.is_ready()),
            }
        }
        (most, false)
    }
}

/// The solutions of a puzzle. See [`Puzzle::solutions`].
#[derive(Clone)]
pub struct Solutions(Forest);

impl Solutions {
    /// Like [`next`](Iterator::next), but asks `keep_going` some thousands of times a second, and
    /// is [`Poll::Pending`] if it says no. The next call goes on from there.
    pub fn next_while(&mut self, mut keep_going: impl FnMut() -> bool) -> Poll<Option<Solution>> {
        loop {
            let mut nodes = SLICE;
            let next = self.next_within(&mut nodes);
            if next.is_ready() || !keep_going() {
                return next;
            }
        }
    }

    /// Suits the search to a puzzle that very likely has a solution, which learning would only hold up.
    pub(super) fn put_off_learning(&mut self) {
        self.0.learns_early = false;
    }

    /// It takes one from `budget` for each node, and is pending if that runs out.
    pub(super) fn next_within(&mut self, budget: &mut u64) -> Poll<Option<Solution>> {
        match self.0.advance(budget) {
            Step::Found(solution) => Poll::Ready(Some(solution)),
            Step::Exhausted => Poll::Ready(None),
            Step::Paused => Poll::Pending,
        }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let mut no_limit = u64::MAX;
        match self.0.advance(&mut no_limit) {
            Step::Found(solution) => Some(solution),
            Step::Paused | Step::Exhausted => None,
        }
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
