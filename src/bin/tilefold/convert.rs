//! `tilefold convert`.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::{Args, ValueEnum};
use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;

use crate::batch::{self, Answer, Inputs, Label, Report};
use crate::console::{Console, Stop};
use crate::nets;
use crate::puzzle_output::PuzzleFormat;

/// Print puzzles and shapes in another format
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold generate --seed 1 | tilefold convert --to line
  echo 8 1 1 xxxxxxxx | tilefold convert --to coords")]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,

    /// The format to print
    #[arg(long, value_name = "FORMAT", required_unless_present = "json")]
    to: Option<Format>,

    /// Short for --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// The contest's input
    Contest,
    /// A puzzle as one token, safe in a URL
    Line,
    /// One object a line
    Json,
    /// Drawn, for people to read
    Pretty,
    /// A shape as one list of coordinates
    Coords,
}

impl Format {
    fn for_puzzles(self) -> Option<PuzzleFormat> {
        match self {
            Self::Contest => Some(PuzzleFormat::Contest),
            Self::Line => Some(PuzzleFormat::Line),
            Self::Json => Some(PuzzleFormat::Json),
            Self::Pretty => Some(PuzzleFormat::Pretty),
            Self::Coords => None,
        }
    }
}

impl Convert {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let (format, saw_shape) =
            (self.to.unwrap_or(Format::Json), Arc::new(AtomicBool::new(false)));
        batch::run(
            self.inputs,
            threads,
            Converter { format, saw_shape: Arc::clone(&saw_shape) },
            console,
        )?;
        // Only a file of puzzles has an ending.
        let puzzles = format.for_puzzles().filter(|_| !saw_shape.load(Relaxed));
        puzzles.map_or(Ok(()), |format| format.finish(console))
    }
}

struct Converter {
    format: Format,
    saw_shape: Arc<AtomicBool>,
}

impl Answer for Converter {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report) {
        match self.format.for_puzzles() {
            Some(format) => format.write(label.number, puzzle, report),
            None => report.stop(Stop::error(format!(
                "{} has no coordinates, which are for shapes: use --to contest, line, json or pretty",
                label.named("puzzle")
            ))),
        }
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        self.saw_shape.store(true, Relaxed);
        nets::convert(label, shape, self.format, report);
    }
}
