//! A puzzle that is not finished: pieces on the board, some of them with no digits yet.

use super::{Cell, Digit, Domino, NoSolution, Placement, Puzzle, PuzzleError};
use crate::words::{Phrase, ToPhrase, phrase};

/// A cell, and its digit unless that is left open.
pub type Half = (Option<Digit>, Cell);

/// It may lack some of the singles, and need not be possible.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub singles: Vec<Half>,
    pub dominoes: Vec<[Half; 2]>,
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let halves =
            |placement: &Placement| placement.halves().map(|(digit, cell)| (Some(digit), cell));
        Self {
            singles: Digit::all().map(Some).zip(puzzle.singles()).collect(),
            dominoes: puzzle.placements().iter().map(halves).collect(),
        }
    }
}

impl Draft {
    pub fn halves(&self) -> impl Iterator<Item = Half> + Clone {
        self.singles.iter().chain(self.dominoes.as_flattened()).copied()
    }

    pub fn open_digits(&self) -> usize {
        self.halves().filter(|half| half.0.is_none()).count()
    }

    pub fn missing_singles(&self) -> usize {
        9_usize.saturating_sub(self.singles.len())
    }

    /// The singles and the dominoes that have both their digits, if every single has its own.
    pub fn known_part(&self) -> Option<Puzzle> {
        let mut singles = [Cell::from_index(0); 9];
        for (digit, single) in Digit::all().zip(&mut singles) {
            *single = self.singles.iter().find(|half| half.0 == Some(digit))?.1;
        }
        Puzzle::new(singles, self.dominoes.iter().filter_map(|&halves| placement(halves)?.ok()))
            .ok()
    }

    /// Why no puzzle has all of this, if that can be told with no search.
    pub fn flaw(&self) -> Option<Phrase> {
        if self.singles.len() > 9 {
            return Some(phrase!("draft-singles", count = self.singles.len()));
        }
        let dominoes: Result<Vec<Domino>, _> = (self.dominoes.iter())
            .filter_map(|&halves| Some(placement(halves)?.map(Placement::domino)))
            .collect();
        let broken = match dominoes {
            Ok(dominoes) => repeated(dominoes).map(PuzzleError::RepeatedDomino),
            Err(broken) => Some(broken),
        };
        let twin = || repeated(self.singles.iter().filter_map(|half| half.0).collect());
        let overlap =
            repeated(self.halves().map(|half| half.1).collect()).map(PuzzleError::RepeatedCell);
        (overlap.or(broken).map(|broken| broken.to_phrase()))
            .or_else(|| twin().map(|digit| phrase!("draft-single-twice", digit)))
            .or_else(|| NoSolution::at_sight(self).map(|reason| reason.to_phrase()))
    }
}

fn placement([(a, first), (b, second)]: [Half; 2]) -> Option<Result<Placement, PuzzleError>> {
    Some(Placement::new((a?, first), (b?, second)))
}

fn repeated<T: Copy + PartialEq>(items: Vec<T>) -> Option<T> {
    (1..items.len()).find(|&at| items[..at].contains(&items[at])).map(|at| items[at])
}
