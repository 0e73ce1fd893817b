//! `tilefold contest stress`.

mod again;
mod save;
mod verdict;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Args;
use tilefold::internal::contest::plan::Suite;
use tilefold::internal::contest::stress::{self, Explanation, Outcome, Report, Request, Subject};
use tilefold::internal::contest::{Rules, Sandbox};

use super::conditions::ConditionOptions;
use super::force::Force;
use super::selection::Selection;
use super::waiting::Waiting;
use super::{Exit, announce};
use crate::language::{lines, phrase};
use crate::output::console::{Console, Message, Stop};

/// Run a program on the tests and on random inputs, and give a judge's verdict
///
/// At the first failure it finds a small input that fails in the same way, saves it, and says what
/// is wrong and in which line. Tokens are compared, so spacing and line ends make no difference.
///
/// On Linux a source is compiled and run in a sandbox. A command after -- runs with all your rights.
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
    conditions: ConditionOptions,
    /// Try only this input, such as one that was saved; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "count", "seed", "all", "no_speed_tests"])]
    input: Option<PathBuf>,
    /// Where to save an input that fails, or - for standard output [default: a new file, such as hypercube-failure.in]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// Instead of a source: a program and its arguments. It is run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        // Reading and saving can wait on a terminal or a pipe, so signals are deferred only between them.
        let request = self.request(console)?;
        let outcome = stress::run(&request, &Waiting::new(console)?);
        match outcome? {
            Outcome::NotCompiled(fault) => announce(console, fault).map(|()| Exit::FAILED),
            Outcome::Ran(report) => self.print(*report, &request, console),
        }
    }

    fn request(&self, console: &mut Console) -> Result<Request, Stop> {
        if let Some(path) = &self.output {
            let command = self.command.iter().map(AsRef::as_ref);
            self.force.check(path, command.chain(self.source.as_deref()))?;
        }
        let plan = self.selection.plan.public();
        let suite = match &self.input {
            Some(path) => Suite::new(plan, vec![again::test_in(path, plan.problem)?], 0),
            None => Suite::new(plan, self.selection.tests(plan)?, self.count),
        };
        let (subject, sandbox) = match &self.source {
            Some(path) => (Subject::Source(path.clone()), self.sandbox(path, console)),
            None => (Subject::Command(self.command.clone()), None),
        };
        let conditions = self.conditions.of(plan.problem, sandbox)?;
        Ok(Request { subject, suite, is_own_input: self.input.is_some(), conditions })
    }

    fn sandbox(&self, source: &Path, console: &mut Console) -> Option<Sandbox> {
        if self.conditions.no_sandbox {
            return None;
        }
        let sandbox = Sandbox::new(&[Path::new(".").join(source).with_file_name("")]);
        if sandbox.is_none() {
            console.show(&Message::note(phrase!("sandbox-missing")));
        }
        sandbox
    }

    fn print(
        &self,
        report: Report,
        request: &Request,
        console: &mut Console,
    ) -> Result<Exit, Stop> {
        report.notes.into_iter().for_each(|note| console.show(&Message::note(note)));
        announce(console, verdict::of(&report.record, request))?;
        let Some(Explanation { case, fault, diagnosis }) = report.explanation else {
            return Ok(Exit::PASSED);
        };
        let problem = request.suite.problem();
        let saved = match &self.input {
            Some(path) => Ok(path.clone()),
            None => {
                let saved = save::save(&case, self.output.as_deref(), problem);
                announce(console, save::whereabouts(&case, saved.as_deref().ok()))?;
                saved
            }
        };
        // An input that could not be saved is still explained.
        for paragraph in [fault.reason, lines(diagnosis)].iter().filter(|one| !one.is_empty()) {
            announce(console, "")?;
            announce(console, paragraph)?;
        }
        let saved = saved?;
        let advice = if report.solves_the_other {
            let command = self.command_to_try(problem.other(), None);
            phrase!("try-other-problem", problem = problem.other().name(), command)
        } else {
            phrase!("try-again", command = self.command_to_try(problem, Some(&saved)))
        };
        announce(console, "")?;
        announce(console, advice).map(|()| Exit::FAILED)
    }
}
