//! `tilefold contest`.

mod check;
mod conditions;
mod force;
mod package;
mod rank;
mod selection;
mod stress;
mod validate;
mod waiting;
mod write_tests;

use std::num::NonZeroUsize;

use clap::{Args, Subcommand, ValueEnum};
use tilefold::input::Problem;
use tilefold::internal::contest::{Rules, Submission};

use crate::language::{Say, said};
use crate::output::console::{Console, Stop};
use crate::source;

/// For contestants and coaches: test a program, or put a problem on a judge
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold contest submission hypercube > main.rs
  tilefold contest stress sudominoku --count 0 -- tilefold solve")]
pub struct Contest {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the single file to hand in
    #[command(after_help = "\
Examples:
  tilefold contest submission sudominoku > main.rs
  tilefold contest submission hypercube --language cpp > main.cpp")]
    Submission {
        /// Which problem
        #[arg(value_parser = crate::options::problem())]
        problem: Problem,
        /// The programming language
        #[arg(long, ignore_case = true, default_value = "rust")]
        language: SubmissionLanguage,
    },
    Validate(validate::Validate),
    Tests(write_tests::WriteTests),
    Stress(stress::Stress),
    Rank(rank::Rank),
    Check(check::Check),
    Package(package::Package),
}

#[derive(Clone, Copy, ValueEnum)]
enum SubmissionLanguage {
    Rust,
    #[value(alias = "c++")]
    Cpp,
    Python,
}

/// The exit code of a command that reached a verdict.
struct Exit(u8);

impl Exit {
    const PASSED: Self = Self(0);
    const FAILED: Self = Self(1);
}

impl Contest {
    pub fn writes_words_to_a_file(&self) -> bool {
        matches!(&self.command, Command::Rank(rank) if rank.writes_a_file())
    }

    /// All of it is done on one thread: the work is small, and timings need a quiet machine.
    pub fn run(self, _: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        let Exit(code) = match self.command {
            Command::Submission { problem, language } => {
                let [rust, cpp, python] = problem.submissions();
                let Submission { text, .. } = match language {
                    SubmissionLanguage::Rust => rust,
                    SubmissionLanguage::Cpp => cpp,
                    SubmissionLanguage::Python => python,
                };
                return console.print(text);
            }
            Command::Tests(command) => return command.run(console),
            Command::Package(command) => return command.run(console),
            Command::Validate(command) => command.run(console)?,
            Command::Stress(command) => command.run(console)?,
            Command::Rank(command) => command.run(console)?,
            Command::Check(command) => command.run(console)?,
        };
        console.exit_with(code);
        Ok(())
    }
}

/// Prints a line of a verdict. The exit code must tell the verdict even if nobody reads this.
fn announce(console: &mut Console, line: impl Say) -> Result<(), Stop> {
    match console.print(&(said(line) + "\n")) {
        Err(Stop::ClosedPipe) => Ok(()),
        printed => printed,
    }
}
