//! What there is to say of the board, and of what makes no puzzle.

use super::board::row_letter;
use super::{Cell, Digit, Domino, Edge, MinimizeError, PuzzleError, Unit};
use crate::words::{Phrase, Say, all_of, as_written, in_english, phrase};

as_written!(Cell, Edge, Domino);
in_english!(PuzzleError, MinimizeError);

impl Say for Digit {
    fn to_phrase(&self) -> Phrase {
        self.get().to_phrase()
    }
}

impl Say for Unit {
    fn to_phrase(&self) -> Phrase {
        let name = name(*self);
        match self.index() {
            0..9 => phrase!("row", name),
            9..18 => phrase!("column", name),
            _ => phrase!("box", number = name),
        }
    }
}

fn name(unit: Unit) -> Phrase {
    match unit.index() {
        row @ 0..9 => row_letter(row).to_phrase(),
        other => (other % 9 + 1).to_phrase(),
    }
}

/// One unit, or a few rows, or a few columns.
pub fn units(units: &[Unit]) -> Phrase {
    let names: Vec<_> = units.iter().copied().map(name).collect();
    match (&names[..], units.iter().all(|unit| unit.index() < 9)) {
        ([first, second], true) => phrase!("two-rows", first, second),
        ([first, second], false) => phrase!("two-columns", first, second),
        ([first, second, third], true) => phrase!("three-rows", first, second, third),
        ([first, second, third], false) => phrase!("three-columns", first, second, third),
        _ => all_of(units),
    }
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> Phrase {
    match &Vec::from_iter(cells)[..] {
        [name] => phrase!("one-cell", name),
        several => phrase!("several-cells", names = all_of(several)),
    }
}

impl Say for PuzzleError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Double(digit) => phrase!("domino-is-double", digit),
            Self::HalvesApart(first, second) => phrase!("domino-halves-apart", first, second),
            Self::RepeatedCell(cell) => phrase!("cell-repeated", cell),
            Self::RepeatedDomino(domino) => phrase!("domino-repeated", domino),
        }
    }
}

impl Say for MinimizeError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoSolution(reason) => phrase!("it-has-no-solution", reason),
            Self::SeveralGrids => phrase!("no-one-grid-to-keep"),
        }
    }
}
