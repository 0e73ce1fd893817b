//! `tilefold contest stress`.

mod save;
mod shrink;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;
use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::{Fault, Verdict};

use super::conditions::Conditions;
use super::selection::Selection;
use super::trial::{self, Failure, Record, Until};
use super::{Exit, announce, progress, source};
use crate::language::{any_of, phrase};
use crate::output::console::{Console, Message, Stop};
use crate::output::whole_file;
use crate::runner::{self, Limits, NotBuilt, Program, Runner, SourceLanguage};

/// Run a program on the tests and on random inputs, and give a judge's verdict
///
/// At the first failure it finds a small input that fails in the same way, saves it, and says what
/// is wrong. Tokens are compared, so spacing and line ends make no difference.
///
/// This is no sandbox: the program can do all that you can. Run only code that you trust.
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold contest submission hypercube > main.rs
  tilefold contest stress hypercube main.rs
  tilefold contest stress hypercube --count 10 -- tilefold solve")]
pub struct Stress {
    #[command(flatten)]
    selection: Selection,
    /// The program's source: .c, .cpp, .py, .java, .rs or .pas
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// How many random inputs to add to the tests
    #[arg(long, value_name = "N", default_value_t = 200)]
    count: u32,
    #[command(flatten)]
    conditions: Conditions,
    /// Where to save an input that fails, or - for standard output [default: a new file, such as hypercube-failure.in]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Instead of a source: a program and its arguments. It is run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        let runner = Runner::new()?;
        if let Some(path) = &self.output {
            let command = self.command.iter().map(AsRef::as_ref);
            whole_file::check(path, command.chain(self.source.as_deref()))?;
        }
        let problem = self.selection.plan.problem;
        let limits = self.conditions.limits(problem);
        let files = self.conditions.files(problem)?;
        let (count, tests) = self.selection.with_random(self.count)?;
        let program = match &self.source {
            None => Program::typed(&runner, &self.command, &files),
            Some(path) => match runner::compile(&runner, path, language(path)?, &files) {
                Ok(program) => program,
                Err(NotBuilt::Rejected(fault)) => {
                    return announce(console, fault).map(|()| Exit::FAILED);
                }
                Err(NotBuilt::Unable(reason)) => return Err(Stop::error(reason)),
                Err(NotBuilt::Stopped(stop)) => return Err(stop),
            },
        };
        let bar = progress::bar(count);
        let record =
            trial::judge(&program, progress::shown(tests, &bar), limits, Until::FirstMistake)?;
        drop(bar);
        if let Some(note) = record.answer_note() {
            console.show(&Message::note(note));
        }
        tell(&record, count, limits, console)?;
        let (failure, limits) = match (record.later_failure, record.failure) {
            (Some(mistake), _) => (mistake, limits.with_more_time()),
            (None, Some(failure)) => (failure, limits),
            (None, None) => return Ok(Exit::PASSED),
        };
        let (case, fault) = shrink::shrink(&program, failure, limits)?;
        // Saving can wait on a pipe, and a signal must not wait on that.
        drop(program);
        drop(runner);
        self.explain(&case, fault, console).map(|()| Exit::FAILED)
    }

    fn explain(&self, case: &Case, fault: Fault, console: &mut Console) -> Result<(), Stop> {
        let input = case.input();
        let size = case.size();
        let saved = match &self.output {
            Some(path) => whole_file::write(path, input.as_bytes()).map(|()| path.clone()),
            None => save::as_new_file(self.selection.plan.problem, &input),
        };
        let place = match &saved {
            Ok(path) if whole_file::is_standard(path) => phrase!("smallest-is-above", size),
            Ok(path) => phrase!("smallest-is-in", size, file = source::name(path)),
            Err(_) => phrase!("smallest-not-saved", size, input = input.trim_end()),
        };
        announce(console, place)?;
        announce(console, "")?;
        announce(console, fault.reason)?;
        saved.map(drop)
    }
}

fn language(path: &Path) -> Result<&'static SourceLanguage, Stop> {
    let file = source::name(path);
    let endings = any_of(SourceLanguage::endings());
    SourceLanguage::of(path).ok_or_else(|| Stop::error(phrase!("unknown-ending", file, endings)))
}

fn tell(record: &Record, tests: usize, limits: Limits, console: &mut Console) -> Result<(), Stop> {
    let Some(Failure { test, about, fault, usage, .. }) = &record.failure else {
        let accepted = phrase!("stress-accepted", count = record.passed, usage = record.worst);
        return announce(console, accepted);
    };
    let mut line = phrase!("stress-failed", verdict = fault.verdict, test, usage);
    if fault.verdict == Verdict::TimeLimit {
        line = phrase!("stress-limit", line, limit = limits.seconds());
    }
    announce(console, line)?;
    announce(console, phrase!("stress-test-has", about, passed = record.passed_before_failing))?;
    let later = record.later_failure.iter().map(Failure::as_later);
    let mut more = record.more_time_note(tests, limits).into_iter().chain(later);
    more.try_for_each(|line| announce(console, line))
}
