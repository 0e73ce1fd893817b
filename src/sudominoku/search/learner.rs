//! A search that learns clauses, and says which placements cannot stand together.
//!
//! The bitboards find a contradiction among a few cells again under every arrangement of the rest;
//! this finds it once. It is far slower at finding solutions, so it only prunes.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::clauses::Clauses;
use crate::sudominoku::{Placement, Puzzle};

/// This bounds the memory. After this many questions, the learner starts afresh.
const MOST_QUESTIONS: usize = 256;

pub struct Learner {
    puzzle: Puzzle,
    clauses: Clauses<Solver<Conflicts>>,
    /// BatSat cannot be cloned, but a new one that is asked the same ends in the same state.
    asked: Vec<(Vec<Placement>, u64)>,
}

impl Learner {
    pub fn new(puzzle: &Puzzle) -> Self {
        let solver = Solver::new(SolverOpts::default(), Conflicts { left: 0 });
        Self { puzzle: puzzle.clone(), clauses: Clauses::new(solver, puzzle), asked: Vec::new() }
    }

    /// A number of the first of these placements that no solution has all of, if that can be
    /// proved within so many conflicts. Zero says that the puzzle has no solution.
    pub fn refute(&mut self, laid: Vec<Placement>, conflicts: u64) -> Option<usize> {
        if self.asked.len() == MOST_QUESTIONS {
            *self = Self::new(&self.puzzle);
        }
        let literals: Vec<_> = laid.iter().map(|&each| self.clauses.literals(each)).collect();
        self.asked.push((laid, conflicts));
        let solver = &mut self.clauses.solver;
        solver.cb_mut().left = conflicts;
        (solver.solve_limited(literals.as_flattened()) == lbool::FALSE).then(|| {
            let is_blamed = |literal: &Lit| solver.unsat_core_contains_var(literal.var());
            literals
                .iter()
                .rposition(|three| three.iter().any(is_blamed))
                .map_or(0, |last| last + 1)
        })
    }
}

impl Clone for Learner {
    fn clone(&self) -> Self {
        let mut twin = Self::new(&self.puzzle);
        for (laid, conflicts) in &self.asked {
            twin.refute(laid.clone(), *conflicts);
        }
        twin
    }
}

/// Stops BatSat after a number of conflicts, each of which teaches it one clause.
struct Conflicts {
    left: u64,
}

impl Callbacks for Conflicts {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.left = self.left.saturating_sub(matches!(kind, ClauseKind::Learnt).into());
    }

    fn stop(&self) -> bool {
        self.left == 0
    }
}
