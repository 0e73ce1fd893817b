//! `tilefold contest validate`.

use std::path::{Path, PathBuf};

use clap::Args;
use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::strict::{self, Error};

use super::{Exit, announce, source};
use crate::language::phrase;
use crate::output::console::{Console, Stop};

/// Say whether an input is one that the contest could have given
///
/// It must keep the exact spacing and line ends, the ranges, and the promises: exactly one grid
/// for each puzzle, or a tree-like shape of eight cubes. The first violation is named.
#[derive(Args)]
#[command(after_help = "\
Example:
  printf '8 1 1\\nxxxxxxxx\\n' | tilefold contest validate hypercube")]
pub struct Validate {
    /// Which problem
    #[arg(value_parser = crate::options::problem())]
    problem: Problem,

    /// The inputs. With none, or with -, standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,

    /// Exit with 42 if all are valid and 43 if not, instead of 0 and 1
    #[arg(long)]
    icpc: bool,
}

impl Validate {
    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        let mut all_are_valid = true;
        for file in &self.files {
            all_are_valid &= self.validate(file, console)?;
        }
        Ok(match (self.icpc, all_are_valid) {
            (false, true) => Exit::PASSED,
            (false, false) => Exit::FAILED,
            (true, true) => Exit(42),
            (true, false) => Exit(43),
        })
    }

    /// Prints the verdict on one file, and returns whether it is valid.
    fn validate(&self, file: &Path, console: &mut Console) -> Result<bool, Stop> {
        let input = source::open(file)?;
        let name = source::name(file);
        let mut count = 0;
        let read = match self.problem {
            Problem::Sudominoku => strict::read_puzzles(input, |_| count += 1),
            Problem::Hypercube => strict::read_shape(input).map(|_| count = 1),
        };
        let is_valid = read.is_ok();
        let contents = self.problem.entries(count);
        let verdict = match read {
            Ok(()) if self.files.len() > 1 => phrase!("valid-file", name, contents),
            Ok(()) => phrase!("valid", contents),
            Err(Error::Violation(violation)) => phrase!("invalid", name, violation),
            Err(Error::Read(error)) => return Err(source::unreadable(file, error)),
        };
        announce(console, verdict).map(|()| is_valid)
    }
}
