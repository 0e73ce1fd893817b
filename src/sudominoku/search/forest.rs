//! Restarts that forget nothing.
//!
//! On a sparse board, one early mistake can open millions of nodes with no solution, while the
//! branch beside it has one within hundreds. So a tree that spends its budget without a find is set
//! aside, and the search restarts from the next branch nearest the root, on a larger budget. Trees
//! set aside get their turn again, so every solution is still found once, and no node is visited
//! twice. The sequence is fixed: it depends on nothing but the puzzle.

use std::collections::VecDeque;

use fearless_simd::Level;

use super::refute::Failures;
use super::tree::{Step, Tree};
use crate::sudominoku::Puzzle;

/// Nodes without a solution before the first restart.
const FIRST_TURN: u64 = 1024;
/// Each restart adds this many.
const TURN_GROWTH: u64 = 64;
/// After this many turns in a row without a solution, each branch set aside is doubted.
const TURNS_BEFORE_DOUBT: u32 = 16;
/// The try at refuting it gets one node for each this many of the turn.
const DOUBT_SHARE: u64 = 32;
/// A bound on memory. With this many trees set aside, they only take turns.
const MOST_WAITING: usize = 64;

#[derive(Clone)]
pub struct Forest {
    current: Tree,
    waiting: VecDeque<Tree>,
    turn: u64,
    turn_left: u64,
    barren_turns: u32,
    failures: Option<Box<Failures>>,
}

impl Forest {
    pub fn new(puzzle: &Puzzle, level: Level) -> Self {
        let mut tree = Tree::empty(level);
        tree.plant(puzzle, None);
        Self::of(tree)
    }

    fn of(current: Tree) -> Self {
        Self {
            current,
            waiting: VecDeque::new(),
            turn: FIRST_TURN,
            turn_left: FIRST_TURN,
            barren_turns: 0,
            failures: None,
        }
    }

    /// Searches on to the next solution, taking one from `budget` for each node.
    pub fn advance(&mut self, budget: &mut u64) -> Step {
        while *budget > 0 {
            let granted = self.turn_left.min(*budget);
            let mut left = granted;
            let step = self.current.advance(&mut left);
            *budget -= granted - left;
            self.turn_left -= granted - left;
            match step {
                Step::Found(_) => {
                    (self.turn_left, self.barren_turns) = (self.turn, 0);
                    return step;
                }
                Step::Paused if self.turn_left == 0 => self.restart(),
                Step::Paused => {}
                Step::Exhausted => match self.waiting.pop_front() {
                    Some(next) => self.current = next,
                    None => return step,
                },
            }
        }
        Step::Paused
    }

    fn restart(&mut self) {
        self.turn += TURN_GROWTH;
        self.turn_left = self.turn;
        self.barren_turns = self.barren_turns.saturating_add(1);
        if self.is_hopeless() {
            return self.current.clear();
        }
        let fresh = if self.waiting.len() < MOST_WAITING { self.current.split() } else { None };
        if let Some(next) = fresh.or_else(|| self.waiting.pop_front()) {
            self.waiting.push_back(std::mem::replace(&mut self.current, next));
        }
    }

    /// Two faults that branching on dominoes may take for ever to find. Looking for them only at a
    /// restart costs nothing on the puzzles that are solved in one turn.
    fn is_hopeless(&mut self) -> bool {
        let is_doubted = self.barren_turns > TURNS_BEFORE_DOUBT;
        !self.current.is_coverable()
            || (is_doubted
                && self
                    .current
                    .is_refuted(self.turn / DOUBT_SHARE, self.failures.get_or_insert_default()))
    }

    /// Gives away part of the work, if there is enough to share.
    pub fn split(&mut self) -> Option<Self> {
        self.current.split().or_else(|| self.waiting.pop_back()).map(Self::of)
    }
}
