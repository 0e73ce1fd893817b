//! `tilefold nets`, and what `explain` does with a shape.

mod count;
mod explain;
mod identify;
mod list;
mod tile;
mod verify;

use std::num::NonZeroUsize;

use clap::{Args, Subcommand};
use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;

pub use self::explain::explain;
use crate::batch::{Answer, Label};
use crate::language::phrase;
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

/// List, count, identify and tile the nets of hypercubes
///
/// A net of the N-cube is a shape of 2N cells, in N-1 dimensions, that folds into it.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold nets list | tilefold nets tile | tilefold nets verify")]
pub struct Nets {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::List),
    Count(count::Count),
    Identify(identify::Identify),
    Tile(tile::Tile),
    Verify(verify::Verify),
}

impl Nets {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        match self.command {
            Command::List(command) => command.run(threads, console),
            Command::Count(command) => command.run(threads, console),
            Command::Identify(command) => command.run(threads, console),
            Command::Tile(command) => command.run(threads, console),
            Command::Verify(command) => command.run(threads, console),
        }
    }
}

/// An answer for each shape, and an error for a puzzle.
struct ShapesOnly<F>(F);

impl<F: Fn(Label<'_>, &Shape, &mut Report) + Send + Sync + 'static> Answer for ShapesOnly<F> {
    fn puzzle(&self, label: Label<'_>, _: &Puzzle, report: &mut Report) {
        report.stop(Stop::error(phrase!("needs-shape", puzzle = label.puzzle())));
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        self.0(label, shape, report);
    }
}
