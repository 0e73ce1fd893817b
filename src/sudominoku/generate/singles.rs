//! Choosing cells for the singles that a draft leaves open.
//!
//! The more of the layout the singles force, the fewer solutions a puzzle has, and the easier it is.
//! So each try moves them towards more open edges, or fewer, by how the last try came out.

use super::Resources;
use super::difficulty::Distance;
use crate::sudominoku::{Cell, Draft, Puzzle};

/// Moves that are taken whatever they do, so that each try starts somewhere new.
const RANDOM_MOVES: u32 = 300;
const MOST_MOVES: u32 = 2000;
/// What one move costs, in nodes.
const COST_OF_MOVE: u64 = 2;
/// How many more open edges, or fewer, a try aims for than the last had.
const OPEN_EDGES_A_TRY: u32 = 8;

/// A draft with a cell for every single.
pub struct Singles {
    pub draft: Draft,
    /// This many of its singles are the setter's own, and the others may move.
    fixed: usize,
}

impl Singles {
    /// It starts with the cells that a puzzle made from the draft has.
    pub fn new(draft: &Draft, puzzle: &Puzzle) -> Self {
        let is_new = |&cell: &Cell| draft.singles.iter().all(|half| half.1 != cell);
        let new = puzzle.singles().into_iter().filter(is_new);
        Self {
            draft: new.fold(draft.clone(), |draft, cell| draft.with_single(None, cell)),
            fixed: draft.singles.len(),
        }
    }

    /// Moves them for the next try, after one that came this near. The rest stays coverable.
    pub fn rearrange(&mut self, last_try: Distance, resources: &mut Resources) {
        let Some(mut open) = self.draft.open_edges().filter(|_| self.fixed < 9) else { return };
        let goal = match last_try {
            Distance::TooEasy(_) => open + OPEN_EDGES_A_TRY,
            Distance::TooHard(_) | Distance::Ambiguous(_) => open.saturating_sub(OPEN_EDGES_A_TRY),
            Distance::WrongTechniques(_) | Distance::Met => open,
        };
        for moves in 0..MOST_MOVES {
            let is_random = moves < RANDOM_MOVES;
            if !is_random && open == goal {
                break;
            }
            resources.spend(COST_OF_MOVE);
            let single = self.fixed + resources.random.below(9 - self.fixed);
            let cell = Cell::from_index(resources.random.below(81));
            if self.draft.halves().any(|half| half.1 == cell) {
                continue;
            }
            let old_cell = std::mem::replace(&mut self.draft.singles[single].1, cell);
            match self.draft.open_edges() {
                Some(new) if is_random || new.abs_diff(goal) <= open.abs_diff(goal) => open = new,
                _ => self.draft.singles[single].1 = old_cell,
            }
        }
    }
}
