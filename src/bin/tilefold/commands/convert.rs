//! `tilefold convert`.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};
use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;

use crate::batch::{self, Answer, Inputs, Label};
use crate::language::{Phrase, phrase, say};
use crate::options::{Formats, To};
use crate::output::console::{Console, Stop};
use crate::output::puzzle_output::PuzzleFormat;
use crate::output::report::Report;

/// Print puzzles and shapes in another format
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold generate --seed 1 | tilefold convert --to line
  echo 8 1 1 xxxxxxxx | tilefold convert --to coords")]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    to: To<Format>,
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

impl Formats for Format {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = None;
    const HELP: Option<&'static str> = Some("The format to print");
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
        let format = self.to.format();
        let mut has_shapes = false;
        let converter = Box::new(Converter(format));
        batch::run_with_values(self.inputs, threads, converter, console, &mut |SawShape, _| {
            has_shapes = true;
            Ok(())
        })?;
        // Only a file of puzzles has an ending.
        let puzzles = format.for_puzzles().filter(|_| !has_shapes);
        puzzles.map_or(Ok(()), |format| format.finish(console))
    }
}

struct Converter(Format);

struct SawShape;

impl Answer<SawShape> for Converter {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report<SawShape>) {
        match self.0.for_puzzles() {
            Some(format) => format.write(label.number, puzzle, report),
            None => report
                .stop(Stop::error(phrase!("convert-puzzle-to-coords", puzzle = label.puzzle()))),
        }
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report<SawShape>) {
        report.give(SawShape);
        match convert_shape(label, shape, self.0) {
            Ok(text) => write!(report, "{text}"),
            Err(cause) => report.stop(Stop::error(cause)),
        }
    }
}

fn convert_shape(label: Label<'_>, shape: &Shape, format: Format) -> Result<String, Phrase> {
    match format {
        Format::Contest => layers(label, shape),
        Format::Pretty => layers(label, shape).map(|_| {
            format!("{}\n{}", say!("shape-numbered", number = label.number), side_by_side(shape))
        }),
        Format::Line => Err(phrase!("convert-shape-to-line", shape = label.shape())),
        _ if shape.cells().len() == 0 => Err(phrase!("convert-empty", shape = label.shape())),
        Format::Coords => Ok(format!("{shape}\n")),
        Format::Json => Ok(shape.to_json() + "\n"),
    }
}

fn layers(label: Label<'_>, shape: &Shape) -> Result<String, Phrase> {
    shape.to_contest().ok_or_else(|| match shape.dimension() {
        3 => phrase!("convert-too-long", shape = label.shape()),
        dimension => phrase!("convert-not-solid", shape = label.shape(), dimension),
    })
}

/// The layers of a shape that has some, from left to right.
fn side_by_side(shape: &Shape) -> String {
    let cells: BTreeSet<_> = shape.cells().collect();
    let [columns, rows, layers] = [0, 1, 2].map(|axis| {
        let along = || cells.iter().map(|cell| cell[axis]);
        along().min().unwrap_or(0)..=along().max().unwrap_or(0)
    });
    let line = |row| {
        let drawn = |column, layer| {
            if cells.contains(&[column, row, layer][..]) { "██" } else { "· " }
        };
        let strip = |layer| columns.clone().map(|column| drawn(column, layer)).collect::<String>();
        layers.clone().map(strip).collect::<Vec<_>>().join("   ").trim_end().to_owned() + "\n"
    };
    rows.map(line).collect()
}
