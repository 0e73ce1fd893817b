//! The `tilefold` command: arguments and glue.

mod batch;
mod console;
mod convert;
mod count;
mod draw;
mod interrupt;
mod nets;
mod options;
mod pretty;
mod solve;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::console::{Console, Stop};

/// Solve Su-domino-ku, and fold polycubes into hypercubes.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Exit codes:
  0    answered
  1    a puzzle has no solution
  2    bad input or usage, or a failed read or write
  130  Ctrl-C

Example:
  echo 8 1 1 xxxxxxxx | tilefold solve"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// How many threads to use [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = threads, display_order = 100)]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Draw(draw::Draw),
    Nets(nets::Nets),
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = text.parse::<NonZeroUsize>().ok();
    threads.filter(|threads| threads.get() <= 1024).ok_or("give a whole number from 1 to 1024")
}

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    let every_core = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = threads.unwrap_or_else(every_core);
    let mut console = Console::default();
    let result: Result<(), Stop> = match command {
        Command::Solve(solve) => solve.run(threads, &mut console),
        Command::Draw(draw) => draw.run(threads, &mut console),
        Command::Nets(nets) => nets.run(threads, &mut console),
        Command::Count(count) => count.run(threads, &mut console),
    };
    console.finish(result)
}
