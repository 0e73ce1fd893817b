//! `tilefold solve`.

use std::num::NonZeroUsize;
use std::task::Poll;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use serde::Serialize;
use tilefold::internal::views::NoSolutionJson;
use tilefold::nets::{NotANet, Shape};
use tilefold::sudominoku::{NoSolution, Puzzle, Solution, Solutions};

use crate::batch::{self, Answer, Inputs, Label};
use crate::language::{self, phrase, said, say, thousands, why_no_net};
use crate::options::{Formats, To};
use crate::output::console::{Console, Message, Stop};
use crate::output::pretty::Pretty;
use crate::output::report::Report;

/// Print what the judge expects: a puzzle's grid, or whether a shape folds into a tesseract
#[derive(Args)]
#[command(after_help = "\
Examples:
  echo 0 G2 D2 C6 I8 E1 G5 E3 G9 A8 | tilefold solve --to pretty
  echo 3 3 4 ... .x. ... .x. xxx .x. ... .x. ... ... .x. ... | tilefold solve")]
pub struct Solve {
    #[command(flatten)]
    inputs: Inputs,

    /// List every solution of each puzzle, with its layout
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    to: To<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The judge's exact output
    Contest,
    /// One object a line, with the layout
    Json,
    /// The dominoes, drawn
    Pretty,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = Some("contest");
    const HELP: Option<&'static str> = Some("How to print the answers");
}

impl Solve {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let format = self.to.format();
        batch::run(self.inputs.for_verdicts(), threads, Solver { format, all: self.all }, console)
    }
}

struct Solver {
    format: Format,
    all: bool,
}

impl Answer for Solver {
    fn is_quick(&self) -> bool {
        true
    }

    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report) {
        match puzzle.solve() {
            Ok(_) if self.all => {
                let listing = Listing {
                    format: self.format,
                    puzzle: label.number,
                    listed: 0,
                    rest: puzzle.solutions(),
                };
                listing.start(report);
            }
            Ok(solution) => self.format.solution(label.number, None, &solution, report),
            Err(reason) => {
                self.format.no_solution(label.number, &reason, report);
                report.fail(label.has_no_solution(&reason));
            }
        }
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        let reason = shape.verdict().err();
        let why = |reason| why_no_net(shape, reason);
        match (self.format, reason) {
            (Format::Json, _) => report.shape_json(
                label.number,
                ShapeJson { is_net: reason.is_none(), reason: reason.map(why).map(said) },
            ),
            (Format::Contest, _) => report.push(if reason.is_none() { "Yes\n" } else { "No\n" }),
            (Format::Pretty, None) => {
                writeln!(report, "{}", say!("shape-folds", number = label.number))
            }
            (Format::Pretty, Some(reason)) => {
                writeln!(
                    report,
                    "{}",
                    say!("shape-does-not-fold", number = label.number, reason = why(reason))
                )
            }
        }
        if let Some(promise) = reason.filter(|reason| *reason != NotANet::Overlap) {
            report.show(Message::note(phrase!(
                "shape-is-no-net",
                shape = label.shape(),
                reason = why(promise)
            )));
            label.note_if_flat(shape, report);
        }
    }
}

/// The solutions of one puzzle, of which there may be too many to hold.
struct Listing {
    format: Format,
    puzzle: u64,
    listed: u64,
    rest: Solutions,
}

impl Listing {
    /// Lists a first page on this worker, and any others when they can be printed at once.
    fn start(mut self, report: &mut Report) {
        if self.page(report, 4) {
            report.in_turn(move |console| {
                loop {
                    let mut page = Report::default();
                    let has_more = self.page(&mut page, 256);
                    page.print(console)?;
                    let solutions = thousands(self.listed);
                    console
                        .progress()
                        .set(|| phrase!("count-so-far", puzzle = self.puzzle, solutions));
                    if !has_more {
                        console.progress().stop();
                        return Ok(());
                    }
                }
            });
        }
    }

    /// Adds up to `most` solutions, or those that come soon. Returns whether there may be more.
    fn page(&mut self, report: &mut Report, most: usize) -> bool {
        let deadline = Instant::now() + Duration::from_millis(50);
        for _ in 0..most {
            match self.rest.next_while(|| Instant::now() < deadline) {
                Poll::Ready(Some(solution)) => {
                    self.listed += 1;
                    self.format.solution(self.puzzle, Some(self.listed), &solution, report);
                }
                Poll::Ready(None) => return false,
                Poll::Pending => break,
            }
        }
        true
    }
}

impl Format {
    /// `listed` is the solution's number in a list of them all.
    fn solution(self, puzzle: u64, listed: Option<u64>, solution: &Solution, report: &mut Report) {
        let grid = solution.grid();
        match (self, listed) {
            (Self::Contest, None) => {
                report.push("Puzzle ");
                report.push(itoa::Buffer::new().format(puzzle));
                report.push("\n");
                report.push(grid.to_ascii());
            }
            (Self::Contest, Some(number)) => {
                let edges: Vec<_> =
                    solution.placements().map(|laid| laid.edge().to_string()).collect();
                writeln!(
                    report,
                    "Puzzle {puzzle}, solution {number}\n{grid}\nLayout {}",
                    edges.join(" ")
                );
            }
            (Self::Pretty, _) => {
                let heading = match listed {
                    Some(number) => say!("solution-numbered", puzzle, number),
                    None => say!("puzzle-numbered", number = puzzle),
                };
                writeln!(report, "{heading}\n{}", Pretty::solution(solution));
            }
            (Self::Json, _) => report.solution_json(puzzle, listed, solution),
        }
    }

    fn no_solution(self, puzzle: u64, reason: &NoSolution, report: &mut Report) {
        match self {
            Self::Contest => writeln!(report, "Puzzle {puzzle}\nNo solution"),
            Self::Pretty => writeln!(report, "{}", say!("puzzle-unsolvable", number = puzzle)),
            Self::Json => {
                report.puzzle_json(puzzle, NoSolutionJson::new(reason, &language::rendered))
            }
        }
    }
}

#[derive(Serialize)]
struct ShapeJson {
    is_net: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}
