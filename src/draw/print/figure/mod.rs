//! One puzzle, shape or tiling, with its caption.

mod blocks;
mod board;
mod key;
mod setting;
mod shape;
mod tiling;
mod view;

use self::blocks::Blocks;
pub(super) use self::board::{Checklist, board};
pub(super) use self::key::Key;
pub(super) use self::setting::Setting;
use super::font::one_line;
use super::scene::Scene;
use crate::draw::DrawError;
use crate::nets::Shape;
use crate::nets::tiling::Tiling;
use crate::sudominoku::{Draft, Placement, Puzzle, Solution};
use crate::words::Phrase;

/// One thing in a [`Drawing`](super::Drawing).
#[derive(Clone, Debug)]
pub struct Figure {
    subject: Subject,
    name: String,
    remark: Phrase,
}

#[derive(Clone, Debug)]
enum Subject {
    /// The pieces of a puzzle or draft, with the placements of a solution if that is shown.
    Board(Draft, Vec<Placement>),
    Blocks(Blocks, Key),
}

impl Figure {
    /// The board as a player gets it, with a checklist of the 36 dominoes.
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::of(Subject::Board(puzzle.into(), Vec::new()))
    }

    /// The pieces of a draft on the board, blank where a digit is open.
    pub fn draft(draft: &Draft) -> Self {
        Self::of(Subject::Board(draft.clone(), Vec::new()))
    }

    /// The board filled in with one of the puzzle's solutions. What was given stands out.
    pub fn solution(puzzle: &Puzzle, solution: &Solution) -> Self {
        Self::of(Subject::Board(puzzle.into(), solution.placements().collect()))
    }

    /// A shape, with each cell coloured by the facet that it folds onto. Cells that clash are
    /// hatched, and a shape that cannot fold is grey; the remark says why. One that folds is
    /// turned, but never mirrored, if that shows more of its cells.
    ///
    /// # Errors
    /// If the shape has more than three dimensions, no cells, over 10,000 cells, or a side over 256.
    pub fn shape(shape: &Shape) -> Result<Self, DrawError> {
        let (blocks, key, remark) = shape::folded(shape)?;
        Ok(Self { remark, ..Self::of(Subject::Blocks(blocks, key)) })
    }

    /// A patch of a tiling, made of whole copies, beside one loose copy.
    ///
    /// # Errors
    /// As for [`shape`](Self::shape), or if the patch would have over 10,000 cells.
    pub fn tiling(tiling: &Tiling) -> Result<Self, DrawError> {
        let (blocks, remark) = tiling::tiled(tiling)?;
        Ok(Self { remark, ..Self::of(Subject::Blocks(blocks, Key::default())) })
    }

    /// How many cells it shows. The time and memory that it takes are linear in this.
    pub fn cell_count(&self) -> usize {
        match &self.subject {
            Subject::Board(..) => 81,
            Subject::Blocks(blocks, _) => blocks.blocks.len(),
        }
    }

    /// Sets the bold part of the caption, such as "Puzzle 3".
    #[must_use]
    pub fn name(self, name: &str) -> Self {
        Self { name: one_line(name), ..self }
    }

    /// Sets the rest of the caption, such as a grade.
    #[must_use]
    pub fn remark(self, remark: &str) -> Self {
        Self { remark: Phrase::Text(one_line(remark)), ..self }
    }

    fn of(subject: Subject) -> Self {
        Self { subject, name: String::new(), remark: Phrase::default() }
    }

    pub(super) fn is_board(&self) -> bool {
        matches!(self.subject, Subject::Board(..))
    }

    /// Its board alone, if it is one.
    pub(super) fn bare(&self) -> Option<Scene> {
        let Subject::Board(puzzle, found) = &self.subject else { return None };
        Some(board::bare(puzzle, found))
    }

    pub(super) fn key(&self) -> Key {
        match self.subject {
            Subject::Board(..) => Key::default(),
            Subject::Blocks(_, key) => key,
        }
    }
}
