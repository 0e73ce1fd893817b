//! Each unit holds each digit, so a digit with one cell left in a unit goes there.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::Cells;

pub fn find(position: &Position, found: &mut Found<'_>) {
    position.with_one_spot().for_each(|(unit, digit)| {
        if let Some(cell) = (position.spots(digit) & Cells::in_unit(unit)).only() {
            found.add([Effect::Write(cell, digit)], || Reason::HiddenSingle { digit, unit, cell });
        }
    });
}
