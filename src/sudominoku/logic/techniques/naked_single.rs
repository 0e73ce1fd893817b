//! Each cell holds a digit, so a cell with one digit left holds that one.

use super::{Effect, Found, Position, Reason};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for cell in position.with_one_mark().iter() {
        if let Some(digit) = position.marks(cell).only() {
            found.add([Effect::Write(cell, digit)], || Reason::NakedSingle { cell, digit });
        }
    }
}
