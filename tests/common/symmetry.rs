//! Turning, mirroring and relabelling a puzzle.

use proptest::prelude::*;
use tilefold::sudominoku::{Cell, Digit, Placement, Puzzle};

/// A new digit for each of 1 to 9.
pub fn labels() -> impl Strategy<Value = Vec<Digit>> {
    Just(Digit::all().collect::<Vec<_>>()).prop_shuffle()
}

/// Where a cell goes under one of the board's eight turns and mirror images.
pub fn moved(cell: Cell, turn: u8) -> Cell {
    let flip = |index: usize, bit: u8| if turn & bit == 0 { index } else { 8 - index };
    let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
    if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }.unwrap()
}

pub fn image(puzzle: &Puzzle, turn: u8, labels: &[Digit]) -> Puzzle {
    let relabel = |digit: Digit| labels[usize::from(digit.get() - 1)];
    let mut singles = puzzle.singles();
    for (digit, cell) in Digit::all().zip(puzzle.singles()) {
        singles[usize::from(relabel(digit).get() - 1)] = moved(cell, turn);
    }
    let placements = puzzle.placements().iter().map(|placement| {
        let [a, b] = placement.halves().map(|(digit, cell)| (relabel(digit), moved(cell, turn)));
        Placement::new(a, b).unwrap()
    });
    Puzzle::new(singles, placements).unwrap()
}

/// The same for two puzzles exactly when one is an image of the other.
pub fn canonical(puzzle: &Puzzle) -> Vec<String> {
    let form = |turn| {
        // Each digit is named by where its single goes.
        let name = |digit: Digit| moved(puzzle.singles()[usize::from(digit.get() - 1)], turn);
        let mut parts: Vec<_> = Digit::all().map(|digit| name(digit).to_string()).collect();
        for placement in puzzle.placements() {
            let mut halves =
                placement.halves().map(|(digit, cell)| (moved(cell, turn), name(digit)));
            halves.sort();
            parts.push(format!("{halves:?}"));
        }
        parts.sort();
        parts
    };
    (0..8).map(form).min().unwrap()
}
