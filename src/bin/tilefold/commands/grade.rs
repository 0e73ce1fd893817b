//! `tilefold grade`.

use std::num::NonZeroUsize;

use clap::Args;
use tilefold::internal::views::GradingJson;
use tilefold::sudominoku::{self, Grading, Puzzle};

use crate::batch::{self, Files, Label, PuzzlesOnly, fail_if_unsolvable};
use crate::language::{commas, decimal, phrase, said};
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

/// Say how hard each puzzle is for a person
///
/// The grade is easy, medium, hard or expert, by the hardest technique needed; beyond if reasoning
/// stalls; ambiguous or unsolvable if there is not exactly one grid. The score, from 1 to 5, orders
/// the puzzles within a grade too.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold generate --seed 1 --count 3 --dominoes 10 | tilefold grade")]
pub struct Grade {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    format: TextOrJson,
}

impl Grade {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let write = if self.format.is_json() { json } else { text };
        let answer = PuzzlesOnly(move |label: Label<'_>, puzzle: &Puzzle, report: &mut Report| {
            let grading = puzzle.grade();
            write(label.number, &grading, report);
            if grading.grade() == sudominoku::Grade::Unsolvable {
                fail_if_unsolvable(label, puzzle, report);
            }
        });
        batch::run(self.files, threads, answer, console)
    }
}

fn text(puzzle: u64, grading: &Grading, report: &mut Report) {
    let mut line = phrase!("graded", puzzle, grade = grading.grade());
    if let Some(score) = grading.score() {
        line = phrase!("graded-score", line, score = decimal(format!("{score:.2}")));
    }
    if grading.has_several_layouts() {
        line = phrase!("graded-layouts", line);
    }
    let used = |(technique, rounds)| phrase!("technique-rounds", technique, rounds);
    let techniques = commas(grading.techniques().map(used));
    if !techniques.is_empty() {
        line = phrase!("graded-techniques", line, techniques);
    }
    writeln!(report, "{}", said(line));
}

fn json(puzzle: u64, grading: &Grading, report: &mut Report) {
    report.puzzle_json(puzzle, GradingJson::new(grading));
}
