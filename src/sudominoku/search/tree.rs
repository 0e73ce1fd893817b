//! Depth-first search that can pause, and give part of its work away.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bits::{Spot, Stored, ones};
use super::places::{Ends, Places, keep_to_scarcest_cell};
use super::propagate::{Outcome, propagate};
use super::readout;
use super::state::State;
use super::unused::Unions;
use crate::sudominoku::{Cell, Digit, Domino, Edge, Grid, Placement, Puzzle, Solution};

/// With this many dominoes to lay, each has dozens of places, and a cell often has fewer.
pub const MIN_UNUSED_TO_BRANCH_ON_CELLS: u32 = 32;

/// A node on the current path, with the branches not yet taken that lay one domino. A node that
/// branches on a cell is several forks in a row.
#[derive(Clone, Copy)]
pub struct Fork {
    state: State<Stored>,
    pub untried: Places,
    /// The tree's count of nodes when it came here.
    first_node: u64,
    /// The product of the numbers of branches, from the root to here.
    width: u64,
}

impl Fork {
    /// How many dominoes are still to lay.
    pub fn unused(&self) -> usize {
        self.state.unused.dominoes.count_ones() as usize
    }
}

#[derive(Clone)]
pub struct Tree {
    level: Level,
    /// The first node, until it is visited.
    root: Option<State<Stored>>,
    path: Vec<Fork>,
    nodes: u64,
}

/// A part of a placement to take as given, on cells that the puzzle leaves free.
#[derive(Clone, Copy)]
pub enum Assumption {
    Holds(Cell, Digit),
    Joined(Edge),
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
        Self { level, root: None, path: Vec::new(), nodes: 0 }
    }

    pub fn clear(&mut self) {
        self.root = None;
        self.path.clear();
    }

    /// Starts over on the solutions of `puzzle`: all of them, or only those with one grid.
    pub fn start(&mut self, puzzle: &Puzzle, grid: Option<&Grid>) {
        self.clear();
        dispatch!(self.level, simd => {
            let mut state = State::new(simd, puzzle);
            if let Some(grid) = grid {
                state.fix_grid(grid);
            }
            self.root = Some(state.store());
        });
    }

    /// Narrows a tree that was just started.
    pub fn assume(&mut self, assumptions: &[Assumption]) {
        let Some(root) = &mut self.root else { return };
        dispatch!(self.level, simd => {
            let mut state = root.load(simd);
            for &assumption in assumptions {
                match assumption {
                    Assumption::Holds(cell, digit) => _ = state.write(Spot::of(cell), digit.index()),
                    Assumption::Joined(edge) => _ = state.keep_together(edge.cells()),
                }
            }
            *root = state.store();
        });
    }

    /// Starts over on the untried branches of a fork.
    pub fn start_at_fork(&mut self, fork: &Fork) {
        self.clear();
        self.path.push(*fork);
    }

    /// Visits the first node of a tree that was just started, and gives the forks that it has.
    pub fn visit_one(&mut self) -> (Step, &[Fork]) {
        let above = self.path.len();
        let mut one_node = 1;
        (self.advance(&mut one_node), &self.path[above..])
    }

    /// Searches on to the next solution, taking one from `budget` for each node.
    pub fn advance(&mut self, budget: &mut u64) -> Step {
        dispatch!(self.level, simd => self.advance_with(simd, budget))
    }

    #[inline(always)]
    fn advance_with<S: Simd>(&mut self, simd: S, budget: &mut u64) -> Step {
        let mut unions = Unions::EMPTY;
        while *budget > 0 {
            let (stored, placement) = if let Some(fork) = self.path.last_mut() {
                let Some(placement) = fork.untried.pop() else {
                    self.path.pop();
                    continue;
                };
                (&fork.state, Some(placement))
            } else if let Some(root) = &self.root {
                (root, None)
            } else {
                return Step::Exhausted;
            };
            let mut state = stored.load(simd);
            match placement {
                Some(placement) => state.lay(placement),
                None => self.root = None,
            }
            *budget -= 1;
            self.nodes += 1;
            match propagate(&mut state, &mut unions) {
                None => {}
                Some(Outcome::Solved) => return Step::Found(readout::solution(&state)),
                Some(Outcome::Branch(places))
                    if state.unused.dominoes.count_ones() < MIN_UNUSED_TO_BRANCH_ON_CELLS =>
                {
                    self.fork(state.store(), places, self.width_with(&[places]));
                }
                Some(Outcome::Branch(places)) => self.fork_on_cell_or(&state.store(), places),
            }
        }
        Step::Paused
    }

    #[inline(always)]
    fn fork(&mut self, state: State<Stored>, untried: Places, width: u64) {
        self.path.push(Fork { state, untried, first_node: self.nodes, width });
    }

    /// The width of the next node on the path, if it has these branches.
    #[inline(always)]
    fn width_with(&self, branches: &[Places]) -> u64 {
        self.path.last().map_or(1, |fork| fork.width).saturating_mul(total(branches))
    }

    /// Branches on a cell, if one has fewer placements than these.
    #[inline(never)]
    fn fork_on_cell_or(&mut self, state: &State<Stored>, places: Places) {
        let on_cell = dispatch!(self.level, simd => {
            let ends = Ends::new(&state.load(simd));
            let mut all = ones(state.unused.dominoes).map(|domino| ends.places(domino)).collect();
            keep_to_scarcest_cell(&mut all);
            all
        });
        let branches = if total(&on_cell) < total(&[places]) { on_cell } else { vec![places] };
        let width = self.width_with(&branches);
        branches.into_iter().for_each(|untried| self.fork(*state, untried, width));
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

    /// The path as far as the search has not left it for `age` nodes; at least its first fork.
    fn old_path(&self, age: u64) -> &[Fork] {
        let old = self.path.iter().skip(1).take_while(|fork| self.nodes - fork.first_node >= age);
        &self.path[..self.path.len().min(1 + old.count())]
    }

    /// The nodes that the whole search would take, were all like the end of the old path (Knuth).
    pub fn likely_size(&self, age: u64) -> u64 {
        let last = self.old_path(age).last();
        last.map_or(0, |fork| (self.nodes - fork.first_node).saturating_mul(fork.width))
    }

    /// The placements along the old path, in the order in which its forks came to have them.
    pub fn laid(&self, age: u64) -> Vec<Placement> {
        let mut laid = Vec::new();
        for fork in self.old_path(age) {
            let mut new = dispatch!(self.level, simd => readout::laid(fork.state.load(simd)));
            new.retain(|placement| !laid.contains(placement));
            laid.append(&mut new);
        }
        laid
    }

    /// Drops the forks at which this many dominoes, or more, are laid.
    pub fn cut(&mut self, laid: usize) {
        self.path.retain(|fork| Domino::COUNT - fork.unused() < laid);
    }

    /// The open fork nearest the root, unless it is the only one.
    fn spare(&self) -> Option<usize> {
        let mut open = (0..self.path.len()).filter(|&depth| self.path[depth].untried.len() > 0);
        open.next().filter(|_| open.next().is_some())
    }

    /// Each branch that [`split`](Self::split) would give away is about one in this many of the whole.
    pub fn spare_width(&self) -> Option<u64> {
        self.spare().map(|depth| self.path[depth].width)
    }

    /// Gives away the untried branches nearest the root, unless they are all that is left.
    pub fn split(&mut self) -> Option<Self> {
        let depth = self.spare()?;
        let other = Self { path: vec![self.path[depth]], root: None, ..*self };
        self.path.drain(..=depth);
        Some(other)
    }
}

#[inline(always)]
fn total(branches: &[Places]) -> u64 {
    branches.iter().map(|places| u64::from(places.len())).sum()
}
