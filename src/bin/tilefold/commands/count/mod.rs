//! `tilefold count`.

mod answers;

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::Args;
use tilefold::sudominoku::{Counter, Estimator, Puzzle};

use crate::batch::{self, Files, Label, PuzzlesOnly};
use crate::language::{phrase, thousands};
use crate::options::{TextOrJson, positive, seconds};
use crate::output::console::{Console, Stop};
use crate::output::interrupt;
use crate::output::report::Report;

/// How long a puzzle gets on one thread, beside others, before it waits its turn for them all.
const FIRST_TRY: Duration = Duration::from_millis(4);
/// A count that has run this long may well run for days.
const LONG: Duration = Duration::from_secs(5);

/// Count each puzzle's grids and solutions
///
/// A solution is a grid with a layout of dominoes, and one grid can have several layouts. A count
/// that stops early, at a limit or on Ctrl-C, gives lower bounds and is marked incomplete.
///
/// A board with under three dominoes has too many solutions to count: use --estimate.
#[derive(Args)]
#[command(after_help = "\
Examples:
  echo 0 G2 D2 C6 I8 E1 G5 E3 G9 A8 | tilefold count --limit 1000
  echo 0 G2 D2 C6 I8 E1 G5 E3 G9 A8 | tilefold count --estimate --time-limit 1")]
pub struct Count {
    #[command(flatten)]
    files: Files,

    /// Stop each count at this many solutions
    #[arg(long, value_name = "N", value_parser = positive::<u64>)]
    limit: Option<u64>,

    /// Stop each count after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Estimate the number of solutions, with its standard error, in some seconds
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,

    /// A whole number that fixes the estimate. Each gives an independent one
    #[arg(long, value_name = "S", default_value_t = 0, requires = "estimate")]
    seed: u64,

    #[command(flatten)]
    format: TextOrJson,
}

impl Count {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        interrupt::catch();
        let counting = Counting {
            format: self.format,
            limit: self.limit.unwrap_or(u64::MAX),
            time_limit: self.time_limit.unwrap_or(Duration::MAX),
            threads,
        };
        let answer = move |label: Label<'_>, puzzle: &Puzzle, report: &mut Report| match self
            .estimate
        {
            true => counting.estimate(label.number, Estimator::new(puzzle).seed(self.seed), report),
            false => counting.count(label.number, puzzle, report),
        };
        batch::run(self.files, threads, PuzzlesOnly(answer), console)
    }
}

#[derive(Clone, Copy)]
struct Counting {
    format: TextOrJson,
    limit: u64,
    time_limit: Duration,
    threads: NonZeroUsize,
}

impl Counting {
    fn count(self, number: u64, puzzle: &Puzzle, report: &mut Report) {
        let mut counter = Counter::new(puzzle).limit(self.limit);
        let start = Instant::now();
        let first_try = FIRST_TRY.min(self.time_limit);
        let count = counter.run_while(|_| start.elapsed() < first_try && !interrupt::requested());
        let time_left = self.time_limit.saturating_sub(start.elapsed());
        if counter.is_finished() || time_left.is_zero() {
            return answers::count(self.format, number, count, report);
        }
        report.in_turn(move |console| {
            let progress = console.progress();
            let start = Instant::now();
            let count = counter.threads(self.threads).run_while(|so_far| {
                progress.set(|| {
                    let solutions = thousands(so_far.solutions);
                    match start.elapsed() < LONG {
                        true => phrase!("count-so-far", puzzle = number, solutions),
                        false => phrase!("count-is-long", puzzle = number, solutions),
                    }
                });
                start.elapsed() < time_left && !interrupt::requested()
            });
            progress.stop();
            let mut line = Report::default();
            answers::count(self.format, number, count, &mut line);
            line.print(console)
        });
    }

    fn estimate(self, number: u64, estimator: Estimator, report: &mut Report) {
        let start = Instant::now();
        let first_try = estimator.run_while(|_| false);
        let time_left = self.time_limit.saturating_sub(start.elapsed());
        if first_try.complete || time_left.is_zero() || interrupt::requested() {
            return answers::estimate(self.format, number, first_try, report);
        }
        report.in_turn(move |console| {
            let progress = console.progress();
            let start = Instant::now();
            let estimate = estimator.threads(self.threads).run_while(|so_far| {
                progress.set(|| {
                    let [about, error] = answers::rounded(so_far);
                    phrase!("estimate-so-far", puzzle = number, about, error)
                });
                start.elapsed() < time_left && !interrupt::requested()
            });
            progress.stop();
            let mut line = Report::default();
            answers::estimate(self.format, number, estimate, &mut line);
            line.print(console)
        });
    }
}
