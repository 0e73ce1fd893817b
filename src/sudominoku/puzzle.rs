//! A puzzle, and what makes one well formed.

use std::fmt;

use super::{Cell, Digit, Domino, Placement};

/// The nine singles and some placements.
///
/// A puzzle is always well formed, but it may have no solution, or many.
#[derive(Clone, PartialEq, Eq, Hash)]
// Aligned as a shape is, an entry that may be either is copied in whole words.
#[repr(align(8))]
pub struct Puzzle {
    singles: [Cell; 9],
    /// They are held in place, not on the heap: an allocation would show beside the time that solving takes.
    placements: [Placement; Domino::COUNT],
    placed: u8,
}

/// Why some singles and placements are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Both halves of a domino have this digit.
    Double(Digit),
    /// The halves of a domino lie on these cells, which share no side.
    HalvesApart(Cell, Cell),
    /// Two things lie on this cell.
    RepeatedCell(Cell),
    /// This domino is placed twice.
    RepeatedDomino(Domino),
}

impl Puzzle {
    /// The puzzle with the singles 1 to 9 on `singles`, in that order, and these placements.
    ///
    /// # Errors
    /// If a cell or a domino is used twice. But a repeated domino that also clashes, in a row,
    /// column or box, with a different one placed before it makes a puzzle with no solution.
    pub fn new(
        singles: [Cell; 9],
        placements: impl IntoIterator<Item = Placement>,
    ) -> Result<Self, PuzzleError> {
        let mut assembly = Assembly::new();
        for placement in placements {
            for (_, cell) in placement.halves() {
                assembly.occupy(cell)?;
            }
            assembly.place(placement)?;
        }
        for cell in singles {
            assembly.occupy(cell)?;
        }
        Ok(assembly.finish(singles))
    }

    /// The caller has checked the singles and the first `placed` placements. The rest are fillers.
    #[inline(always)]
    pub(super) fn unchecked(
        singles: [Cell; 9],
        placements: [Placement; Domino::COUNT],
        placed: u8,
    ) -> Self {
        Self { singles, placements, placed }
    }

    /// The cells of the singles 1 to 9.
    pub fn singles(&self) -> [Cell; 9] {
        self.singles
    }

    /// The dominoes already placed, in the order given.
    pub fn placements(&self) -> &[Placement] {
        &self.placements[..usize::from(self.placed)]
    }

    /// The puzzle with one more domino placed.
    ///
    /// # Errors
    /// If one of its cells, or the domino, is used already.
    pub fn with_placement(&self, placement: Placement) -> Result<Self, PuzzleError> {
        Self::new(self.singles, self.placements().iter().copied().chain([placement]))
    }

    /// Every digit on the board, with its cell.
    pub(crate) fn givens(&self) -> impl Iterator<Item = (Digit, Cell)> {
        let halves = self.placements().iter().flat_map(|placement| placement.halves());
        Digit::all().zip(self.singles).chain(halves)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle")
            .field("singles", &self.singles)
            .field("placements", &self.placements())
            .finish()
    }
}

/// A puzzle put together piece by piece, so that a reader can point at the piece that is wrong.
pub(super) struct Assembly {
    taken: [bool; 81],
    dominoes: u64,
    puzzle: Puzzle,
}

impl Assembly {
    pub(super) fn new() -> Self {
        let puzzle = Puzzle {
            singles: [Cell::from_index(0); 9],
            placements: [Placement::FILLER; Domino::COUNT],
            placed: 0,
        };
        Self { taken: [false; 81], dominoes: 0, puzzle }
    }

    #[inline]
    pub(super) fn occupy(&mut self, cell: Cell) -> Result<(), PuzzleError> {
        match std::mem::replace(&mut self.taken[cell.index()], true) {
            true => Err(PuzzleError::RepeatedCell(cell)),
            false => Ok(()),
        }
    }

    /// Adds a placement whose cells have been [occupied](Self::occupy).
    #[inline]
    pub(super) fn place(&mut self, placement: Placement) -> Result<(), PuzzleError> {
        let bit = 1 << placement.domino().index();
        if self.dominoes & bit != 0 && !self.clashes_with_another_domino(placement) {
            return Err(PuzzleError::RepeatedDomino(placement.domino()));
        }
        self.dominoes |= bit;
        self.puzzle.placements[usize::from(self.puzzle.placed)] = placement;
        self.puzzle.placed += 1;
        Ok(())
    }

    /// One mistyped digit can both repeat a domino and clash with another. Then the clash is what
    /// counts: the puzzle has no solution, and a batch goes on to the next.
    #[cold]
    fn clashes_with_another_domino(&self, placement: Placement) -> bool {
        let others =
            self.puzzle.placements().iter().filter(|other| other.domino() != placement.domino());
        others.flat_map(|other| other.halves()).any(|(digit, cell)| {
            placement
                .halves()
                .iter()
                .any(|half| half.0 == digit && half.1.shared_unit(cell).is_some())
        })
    }

    /// Adds singles whose cells have been [occupied](Self::occupy).
    pub(super) fn finish(self, singles: [Cell; 9]) -> Puzzle {
        Puzzle { singles, ..self.puzzle }
    }
}
