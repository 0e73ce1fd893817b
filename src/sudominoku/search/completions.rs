//! The solutions of a draft, in a random order. Its open singles are part of the search.

use std::task::Poll;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bits::{Moves, Sets, Spot, Stored, ones};
use super::open_singles::{OpenState, spots};
use super::places::Ends;
use super::readout;
use super::state::RawPlacement;
use super::unused::Unions;
use crate::random::Random;
use crate::sudominoku::Solution;
use crate::sudominoku::draft::Draft;

/// The nodes of the first try at any solution. Each try gets a hundredth more than the last.
const FIRST_TRY: u64 = 100;

impl Draft {
    /// One of the solutions, at random. It is pending if the budget of nodes runs out first.
    ///
    /// An early mistake can open a huge tree with no solution, so it restarts often. A fifth of the
    /// nodes go to one search that never restarts, which is the quick way to show that there is none.
    pub(in crate::sudominoku) fn any_solution(
        &self,
        budget: &mut u64,
        random: &mut Random,
    ) -> Poll<Option<Solution>> {
        let mut whole = Completions::new(self);
        let mut nodes = FIRST_TRY;
        while *budget > 0 {
            for (search, nodes) in [(&mut Completions::new(self), nodes), (&mut whole, nodes / 4)] {
                let mut left = nodes;
                let found = search.next_within(&mut left, random);
                *budget = budget.saturating_sub(nodes - left);
                if found.is_ready() {
                    return found;
                }
            }
            nodes += nodes / 100;
        }
        Poll::Pending
    }
}

/// A depth-first search that takes the branches of each node in a random order.
pub struct Completions {
    level: Level,
    /// The nodes on the current path, each with where its branches start in `branches`.
    path: Vec<(OpenState<Stored>, usize)>,
    /// The untried branches of all of those nodes.
    branches: Vec<Branch>,
}

#[derive(Clone, Copy)]
enum Branch {
    /// The only branch above the root, which lays nothing.
    Root,
    Domino(RawPlacement),
    Single(Spot, usize),
}

impl Completions {
    /// The draft's pieces must lie on different cells.
    pub fn new(draft: &Draft) -> Self {
        Self::on(draft, Level::new())
    }

    pub(super) fn on(draft: &Draft, level: Level) -> Self {
        let root = dispatch!(level, simd => OpenState::new(simd, draft).store());
        Self { level, path: vec![(root, 0)], branches: vec![Branch::Root] }
    }

    /// Gives each solution once. It takes one from `budget` for each node, and is pending if that runs out.
    pub fn next_within(&mut self, budget: &mut u64, random: &mut Random) -> Poll<Option<Solution>> {
        dispatch!(self.level, simd => self.advance(simd, budget, random))
    }

    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        budget: &mut u64,
        random: &mut Random,
    ) -> Poll<Option<Solution>> {
        let mut unions = Unions::EMPTY;
        while let Some((stored, start)) = self.path.last() {
            let untried = self.branches.len() - start;
            if untried == 0 {
                self.path.pop();
                continue;
            }
            if *budget == 0 {
                return Poll::Pending;
            }
            *budget -= 1;
            let mut node = stored.load(simd);
            match self.branches.swap_remove(start + random.below(untried)) {
                Branch::Root => {}
                Branch::Domino(placement) => node.state.lay(placement),
                Branch::Single(spot, digit) => node.lay_single(spot, digit),
            }
            if node.propagate(&mut unions).is_none() {
                continue;
            }
            if node.state.free.is_empty() {
                return Poll::Ready(Some(readout::solution(&node.state)));
            }
            self.path.push((node.store(), self.branches.len()));
            add_branches(&node, &mut self.branches);
        }
        Poll::Ready(None)
    }
}

/// Adds the places of the unused piece that has the fewest.
#[inline(always)]
fn add_branches<S: Simd>(node: &OpenState<Sets<S>>, branches: &mut Vec<Branch>) {
    let dominoes = node.state.unused.dominoes;
    let domino = if dominoes == 0 { None } else { Some(Ends::new(&node.state).scarcest(dominoes)) };
    let mut fewest = domino.map_or(u32::MAX, |places| places.len());

    let mut single = None;
    for digit in ones(node.unused_singles).map(|digit| digit as usize) {
        let cells = node.cells_of(digit) & node.may_be_single.low_bits();
        if cells.count_ones() < fewest {
            fewest = cells.count_ones();
            single = Some((digit, cells));
        }
    }
    if let Some((digit, cells)) = single {
        branches.extend(spots(cells).map(|spot| Branch::Single(spot, digit)));
    } else if let Some(mut places) = domino {
        while let Some(placement) = places.pop() {
            branches.push(Branch::Domino(placement));
        }
    }
}
