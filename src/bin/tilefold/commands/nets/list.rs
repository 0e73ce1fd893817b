//! `tilefold nets list`.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};
use serde::Serialize;
use tilefold::nets::{self, Part, Shape};

use crate::batch;
use crate::language::{phrase, thousands};
use crate::options::{Formats, Shard, To};
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

/// This many parts are worth handing to another thread.
const PARTS_IN_A_JOB: usize = 16;

/// Print every net of a cube
///
/// Up to the 5-cube, the free nets come in the order of their canonical cells, and a net's number is
/// its line. Any other order may change between releases.
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold nets list --dim 3 --symmetry one-sided
  tilefold nets list --to contest | tilefold solve")]
pub struct List {
    /// The cube's dimension, up to 10
    #[arg(long, value_name = "N", default_value_t = 4)]
    dim: usize,

    /// Which nets count as the same
    #[arg(long, default_value = "free")]
    symmetry: Equivalence,

    /// Print only the Kth of N shares of the list, with K from 1
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,

    #[command(flatten)]
    to: To<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Equivalence {
    /// Those that differ by a turn or a reflection
    Free,
    /// Those that differ by a turn
    OneSided,
    /// Only those that differ in position
    Fixed,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// One JSON list of coordinates a line
    Coords,
    /// The contest's layers, for the tesseract
    Contest,
    /// One object a line, with the net's number
    Json,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = Some("coords");
    const HELP: Option<&'static str> = Some("How to print the nets");
}

impl List {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let symmetry = match self.symmetry {
            Equivalence::Free => nets::Symmetry::Free,
            Equivalence::OneSided => nets::Symmetry::OneSided,
            Equivalence::Fixed => nets::Symmetry::Fixed,
        };
        let format = self.to.format();
        if format == Format::Contest && self.dim != 4 {
            return Err(Stop::error(phrase!("layers-need-tesseract")));
        }
        let parts = nets::list(self.dim, symmetry)
            .map_err(|cause| Stop::error(phrase!("dimension-of-list", cause)))?;
        let Shard { first, step } = self.shard.unwrap_or(Shard::WHOLE);
        let mut parts =
            parts.zip(0..).filter(move |(_, index)| index % step == first).map(|(part, _)| part);
        let jobs =
            std::iter::repeat_with(move || parts.by_ref().take(PARTS_IN_A_JOB).collect::<Vec<_>>());
        let work = move |job: Vec<Part>| {
            let mut report = Report::default();
            let mut nets = 0;
            for net in job.iter().flat_map(Part::nets) {
                format.write(&net, &mut report);
                nets += 1;
            }
            (nets, report)
        };
        let mut listed = 0;
        batch::in_order(threads, jobs.take_while(|job| !job.is_empty()), work, |(nets, report)| {
            listed += nets;
            console.progress().set(|| phrase!("done-so-far", count = thousands(listed)));
            report.print(console)
        })
    }
}

impl Format {
    fn write(self, net: &Shape, report: &mut Report) {
        #[derive(Serialize)]
        struct Json<'a> {
            net: Option<usize>,
            cells: Vec<&'a [i32]>,
        }
        match self {
            Self::Coords => writeln!(report, "{net}"),
            Self::Contest => {
                write!(report, "{}", net.to_contest().expect("a tesseract's net fits"))
            }
            Self::Json => {
                let has_number = net.dimension() < nets::MOST_NUMBERED;
                let number = has_number.then(|| net.canonical().ok()?.number()).flatten();
                report.json(&Json { net: number, cells: net.cells().collect() });
            }
        }
    }
}
