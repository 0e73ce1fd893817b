//! How messages name an entry of the input.

use tilefold::nets::Shape;
use tilefold::sudominoku::NoSolution;

use crate::language::{Phrase, phrase};
use crate::output::console::Message;
use crate::output::report::Report;

/// Which puzzle or shape this is. Puzzles and shapes are numbered apart, from 1, across files.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub file: &'a Phrase,
    pub line: u64,
    pub number: u64,
}

impl Label<'_> {
    /// The start of a message: `a.in:13: puzzle 2`.
    pub fn puzzle(self) -> Phrase {
        phrase!("puzzle-at", file = self.file, line = self.line, number = self.number)
    }

    pub fn draft(self) -> Phrase {
        phrase!("draft-at", file = self.file, line = self.line, number = self.number)
    }

    pub fn shape(self) -> Phrase {
        phrase!("shape-at", file = self.file, line = self.line, number = self.number)
    }

    /// Points to `--dim 3` if the shape is six cubes in one layer, which is how a net of the cube gets typed.
    pub fn note_if_flat<T>(self, shape: &Shape, report: &mut Report<T>) {
        if shape.dimension() == 3 && shape.cells().len() == 6 && shape.flattened(2).is_some() {
            report.show(Message::note(phrase!("shape-is-flat", shape = self.shape())));
        }
    }

    pub fn has_no_solution(self, reason: &NoSolution) -> Message {
        Message::note(phrase!("has-no-solution", puzzle = self.puzzle(), reason))
    }
}
