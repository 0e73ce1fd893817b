//! `tilefold nets`.

use std::num::NonZeroUsize;

use clap::Args;

use crate::console::{Console, Stop};

/// List, count, identify and tile the nets of hypercubes
#[derive(Args)]
#[command(after_help = "Example:\n  tilefold nets --help")]
pub struct Nets {}

impl Nets {
    pub fn run(self, _: NonZeroUsize, _: &mut Console) -> Result<(), Stop> {
        Err(Stop::error("`nets` is not built yet"))
    }
}

/// `explain` on a shape.
pub fn explain(
    _: crate::batch::Label<'_>,
    _: &tilefold::nets::Shape,
    _json: bool,
    report: &mut crate::batch::Report,
) {
    report.stop(Stop::error("`explain` on a shape is not built yet"));
}

/// `convert` on a shape.
pub fn convert(
    _: crate::batch::Label<'_>,
    _: &tilefold::nets::Shape,
    _: crate::convert::Format,
    report: &mut crate::batch::Report,
) {
    report.stop(Stop::error("`convert` on a shape is not built yet"));
}
