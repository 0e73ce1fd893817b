//! `tilefold nets tile`.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};
use tilefold::internal::LARGEST_PERIOD;
use tilefold::nets::Shape;
use tilefold::nets::tiling::{Certificate, Isometries, find};

use super::ShapesOnly;
use crate::batch::{self, Label, Shapes};
use crate::language::phrase;
use crate::options::{Formats, To, between};
use crate::output::console::{Console, Message, Stop};
use crate::output::report::Report;

const MOST_EFFORT: u32 = 1_000_000;

/// Find a periodic tiling of space by turned copies of each shape
///
/// Each line of the output is a certificate in JSON, with as few copies in a period as the search
/// can find. The search is bounded. If it finds none, "copies" is null and the exit code is 1, and
/// the shape may tile all the same: feed that line back in, with a higher --effort.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold nets tile --net 17")]
pub struct Tile {
    #[command(flatten)]
    inputs: Shapes,

    /// Allow mirror images too
    #[arg(long)]
    mirror: bool,
    /// Search this many times as long, and with as many more copies, before giving up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = between::<1, MOST_EFFORT>)]
    effort: u32,

    #[command(flatten)]
    to: To<Format>,
}

/// The output is JSON in any case, but both flags for that are taken, as every other command takes them.
#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Json,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = Some("json");
    const HELP: Option<&'static str> = None;
}

impl Tile {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let isometries = if self.mirror { Isometries::TurnsAndMirrors } else { Isometries::Turns };
        let answer = move |label: Label<'_>, shape: &Shape, report: &mut Report| {
            if shape.cells().len() == 0 {
                return report
                    .stop(Stop::error(phrase!("nothing-to-tile-with", shape = label.shape())));
            }
            let tiling = find(shape, isometries, self.effort);
            let is_missing = tiling.is_none();
            writeln!(report, "{}", Certificate::new(shape.clone(), isometries, tiling).to_json());
            if is_missing {
                let mut note = phrase!("no-tiling-found", shape = label.shape());
                if self.effort < MOST_EFFORT && shape.cells().len() <= LARGEST_PERIOD {
                    let effort = MOST_EFFORT.min(10 * self.effort);
                    note = phrase!("advise-effort", cause = note, effort);
                }
                report.fail(Message::note(note));
            }
        };
        batch::run(self.inputs, threads, ShapesOnly(answer), console)
    }
}
