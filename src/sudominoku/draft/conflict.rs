//! A few pieces that cannot stand together.

use std::task::Poll;

use super::{Draft, EvidentFault, Half};
use crate::random::Random;
use crate::sudominoku::Solution;

/// The nodes for each try without one piece. A piece is kept if the rest are not refuted in time.
const NODES_A_TRY: u64 = 40_000;

impl Draft {
    /// A solution, or none if there is none. It is pending if so many nodes do not settle that.
    pub(super) fn solution_within(&self, mut nodes: u64) -> Poll<Option<Solution>> {
        if self.evident_fault().is_some() {
            return Poll::Ready(None);
        }
        // The search for puzzles learns from its failures, so it refutes more than that for drafts.
        if let Some(puzzle) = self.known_part() {
            let mut nodes = nodes;
            let found = puzzle.solutions().next_within(&mut nodes);
            if found == Poll::Ready(None) || self.open_digits() == 0 {
                return found;
            }
        }
        self.any_solution(&mut nodes, &mut Random::new(0, *b"dr", 0))
    }

    /// Some of the pieces of a draft that has no solution. Each piece is dropped in turn if the
    /// rest keep the very same evident fault or, where there is no evident fault, still have no solution.
    pub(super) fn conflict(&self) -> Self {
        let evident = self.evident_fault();
        let has_the_fault = |rest: &Self| match evident {
            Some(_) => rest.evident_fault() == evident,
            None => rest.solution_within(NODES_A_TRY) == Poll::Ready(None),
        };
        let mut kept = self.clone();
        // They are tried from the last, so that the places of those still to be tried stay as they are.
        for index in (0..self.dominoes.len()).rev() {
            let mut rest = kept.clone();
            rest.dominoes.remove(index);
            if has_the_fault(&rest) {
                kept = rest;
            }
        }
        for index in (0..self.singles.len()).rev() {
            let mut rest = kept.clone();
            rest.singles.remove(index);
            if has_the_fault(&rest) {
                kept = rest;
            }
        }
        kept
    }

    /// The givens that the reason for having no solution tells of: those that wall in a region that
    /// cannot be covered, or else a conflict.
    pub(in crate::sudominoku) fn givens_at_fault(&self) -> Self {
        let evident = self.evident_fault();
        let Some(crowded) = evident.as_ref().and_then(EvidentFault::crowded_cells) else {
            return self.conflict();
        };
        let is_wall = |half: &Half| crowded.iter().any(|cell| cell.touches(half.1));
        let mut walls = self.clone();
        walls.singles.retain(is_wall);
        walls.dominoes.retain(|halves| halves.iter().any(is_wall));
        walls
    }
}
