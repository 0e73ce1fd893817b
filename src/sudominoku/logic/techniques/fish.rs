//! If N rows have room for a digit only in N columns, those rows supply the digit of each of those
//! columns, so it is nowhere else in them. The same holds with rows and columns exchanged. N is 2
//! (an X-wing) or 3 (a swordfish).

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::{Cells, choices};
use crate::sudominoku::{Digit, Unit};

pub fn find(position: &Position, found: &mut Found<'_>) {
    let [rows, columns] =
        [Unit::row, Unit::column].map(|line| (0..9).map(line).collect::<Vec<_>>());
    for size in [2, 3] {
        for digit in Digit::all() {
            let spots = |line: &Unit| position.spots(digit) & Cells::in_unit(*line);
            for (along, across) in [(&rows, &columns), (&columns, &rows)] {
                let narrow: Vec<_> = along
                    .iter()
                    .copied()
                    .filter(|line| (1..=size).contains(&spots(line).len()))
                    .collect();
                for lines in choices(&narrow, size) {
                    let lines: Vec<_> = lines.collect();
                    let inside: Cells = lines.iter().map(spots).collect();
                    let crossing: Vec<_> = across
                        .iter()
                        .copied()
                        .filter(|line| !(spots(line) & inside).is_empty())
                        .collect();
                    if crossing.len() == size {
                        let others = crossing.iter().map(spots).collect::<Cells>() - inside;
                        found.add(others.iter().map(|cell| Effect::Strike(cell, digit)), || {
                            Reason::Fish { digit, lines, crossing }
                        });
                    }
                }
            }
        }
    }
}
