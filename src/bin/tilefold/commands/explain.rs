//! `tilefold explain`.

use std::fmt::Display;
use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;
use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;
use tilefold::sudominoku::logic::{Deduction, Ending};

use crate::batch::{self, Answer, Inputs, Label, Report, fail_if_unsolvable};
use crate::commands::nets;
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};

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
        batch::run(self.inputs, threads, Explainer { json: self.format.is_json() }, console)
    }
}

struct Explainer {
    json: bool,
}

impl Answer for Explainer {
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report) {
        #[derive(Serialize)]
        struct Json {
            puzzle: u64,
            ending: &'static str,
            steps: Vec<StepJson>,
        }
        let explanation = puzzle.explain();
        if self.json {
            let steps = explanation.steps.iter().map(StepJson::new).collect();
            report.json(&Json { puzzle: label.number, ending: explanation.ending.id(), steps });
        } else {
            writeln!(report, "Puzzle {}", label.number);
            for (number, step) in (1..).zip(&explanation.steps) {
                writeln!(report, "{number:3}. {step} [{}]", step.technique());
            }
            writeln!(report, "{}", explanation.ending);
        }
        if explanation.ending == Ending::Unsolvable {
            fail_if_unsolvable(label, puzzle, report);
        }
    }

    fn shape(&self, label: Label<'_>, shape: &Shape, report: &mut Report) {
        nets::explain(label, shape, self.json, report);
    }
}

#[derive(Serialize)]
pub struct StepJson {
    technique: &'static str,
    text: String,
    effects: Vec<String>,
    evidence: EvidenceJson,
}

#[derive(Serialize)]
struct EvidenceJson {
    cells: Vec<String>,
    edges: Vec<String>,
    dominoes: Vec<String>,
    units: Vec<String>,
}

impl StepJson {
    pub fn new(step: &Deduction) -> Self {
        fn names(items: &[impl Display]) -> Vec<String> {
            items.iter().map(ToString::to_string).collect()
        }
        let evidence = step.evidence();
        Self {
            technique: step.technique().id(),
            text: step.to_string(),
            effects: names(step.effects()),
            evidence: EvidenceJson {
                cells: names(&evidence.cells),
                edges: names(&evidence.edges),
                dominoes: names(&evidence.dominoes),
                units: names(&evidence.units),
            },
        }
    }
}
