//! How many cells each digit has left in each unit.
//!
//! A what-if asks this thousands of times, so the numbers are kept up as marks are struck.

use crate::sudominoku::{Cell, Digit, Unit};

/// This bit of a number says that the digit is written in the unit.
const WRITTEN: u8 = 0x80;

/// The numbers go by digit, and then by unit. The rows are padded to a size that vectors compare at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room([[u8; 32]; 9]);

impl Room {
    pub const EMPTY_BOARD: Self = Self([[9; 32]; 9]);

    pub fn write(&mut self, cell: Cell, digit: Digit) {
        cell.units().iter().for_each(|unit| self.0[digit.index()][unit.index()] |= WRITTEN);
    }

    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        cell.units().iter().for_each(|unit| self.0[digit.index()][unit.index()] -= 1);
    }

    /// The lowest digit that is not written in some unit and has no cell there, with the first such unit.
    pub fn none_left(&self) -> Option<(Unit, Digit)> {
        let digit = Digit::all().find(|digit| has(&self.0[digit.index()], 0))?;
        Some((Unit::all().find(|unit| self.0[digit.index()][unit.index()] == 0)?, digit))
    }

    /// Each unit with a digit that is not written in it and has one cell there, in the units' order.
    pub fn one_left(&self) -> impl Iterator<Item = (Unit, Digit)> {
        // A bit for each unit, so that the many with nothing to show cost nothing.
        let mut units = 0_u32;
        for numbers in self.0.iter().filter(|numbers| has(numbers, 1)) {
            units |= (0..32).map(|index| u32::from(numbers[index] == 1) << index).sum::<u32>();
        }
        Unit::all().filter(move |unit| units >> unit.index() & 1 == 1).flat_map(move |unit| {
            let has_one = move |digit: &Digit| self.0[digit.index()][unit.index()] == 1;
            Digit::all().filter(has_one).map(move |digit| (unit, digit))
        })
    }
}

/// Unlike `contains`, it has no branch, so the compiler turns it into a few vector instructions.
fn has(numbers: &[u8; 32], wanted: u8) -> bool {
    numbers.iter().fold(false, |found, &number| found | (number == wanted))
}
