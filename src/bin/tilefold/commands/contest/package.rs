//! `tilefold contest package`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use tilefold::internal::contest::{Rules, package};

use super::force::Force;
use super::selection::PlanOptions;
use crate::language::phrase;
use crate::options::mebibytes;
use crate::output::console::{Console, Message, Stop};
use crate::output::{interrupt, whole_file};

/// Write an ICPC problem package, ready for a judge
///
/// It holds statements and editorials in English and Ukrainian, limits, tests, a validator, and right,
/// wrong and slow solutions. Anyone who knows the seed can make the same tests.
#[derive(Args)]
#[command(after_help = "\
Example:
  tilefold contest package hypercube -o hypercube.zip")]
pub struct Package {
    #[command(flatten)]
    plan: PlanOptions,

    /// The file to write, or - for standard output. Judges take the problem's short name from it
    #[arg(short, long, value_name = "OUT.zip")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
    /// The version of the format
    #[arg(long, default_value = "legacy")]
    format: Format,
    /// Make the groups of tests subtasks, worth 100 points in all. It is for Kattis and Eolymp
    #[arg(long)]
    scoring: bool,
    /// The memory limit, in MiB
    #[arg(long, value_name = "MIB", value_parser = mebibytes, default_value_t = 2 * package::RESERVED_FOR_JAVA)]
    memory_limit: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// For Kattis and problemtools, and without --scoring for DOMjudge
    Legacy,
    /// The current one, for BAPCtools
    #[value(name = "2025-09")]
    Of2025,
    /// 2025-09, with the statements as Eolymp's importer wants them
    Eolymp,
}

impl Package {
    pub fn run(self, console: &mut Console) -> Result<(), Stop> {
        interrupt::catch();
        let is_piped = whole_file::is_standard(&self.output);
        if is_piped && io::stdout().is_terminal() {
            return Err(Stop::error(phrase!("package-on-terminal")));
        }
        self.force.check(&self.output, [])?;
        let format = match self.format {
            Format::Legacy => package::Format::Legacy,
            Format::Of2025 => package::Format::Of2025,
            Format::Eolymp => package::Format::Eolymp,
        };
        let package = package::Package {
            plan: self.plan.secret(),
            format,
            mebibytes: self.memory_limit,
            is_scored: self.scoring,
        };
        package.check().map_err(Stop::error)?;
        whole_file::write(&self.output, &package.zipped())?;
        self.plan.note_seed(package.plan, console);
        for warning in package.warnings() {
            console.show(&Message::note(warning));
        }
        if !is_piped {
            self.note_the_name(console);
        }
        Ok(())
    }

    fn note_the_name(&self, console: &mut Console) {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        if !self.output.file_stem().unwrap_or_default().to_string_lossy().chars().all(is_plain) {
            let example = self.plan.problem.name();
            console.show(&Message::note(phrase!("package-name", example)));
        }
        if !self.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
            console.show(&Message::note(phrase!("package-is-zip")));
        }
    }
}
