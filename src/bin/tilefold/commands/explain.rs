//! `tilefold explain`.

use std::num::NonZeroUsize;

use clap::Args;
use tilefold::internal::views::ExplanationJson;
use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;
use tilefold::sudominoku::logic::Ending;

use crate::batch::{self, Answer, Inputs, Label, fail_if_unsolvable};
use crate::commands::nets;
use crate::language::{self, said, say};
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

/// Say why: a person's steps through a puzzle, or how a shape folds or fails to
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold generate --seed 1 | tilefold explain
  echo 8 1 1 xxxxxxxx | tilefold explain")]
pub struct Explain {
    #[command(flatten)]
    inputs: Inputs,

    #[command(flatten)]
    format: TextOrJson,
}

impl Explain {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        batch::run(
            self.inputs.for_verdicts(),
            threads,
            Explainer { json: self.format.is_json() },
            console,
        )
    }
}

struct Explainer {
    json: bool,
}

impl Answer for Explainer {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report) {
        let explanation = puzzle.explain();
        if self.json {
            report
                .puzzle_json(label.number, ExplanationJson::new(&explanation, &language::rendered));
        } else {
            writeln!(report, "{}", say!("puzzle-numbered", number = label.number));
            for (number, step) in (1..).zip(&explanation.steps) {
                writeln!(report, "{number:3}. {} [{}]", said(step), said(step.technique()));
            }
            writeln!(report, "{}", said(explanation.ending));
        }
        if explanation.ending == Ending::Unsolvable {
            fail_if_unsolvable(label, puzzle, report);
        }
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        nets::explain(label, shape, self.json, report);
    }
}
