//! `tilefold nets count`.

use std::num::NonZeroUsize;

use clap::Args;
use serde::Serialize;
use tilefold::nets::Counter;

use crate::language::phrase;
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

/// Print the exact number of a cube's nets, without listing them
///
/// Nets that differ by a turn or a reflection count as one.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold nets count --dim 12")]
pub struct Count {
    /// The cube's dimension, up to 80
    #[arg(long, value_name = "N", default_value_t = 4)]
    dim: usize,

    #[command(flatten)]
    format: TextOrJson,
}

impl Count {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        #[derive(Serialize)]
        struct Json {
            dim: usize,
            /// A string, since it soon passes 2^53.
            count: String,
        }
        let counter = Counter::new(self.dim)
            .map_err(|cause| Stop::error(phrase!("dimension-of-count", cause)))?;
        // Each thread fills a large table of its own, so one without a core would only take memory.
        let threads = threads.min(crate::threads::cores());
        let progress = console.progress();
        let count = counter.threads(threads).run_while(|done| {
            progress.set(|| phrase!("percent-so-far", percent = (100.0 * done) as u32));
            true
        });
        let count = count.ok_or(Stop::Interrupted)?;
        let mut report = Report::default();
        if self.format.is_json() {
            report.json(&Json { dim: self.dim, count });
        } else {
            writeln!(report, "{count}");
        }
        report.print(console)
    }
}
