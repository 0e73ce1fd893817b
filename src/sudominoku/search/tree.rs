//! Depth-first search that can pause, and give part of its work away.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bits::Stored;
use super::places::Places;
use super::propagate::{Outcome, propagate};
use super::readout;
use super::refute::{Failures, refutes};
use super::state::State;
use crate::sudominoku::{Domino, Grid, Puzzle, Solution};

/// A node on the current path, with the branches not yet taken.
#[derive(Clone, Copy)]
struct Fork {
    state: State<Stored>,
    untried: Places,
}

#[derive(Clone)]
pub struct Tree {
    level: Level,
    /// The first node, until it is visited.
    root: Option<State<Stored>>,
    /// Allocated once, at the first fork, which most puzzles never reach. Each fork lays a domino.
    path: Vec<Fork>,
}

pub enum Step {
    Found(Solution),
    /// The budget ran out.
    Paused,
    Exhausted,
}

impl Tree {
    /// A tree with nothing to search.
    pub fn empty(level: Level) -> Self {
        Self { level, root: None, path: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.root = None;
        self.path.clear();
    }

    /// Starts over on the solutions of `puzzle`: all of them, or only those with one grid.
    pub fn plant(&mut self, puzzle: &Puzzle, grid: Option<&Grid>) {
        self.clear();
        self.root = Some(dispatch!(self.level, simd => {
            let mut state = State::new(simd, puzzle);
            if let Some(grid) = grid {
                state.fix_grid(grid);
            }
            state.store()
        }));
    }

    /// Searches on to the next solution, taking one from `budget` for each node.
    pub fn advance(&mut self, budget: &mut u64) -> Step {
        dispatch!(self.level, simd => self.advance_with(simd, budget))
    }

    #[inline(always)]
    fn advance_with<S: Simd>(&mut self, simd: S, budget: &mut u64) -> Step {
        while *budget > 0 {
            let mut state;
            if let Some(fork) = self.path.last_mut() {
                let Some(lay) = fork.untried.pop() else {
                    self.path.pop();
                    continue;
                };
                state = fork.state.load(simd);
                state.lay(lay);
            } else if let Some(root) = self.root.take() {
                state = root.load(simd);
            } else {
                return Step::Exhausted;
            }
            *budget -= 1;
            match propagate(&mut state) {
                None => {}
                Some(Outcome::Solved) => return Step::Found(readout::solution(&state)),
                Some(Outcome::Branch(untried)) => {
                    self.path.reserve_exact(Domino::COUNT - self.path.len());
                    self.path.push(Fork { state: state.store(), untried });
                }
            }
        }
        Step::Paused
    }

    /// The highest node that is left: all that remains to search lies below it.
    fn highest(&self) -> Option<&State<Stored>> {
        self.path.first().map(|fork| &fork.state).or(self.root.as_ref())
    }

    /// Whether dominoes can cover the free cells of the highest node.
    pub fn is_coverable(&self) -> bool {
        self.highest().is_some_and(
            |state| dispatch!(self.level, simd => state.load(simd).complete_matching().is_some()),
        )
    }

    /// Whether a search on digits shows, within `budget` nodes, that the highest node has no solution.
    pub fn is_refuted(&self, budget: u64, failures: &mut Failures) -> bool {
        self.highest().is_none_or(
            |state| dispatch!(self.level, simd => refutes(&state.load(simd), budget, failures)),
        )
    }

    /// Gives away the untried branches nearest the root, unless they are all that is left.
    pub fn split(&mut self) -> Option<Self> {
        let mut open = (0..self.path.len()).filter(|&depth| self.path[depth].untried.len() > 0);
        let (depth, _) = (open.next()?, open.next()?);
        let mut other = Self::empty(self.level);
        other.path.push(self.path[depth]);
        self.path.drain(..=depth);
        Some(other)
    }
}
