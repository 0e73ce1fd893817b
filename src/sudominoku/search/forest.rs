//! Restarts that forget nothing.
//!
//! On a sparse board, one early mistake can open millions of nodes with no solution, while the
//! branch beside it has one within hundreds. So a tree that spends its budget without a find is set
//! aside, and the search restarts from the next branch nearest the root, on a larger budget. Trees
//! set aside get their turn again, so every solution is still found once, and no node is visited
//! twice. The sequence is fixed: it depends on nothing but the puzzle.
//!
//! When turn after turn finds nothing, the [`Learner`] gets a turn after each, to prune the tree.

use std::collections::VecDeque;

use fearless_simd::Level;

use super::learner::Learner;
use super::tree::{Assumption, Step, Tree};
use crate::sudominoku::Puzzle;

/// Nodes without a solution before the first restart.
const FIRST_TURN: u64 = 1024;
/// Each restart adds this many.
const TURN_GROWTH: u64 = 64;
/// After this many turns in a row without a solution, the learner is asked about a huge search.
const BARREN_TURNS_BEFORE_EARLY_LEARNING: u32 = 4;
/// A huge tree has this many nodes: seconds of work, beside which the learner's setting up is nothing.
const NODES_OF_A_HUGE_TREE: u64 = 1 << 24;
/// After this many, it is asked about any search.
const BARREN_TURNS_BEFORE_LEARNING: u32 = 64;
/// The search is stuck below the last fork that it has not left for this many nodes.
const NODES_UNTIL_STUCK: u64 = 512;
/// The trees get this many times the steps of the learner.
const LEARNER_SHARE: u64 = 4;
/// A conflict takes the learner about as long as this many nodes take a tree.
const NODES_A_CONFLICT: u64 = 64;
/// This bounds the time between two looks at the outside world.
const MOST_CONFLICTS: u64 = 256;
/// This bounds the memory. With this many trees set aside, they only take turns.
const MOST_WAITING: usize = 64;

#[derive(Clone)]
pub struct Forest {
    puzzle: Puzzle,
    current: Tree,
    waiting: VecDeque<Tree>,
    turn: u64,
    turn_left: u64,
    barren_turns: u32,
    learner: Option<Box<Learner>>,
    questions: u64,
    /// Whether a search that looks huge gets the learner after a few barren turns.
    pub learns_early: bool,
}

impl Forest {
    pub fn new(puzzle: &Puzzle, level: Level) -> Self {
        let mut forest = Self::of(puzzle, Tree::empty(level));
        forest.current.start(puzzle, None);
        forest
    }

    /// It must be called before the first node. The learner is not told, so it prunes less than it might, but soundly.
    pub fn assume(&mut self, assumptions: &[Assumption]) {
        self.current.assume(assumptions);
    }

    fn of(puzzle: &Puzzle, current: Tree) -> Self {
        Self {
            puzzle: puzzle.clone(),
            current,
            waiting: VecDeque::new(),
            turn: FIRST_TURN,
            turn_left: FIRST_TURN,
            barren_turns: 0,
            learner: None,
            questions: 0,
            learns_early: true,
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
                    self.turn_left = self.turn;
                    self.barren_turns = 0;
                    return step;
                }
                Step::Paused if self.turn_left == 0 => self.restart(budget),
                Step::Paused => {}
                Step::Exhausted => match self.waiting.pop_front() {
                    Some(next) => self.current = next,
                    None => return step,
                },
            }
        }
        Step::Paused
    }

    fn restart(&mut self, budget: &mut u64) {
        self.turn += TURN_GROWTH;
        self.turn_left = self.turn;
        self.barren_turns = self.barren_turns.saturating_add(1);
        // A tree looks for a matching only on a sparse board, and may take for ever to miss it.
        if !self.current.is_coverable() {
            return self.current.clear();
        }
        if self.needs_learner() && self.prune(budget) {
            // Where one branch is dead for a reason of its own, the next often is too.
            self.turn_left = FIRST_TURN;
            return;
        }
        let fresh = if self.waiting.len() < MOST_WAITING { self.split_highest() } else { None };
        if let Some(next) = fresh.or_else(|| self.waiting.pop_front()) {
            self.waiting.push_back(std::mem::replace(&mut self.current, next));
        }
    }

    /// The untried branches nearest the root, of any tree. Those of the current one alone would
    /// lead each restart deeper into one branch, which may be barren as a whole.
    fn split_highest(&mut self) -> Option<Tree> {
        let trees = self.waiting.iter_mut().chain([&mut self.current]);
        trees.min_by_key(|tree| tree.spare_width().unwrap_or(u64::MAX))?.split()
    }

    fn needs_learner(&self) -> bool {
        self.barren_turns > BARREN_TURNS_BEFORE_LEARNING
            || (self.learns_early
                && self.barren_turns > BARREN_TURNS_BEFORE_EARLY_LEARNING
                && self.current.likely_size(NODES_UNTIL_STUCK) >= NODES_OF_A_HUGE_TREE)
    }

    /// Asks the learner about the whole puzzle, or about the branch where the search is stuck, by
    /// turns. Returns whether that cut something.
    fn prune(&mut self, budget: &mut u64) -> bool {
        let conflicts = (self.turn / LEARNER_SHARE / NODES_A_CONFLICT).min(MOST_CONFLICTS);
        *budget = budget.saturating_sub(conflicts * NODES_A_CONFLICT);
        let laid = if self.questions.is_multiple_of(2) {
            Vec::new()
        } else {
            self.current.laid(NODES_UNTIL_STUCK)
        };
        self.questions += 1;
        let learner = self.learner.get_or_insert_with(|| Box::new(Learner::new(&self.puzzle)));
        let Some(too_many) = learner.refute(laid, conflicts) else {
            return false;
        };
        if too_many == 0 {
            self.waiting.clear();
        }
        self.current.cut(too_many);
        true
    }

    /// Gives away part of the work, if there is enough to share.
    pub fn split(&mut self) -> Option<Self> {
        let tree = self.current.split().or_else(|| self.waiting.pop_back())?;
        Some(Self::of(&self.puzzle, tree))
    }
}
