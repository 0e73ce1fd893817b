//! Printing puzzles, for the commands that make or rewrite them.

use clap::ValueEnum;
use tilefold::internal::views::PuzzleJson;
use tilefold::sudominoku::Puzzle;

use crate::language::say;
use crate::options::{Formats, To};
use crate::output::console::{Console, Stop};
use crate::output::pretty::Pretty;
use crate::output::report::Report;

pub type PuzzleOutput = To<PuzzleFormat>;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PuzzleFormat {
    /// The contest's input
    Contest,
    /// One token a puzzle, safe in a URL
    Line,
    /// One object a line
    Json,
    /// Drawn, for people to read
    Pretty,
}

impl Formats for PuzzleFormat {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = Some("contest");
    const HELP: Option<&'static str> = Some("How to print the puzzles");
}

impl PuzzleFormat {
    pub fn write<T>(self, number: u64, puzzle: &Puzzle, report: &mut Report<T>) {
        match self {
            Self::Contest => writeln!(report, "{puzzle}"),
            Self::Line => writeln!(report, "{}", puzzle.to_line()),
            Self::Json => report.puzzle_json(number, PuzzleJson::new(puzzle)),
            Self::Pretty => {
                writeln!(report, "{}\n{}", say!("puzzle-numbered", number), Pretty::puzzle(puzzle))
            }
        }
    }

    /// Prints what follows the last puzzle.
    pub fn finish(self, console: &mut Console) -> Result<(), Stop> {
        console.print(if self == Self::Contest { "0\n" } else { "" })
    }
}
