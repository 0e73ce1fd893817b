//! The contests' inputs, byte for byte, with their ranges and promises.
//!
//! It stops at the first violation, in constant memory.

mod cursor;
mod hypercube;
mod sudominoku;

use std::io;

pub use self::hypercube::{LONGEST_SIDE, ShapeInBox, read_shape};
pub use self::sudominoku::{DOMINOES, PuzzleInput, read_puzzles};
use crate::words::{Phrase, Say, phrase};

#[derive(Debug)]
pub enum Error {
    Violation(Violation),
    Read(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Read(error)
    }
}

/// It reads `3:7: what is wrong`.
#[derive(Debug)]
pub struct Violation {
    place: Place,
    message: Phrase,
}

impl Say for Violation {
    fn to_phrase(&self) -> Phrase {
        let place = format!("{}:{}", self.place.line, self.place.column);
        phrase!("located", place, message = self.message)
    }
}

#[derive(Clone, Copy, Debug)]
struct Place {
    line: u64,
    column: u64,
}

impl Place {
    fn violation(self, message: impl Say) -> Error {
        Error::Violation(Violation { place: self, message: message.to_phrase() })
    }
}
