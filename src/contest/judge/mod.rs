//! Reading a program's output as a judge does, and saying what is wrong with it.
//!
//! It takes any bytes, in constant memory.

mod hypercube;
mod rules;
mod slips;
mod sudominoku;
mod tokens;

use std::io::{self, Read};

use self::tokens::Tokens;
pub use self::tokens::{OUTPUT_LIMIT, printable};
use crate::nets::{Folding, Shape};
use crate::sudominoku::{Grid, Puzzle};
use crate::words::{Phrase, Say, phrase};

/// Every verdict but "accepted".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RunTimeError,
    CompileError,
}

impl Verdict {
    /// A name for programs, which is the same in any language.
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RunTimeError => "run-time-error",
            Self::CompileError => "compile-error",
        }
    }
}

impl Say for Verdict {
    fn to_phrase(&self) -> Phrase {
        phrase!("verdict", verdict = self.id())
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    /// One line, and perhaps more that show the evidence. It is safe to print.
    pub reason: Phrase,
    /// The reason on one line, where its first line alone would leave out what matters.
    pub summary: Option<Phrase>,
    /// The line of the output that should not be there, if that is the fault.
    pub stray_line: Option<String>,
}

impl Fault {
    pub fn new(verdict: Verdict, reason: Phrase) -> Self {
        Self { verdict, reason, summary: None, stray_line: None }
    }

    pub fn too_much_output() -> Self {
        let reason = phrase!("judge-too-much-output", most = OUTPUT_LIMIT >> 20);
        Self::new(Verdict::OutputLimit, reason)
    }
}

impl Say for Fault {
    fn to_phrase(&self) -> Phrase {
        phrase!("verdict-with-reason", verdict = self.verdict, reason = self.reason)
    }
}

/// One entry of an input, with a right answer to it.
pub enum Question {
    Puzzle(Box<Puzzle>, Grid),
    /// With the sides of its box, if they are known.
    Shape(Shape, Folding, Option<[i32; 3]>),
}

impl Question {
    /// An error says why the contest could not have asked it.
    pub fn puzzle(puzzle: Puzzle) -> Result<Self, Phrase> {
        let solution = puzzle.solve().map_err(|reason| phrase!("it-has-no-solution", reason))?;
        Ok(Self::Puzzle(Box::new(puzzle), *solution.grid()))
    }

    /// An error says why the contest could not have asked it.
    pub fn shape(shape: Shape, sides: Option<[i32; 3]>) -> Result<Self, Phrase> {
        if shape.dimension() != 3 {
            return Err(phrase!("judge-dimensions", count = shape.dimension()));
        }
        let folding = shape.fold_with_clashes();
        let folding = folding.map_err(|reason| phrase!("judge-no-octocube", reason))?;
        Ok(Self::Shape(shape, folding, sides))
    }

    /// The right output, if this is the entry with this number.
    pub fn answer(&self, number: u64) -> String {
        match self {
            Self::Puzzle(_, grid) => format!("Puzzle {number}\n{grid}\n"),
            Self::Shape(_, folding, _) => format!("{}\n", hypercube::word(folding.is_net())),
        }
    }
}

/// Takes the questions of an input in order, and keeps the first fault of the output.
pub struct Judge<R> {
    tokens: Tokens<R>,
    asked: u64,
    last_grid: Option<Grid>,
    wrong: Option<Phrase>,
}

impl<R: Read> Judge<R> {
    pub fn new(output: R) -> Self {
        Self { tokens: Tokens::new(output), asked: 0, last_grid: None, wrong: None }
    }

    pub fn ask(&mut self, question: &Question) {
        self.asked += 1;
        self.tokens.make_room_for(self.asked);
        if self.wrong.is_some() {
            return;
        }
        let tokens = &mut self.tokens;
        let number = self.asked;
        let judged = match question {
            Question::Puzzle(puzzle, grid) => {
                sudominoku::read_heading(tokens, number, self.last_grid.replace(*grid))
                    .and_then(|()| sudominoku::read_grid(tokens, number, puzzle, grid))
            }
            Question::Shape(shape, folding, sides) => hypercube::read_word(
                tokens, shape, folding, *sides,
            )
            .map_err(|reason| match number {
                1 => reason,
                _ => phrase!("of-shape", number, reason),
            }),
        };
        self.wrong = judged.err();
    }

    /// Whether every answer so far was right, whatever follows them.
    pub fn is_right_so_far(&self) -> bool {
        self.wrong.is_none()
    }

    /// The fault, or `None` if the output is accepted.
    pub fn finish(mut self) -> io::Result<Option<Fault>> {
        let wrong = self.wrong.take().or_else(|| self.leftover());
        let stray_line = self.tokens.quoted.take().map(|line| line.text);
        Ok(match self.tokens.ends_over_limit()? {
            true => Some(Fault::too_much_output()),
            false => {
                wrong.map(|reason| Fault { stray_line, ..Fault::new(Verdict::WrongAnswer, reason) })
            }
        })
    }

    fn leftover(&mut self) -> Option<Phrase> {
        let extra = self.tokens.next()?;
        let line = self.tokens.quote();
        let again = sudominoku::repeat(&extra, &mut self.tokens, self.asked, self.last_grid);
        let is_answer = ["Puzzle", "Yes", "No"].contains(&&*extra.text());
        let reason = phrase!("judge-should-end", token = line);
        Some(again.unwrap_or_else(|| slips::explained(reason, &line, &[], !is_answer)))
    }
}
