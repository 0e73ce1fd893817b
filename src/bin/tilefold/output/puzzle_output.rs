//! Printing puzzles, for the commands that make or rewrite them.

use clap::{Args, ValueEnum};
use tilefold::sudominoku::Puzzle;

use crate::batch::Report;
use crate::language::say;
use crate::output::console::{Console, Stop};
use crate::output::pretty::Pretty;

#[derive(Args)]
pub struct PuzzleOutput {
    /// How to print the puzzles
    #[arg(long, value_name = "FORMAT", default_value = "contest")]
    to: PuzzleFormat,

    /// Short for --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
}

impl PuzzleOutput {
    pub fn format(&self) -> PuzzleFormat {
        if self.json { PuzzleFormat::Json } else { self.to }
    }
}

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

impl PuzzleFormat {
    pub fn write(self, number: u64, puzzle: &Puzzle, report: &mut Report) {
        match self {
            Self::Contest => writeln!(report, "{puzzle}"),
            Self::Line => writeln!(report, "{}", puzzle.to_line()),
            Self::Json => report.puzzle_json(number, &puzzle.to_json()),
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
