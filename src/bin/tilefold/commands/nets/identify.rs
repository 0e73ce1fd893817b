//! `tilefold nets identify`.

use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;
use tilefold::internal::views::IdentityJson;
use tilefold::nets::{Canonical, Shape};

use super::ShapesOnly;
use crate::batch::{self, Label, Shapes};
use crate::language::{self, phrase, say, symmetry, verdict, why_no_net};
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

/// Say which net each shape is, with its canonical cells and its symmetry
///
/// The answer is the same in any position, turn or mirror image. Nets have numbers up to the 5-cube.
#[derive(Args)]
#[command(after_help = "\
Examples:
  echo '(0,1) (1,0) (1,1) (1,2) (2,1) (3,1)' | tilefold nets identify
  tilefold nets identify --net 17 --json")]
pub struct Identify {
    #[command(flatten)]
    inputs: Shapes,

    #[command(flatten)]
    format: TextOrJson,
}

impl Identify {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let write = if self.format.is_json() { json } else { text };
        let answer =
            move |label: Label<'_>, shape: &Shape, report: &mut Report| match shape.canonical() {
                Ok(canonical) => {
                    write(label.number, &canonical, report);
                    label.note_if_flat(shape, report);
                }
                Err(cause) => report.stop(Stop::error(phrase!(
                    "too-large-to-identify",
                    shape = label.shape(),
                    cause
                ))),
            };
        batch::run(self.inputs, threads, ShapesOnly(answer), console)
    }
}

fn text(number: u64, canonical: &Canonical, report: &mut Report) {
    let shape = canonical.shape();
    let mut verdict = verdict(shape, canonical.number());
    let symmetry = symmetry(canonical);
    if let Err(reason) = shape.fold() {
        verdict = phrase!("verdict-because", verdict, reason = why_no_net(shape, reason));
    }
    writeln!(report, "{}", say!("identified", number, verdict, symmetry, cells = shape));
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    identity: IdentityJson,
    shape: u64,
}

fn json(number: u64, canonical: &Canonical, report: &mut Report) {
    report
        .json(&Json { identity: IdentityJson::new(canonical, &language::rendered), shape: number });
}
