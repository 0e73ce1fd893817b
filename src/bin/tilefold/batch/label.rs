//! How messages name an entry of the input.

use tilefold::sudominoku::NoSolution;

use crate::output::console::Message;

/// Which puzzle or shape this is. Puzzles and shapes are numbered apart, from 1, across files.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub file: &'a str,
    pub line: u64,
    pub number: u64,
}

impl Label<'_> {
    /// The start of a message: `a.in:13: puzzle 2`.
    pub fn named(self, noun: &str) -> String {
        format!("{}:{}: {noun} {}", self.file, self.line, self.number)
    }

    pub fn has_no_solution(self, reason: &NoSolution) -> Message {
        Message::note(format!("{} has no solution: {reason}", self.named("puzzle")))
    }
}
