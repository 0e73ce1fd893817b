//! `tilefold ambiguity`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;
use tilefold::internal::views::AmbiguityJson;
use tilefold::sudominoku::{Ambiguity, AmbiguityVerdict, Puzzle};

use crate::batch::{self, Files, Label, PuzzlesOnly};
use crate::language::{self, said, say};
use crate::options::{TextOrJson, seconds};
use crate::output::console::{Console, Stop};
use crate::output::interrupt;
use crate::output::pretty::Pretty;
use crate::output::report::Report;

/// Show what is settled in each puzzle and what is open, and which domino would make it unique
///
/// Each cell shows the digits that it has in some solution, and a dotted wall is a domino in some
/// solutions only. For a puzzle with no solution, it names a few givens that cannot stand together.
/// At the time limit, or on Ctrl-C, it shows what it has seen so far, marked as partial.
#[derive(Args)]
#[command(after_help = "\
Example:
  echo sd1-C5A3D9I4A9E5A2C6I1-5-6B2r19C3r26D3d87E1d48B7r4 | tilefold ambiguity")]
pub struct ShowAmbiguity {
    #[command(flatten)]
    files: Files,
    /// Stop work on each puzzle after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    format: TextOrJson,
}

impl ShowAmbiguity {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        interrupt::catch();
        let limit = self.time_limit.unwrap_or(Duration::MAX);
        let is_json = self.format.is_json();
        let answer = move |label: Label<'_>, puzzle: &Puzzle, report: &mut Report| {
            let start = Instant::now();
            let ambiguity =
                puzzle.ambiguity_while(|| start.elapsed() < limit && !interrupt::requested());
            match is_json {
                true => report
                    .puzzle_json(label.number, AmbiguityJson::new(&ambiguity, &language::rendered)),
                false => write(label.number, puzzle, &ambiguity, report),
            }
            if let AmbiguityVerdict::Unsolvable(reason, _) = ambiguity.verdict() {
                report.fail(label.has_no_solution(reason));
            }
        };
        batch::run(self.files, threads, PuzzlesOnly(answer), console)
    }
}

fn write(number: u64, puzzle: &Puzzle, ambiguity: &Ambiguity, report: &mut Report) {
    let board = match ambiguity.verdict() {
        AmbiguityVerdict::Unsolvable(..) | AmbiguityVerdict::Unknown => Pretty::puzzle(puzzle),
        _ => Pretty::ambiguity(puzzle, ambiguity),
    };
    writeln!(report, "{}\n{board}\n{}", say!("puzzle-numbered", number), said(ambiguity));
    if !ambiguity.sometimes().is_empty() {
        writeln!(report, "{}", say!("ambiguity-key"));
    }
    if let Some(heading) = ambiguity.fixes_heading() {
        writeln!(report, "{}", said(heading));
    }
    for fix in ambiguity.fixes() {
        writeln!(report, "  {}  {}", fix.placement(), said(fix));
    }
}
