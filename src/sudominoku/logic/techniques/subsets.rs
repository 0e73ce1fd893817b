//! N cells of a unit that can hold only N digits use them up, so its other cells hold none of them
//! (naked). N digits that fit only N cells of a unit fill them, so they hold nothing else (hidden).

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::{Cells, Digits, choices};
use crate::sudominoku::{Digit, Unit};

pub fn find<const N: usize>(position: &Position, found: &mut Found<'_>) {
    for unit in Unit::all() {
        let empty = position.empty() & Cells::in_unit(unit);
        let narrow: Vec<_> = empty.iter().filter(|&cell| position.marks(cell).len() <= N).collect();
        for chosen in choices(&narrow, N) {
            let digits: Digits = chosen.clone().map(|cell| position.marks(cell)).collect();
            let cells: Cells = chosen.collect();
            if digits.len() == N {
                found.add(strikes(empty - cells, digits), || Reason::NakedSubset {
                    unit,
                    cells,
                    digits,
                });
            }
        }
        let spots = |digit| position.spots(digit) & empty;
        let rare: Vec<_> =
            Digit::all().filter(|&digit| (1..=N).contains(&spots(digit).len())).collect();
        for chosen in choices(&rare, N) {
            let cells: Cells = chosen.clone().map(spots).collect();
            let digits: Digits = chosen.collect();
            if cells.len() == N {
                found.add(strikes(cells, Digits::ALL - digits), || Reason::HiddenSubset {
                    unit,
                    cells,
                    digits,
                });
            }
        }
    }
}

fn strikes(cells: Cells, digits: Digits) -> impl Iterator<Item = Effect> {
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Effect::Strike(cell, digit)))
}
