//! `tilefold nets identify`.

use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;
use tilefold::nets::{Canonical, Shape};

use super::{Cells, ShapesOnly, cube_for};
use crate::batch::{self, Label, Report, Shapes};
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};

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
        let answer = move |label: Label<'_>, shape: &Shape, report: &mut Report| match shape
            .canonical()
        {
            Ok(canonical) => write(label.number, &canonical, report),
            Err(cause) => report.stop(Stop::error(format!(
                "{} is too large to identify: {cause}; `tilefold solve` tells whether it is a net",
                label.named("shape")
            ))),
        };
        batch::run(self.inputs, threads, ShapesOnly(answer), console)
    }
}

fn text(number: u64, canonical: &Canonical, report: &mut Report) {
    let (shape, cube) = (canonical.shape(), cube_for(canonical.shape()));
    let verdict = match (shape.fold(), canonical.number()) {
        (Ok(_), Some(net)) => format!("net {net} of {cube}"),
        (Ok(_), None) => format!("a net of {cube}"),
        (Err(reason), _) => format!("no net of {cube} ({reason})"),
    };
    let (order, hand) =
        (canonical.symmetry_order(), if canonical.is_chiral() { "chiral" } else { "achiral" });
    writeln!(report, "Shape {number}: {verdict}, symmetry order {order}, {hand}, cells {shape}");
}

fn json(number: u64, canonical: &Canonical, report: &mut Report) {
    #[derive(Serialize)]
    struct Json<'a> {
        is_net: bool,
        net: Option<usize>,
        cells: Cells<'a>,
        symmetry_order: u64,
        chiral: bool,
        shape: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    }
    let reason = canonical.shape().fold().err().map(|reason| reason.to_string());
    report.json(&Json {
        is_net: reason.is_none(),
        net: canonical.number(),
        cells: Cells(canonical.shape()),
        symmetry_order: canonical.symmetry_order(),
        chiral: canonical.is_chiral(),
        shape: number,
        reason,
    });
}
