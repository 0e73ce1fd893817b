//! `tilefold nets count`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tilefold::nets::Counter;

use crate::language::phrase;
use crate::options::TextOrJson;
use crate::output::console::{Console, Stop};
use crate::output::report::Report;

const PROGRESS_AFTER: Duration = Duration::from_millis(500);
const PROGRESS_STEPS: u32 = 1000;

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
        let count = watch(&counter.threads(threads)).ok_or(Stop::Interrupted)?;
        let mut report = Report::default();
        if self.format.is_json() {
            report.json(&Json { dim: self.dim, count });
        } else {
            writeln!(report, "{count}");
        }
        report.print(console)
    }
}

/// Counts, showing progress on a terminal if it takes a while.
fn watch(counter: &Counter) -> Option<String> {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {percent:>3}%");
    let bar =
        ProgressBar::new(PROGRESS_STEPS.into()).with_style(style.expect("the template is valid"));
    let start = Instant::now();
    let count = counter.run_while(|done| {
        if start.elapsed() >= PROGRESS_AFTER {
            bar.set_position((done * f64::from(PROGRESS_STEPS)) as u64);
        }
        true
    });
    bar.finish_and_clear();
    count
}
