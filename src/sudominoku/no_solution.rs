//! Why a puzzle has no solution.

use super::Puzzle;
use super::draft::{Draft, EvidentFault};
use crate::words::{Phrase, Say, in_english, phrase};

/// A puzzle has no solution. It displays as the reason, which is a simple one where there is one:
/// "row B has two 6s, at B2 and B8".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NoSolution {
    /// There is none where only a search shows it.
    pub(super) evident: Option<EvidentFault>,
}

in_english!(NoSolution);

impl Say for NoSolution {
    fn to_phrase(&self) -> Phrase {
        self.evident.as_ref().map_or_else(|| phrase!("every-way-fails"), EvidentFault::to_phrase)
    }
}

impl NoSolution {
    /// The simplest reason, for a puzzle that is known to have no solution.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self { evident: Draft::from(puzzle).evident_fault() }
    }
}
