//! If a unit's cells for a digit all lie in a second unit, the second has its digit among them, and
//! so nowhere else.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::Cells;
use crate::sudominoku::{Digit, Unit};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for unit in Unit::all() {
        for digit in Digit::all() {
            let spots = position.spots(digit) & Cells::in_unit(unit);
            let Some(first) = spots.iter().next() else { continue };
            for within in first.units() {
                if within.is_box() != unit.is_box() && (spots - Cells::in_unit(within)).is_empty() {
                    let others = (position.spots(digit) & Cells::in_unit(within)) - spots;
                    found.add(others.iter().map(|cell| Effect::Strike(cell, digit)), || {
                        Reason::LockedCandidates { digit, unit, within }
                    });
                }
            }
        }
    }
}
