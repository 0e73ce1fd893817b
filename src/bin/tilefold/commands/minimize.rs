//! `tilefold minimize`.

use std::num::NonZeroUsize;

use clap::Args;
use tilefold::sudominoku::{MinimizeError, Puzzle};

use crate::batch::{self, Files, Label, PuzzlesOnly, fail_if_unsolvable};
use crate::language::phrase;
use crate::output::console::{Console, Stop};
use crate::output::puzzle_output::PuzzleOutput;
use crate::output::report::Report;

/// Remove dominoes until none is spare, keeping the grid and the number of solutions
///
/// A puzzle with several grids is refused. One with no solution is left out, and the exit code is 1.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold generate --seed 1 | tilefold minimize")]
pub struct Minimize {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    output: PuzzleOutput,
}

impl Minimize {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let format = self.output.format();
        let answer =
            PuzzlesOnly(move |label: Label<'_>, puzzle: &Puzzle, report: &mut Report| match puzzle
                .minimize()
            {
                Ok(minimal) => format.write(label.number, &minimal, report),
                Err(MinimizeError::NoSolution(_)) => fail_if_unsolvable(label, puzzle, report),
                Err(cause) => report.stop(Stop::error(phrase!(
                    "cannot-minimize",
                    puzzle = label.puzzle(),
                    cause
                ))),
            });
        batch::run(self.files, threads, answer, console)?;
        format.finish(console)
    }
}
