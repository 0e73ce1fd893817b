//! `tilefold contest stress`.

mod again;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::Args;
use tilefold::Language;
use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::{Fault, Verdict};
use tilefold::internal::contest::plan::Test;

use super::conditions::Conditions;
use super::selection::Selection;
use super::trial::{self, Failure, Record, Until};
use super::{Exit, announce, progress, shrink, source};
use crate::language::{self, Phrase, any_of, lines, phrase, sentences};
use crate::output::console::{Console, Message, Stop};
use crate::output::{new_file, whole_file};
use crate::runner::{Files, Limits, NotBuilt, Program, Runner, Source, SourceLanguage};

/// Run a program on the tests and on random inputs, and give a judge's verdict
///
/// At the first failure it finds a small input that fails in the same way, saves it, and says what
/// is wrong and in which line. Tokens are compared, so spacing and line ends make no difference.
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
    /// Try only this input, such as one that was saved; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "count", "seed", "all", "no_speed_tests"])]
    input: Option<PathBuf>,
    /// Where to save an input that fails, or - for standard output [default: a new file, such as hypercube-failure.in]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Instead of a source: a program and its arguments. It is run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        let problem = self.selection.plan.problem;
        // Reading can wait on a terminal, and a signal must not wait on that.
        let given = self.input.as_ref().map(|path| again::test_in(path, problem)).transpose()?;
        let runner = Runner::new(None)?;
        if let Some(path) = &self.output {
            let command = self.command.iter().map(AsRef::as_ref);
            whole_file::check(path, command.chain(self.source.as_deref()))?;
        }
        let limits = self.conditions.limits(problem);
        let files = self.conditions.files(problem)?;
        let other_files = self.conditions.files(problem.other())?;
        let (count, tests): (_, Box<dyn Iterator<Item = Test>>) = match given {
            Some(test) => (1, Box::new([test].into_iter())),
            None => {
                let (count, tests) = self.selection.with_random(self.count)?;
                (count, Box::new(tests))
            }
        };
        let program = match self.program(&runner, &files, limits) {
            Ok(program) => program,
            Err(NotBuilt::Rejected(fault)) => {
                return announce(console, fault).map(|()| Exit::FAILED);
            }
            Err(NotBuilt::Unable(reason)) => return Err(Stop::error(reason)),
            Err(NotBuilt::Stopped(stop)) => return Err(stop),
        };
        let bar = progress::bar(count);
        let record =
            trial::judge(&program, progress::shown(tests, &bar), limits, Until::FirstMistake)?;
        drop(bar);
        if let Some(trouble) = record.trouble {
            return Err(Stop::error(trouble));
        }
        for note in program.dialect_note().into_iter().chain(record.answer_note()) {
            console.show(&Message::note(note));
        }
        self.tell(&record, count, limits, console)?;
        let Some((failure, limits)) = record.failure_to_explain(limits) else {
            return Ok(Exit::PASSED);
        };
        let (case, fault) = match self.input {
            Some(_) => (failure.case.clone(), failure.fault.clone()),
            None => shrink::shrink(&program, failure, limits)?,
        };
        let solves_the_other = self.source.is_some()
            && self.input.is_none()
            && record.right == 0
            && trial::solves(&program, problem.other(), &other_files, limits)?;
        // No line is at fault in a program that was given another problem's input.
        let diagnosis =
            if solves_the_other { Vec::new() } else { program.diagnose(&case, &fault, limits)? };
        // Saving can wait on a pipe, and a signal must not wait on that.
        drop(program);
        drop(runner);
        let saved = self.explain(&case, fault, diagnosis, console)?;
        let advice = if solves_the_other {
            let command = self.command_to_try(problem.other(), None);
            phrase!("try-other-problem", problem = problem.other().name(), command)
        } else {
            phrase!("try-again", command = self.command_to_try(problem, Some(&saved)))
        };
        announce(console, "")?;
        announce(console, advice).map(|()| Exit::FAILED)
    }

    fn program<'a>(
        &self,
        runner: &'a Runner,
        files: &'a Files,
        limits: Limits,
    ) -> Result<Program<'a>, NotBuilt> {
        match &self.source {
            None => Ok(Program::typed(runner, &self.command, files)?),
            Some(path) => {
                Program::compiled(runner, &Source::read(path, language(path)?)?, files, limits)
            }
        }
    }

    fn tell(
        &self,
        record: &Record,
        tests: usize,
        limits: Limits,
        console: &mut Console,
    ) -> Result<(), Stop> {
        let Some(failure @ Failure { test, fault, usage, .. }) = &record.failure else {
            let accepted = phrase!("stress-accepted", count = record.passed, usage = record.worst);
            return announce(console, accepted);
        };
        let mut line = phrase!("stress-failed", verdict = fault.verdict, test, usage);
        if fault.verdict == Verdict::TimeLimit {
            line = phrase!("stress-limit", line, limit = limits.seconds());
        }
        announce(console, line)?;
        if self.input.is_none() {
            let passed = phrase!("stress-passed", passed = record.passed_before_failing);
            announce(console, sentences(failure.about_the_test().into_iter().chain([passed])))?;
        }
        if failure.is_slow_on_a_test_of_speed() {
            announce(console, phrase!("advise-no-speed-tests"))?;
        }
        let later = record.later_failure.iter().map(Failure::as_later);
        let mut more = record.more_time_note(tests, limits).into_iter().chain(later);
        more.try_for_each(|line| announce(console, line))
    }

    /// Returns the file that holds the input.
    fn explain(
        &self,
        case: &Case,
        fault: Fault,
        diagnosis: Vec<Phrase>,
        console: &mut Console,
    ) -> Result<PathBuf, Stop> {
        let saved = match &self.input {
            Some(path) => Ok(path.clone()),
            None => self.save(case, console)?,
        };
        announce(console, "")?;
        announce(console, fault.reason)?;
        if !diagnosis.is_empty() {
            announce(console, "")?;
            announce(console, lines(diagnosis))?;
        }
        saved
    }

    /// Says where the input is. The inner error is why it could not be saved.
    fn save(&self, case: &Case, console: &mut Console) -> Result<Result<PathBuf, Stop>, Stop> {
        let input = case.input();
        let size = case.size();
        let saved = match &self.output {
            Some(path) => whole_file::write(path, input.as_bytes()).map(|()| path.clone()),
            None => {
                let stem = format!("{}-failure", self.selection.plan.problem.name());
                let (path, written) = new_file::write(Path::new(""), [&stem, "in"], &input);
                let unwritable = |error| {
                    Stop::error(phrase!("cannot-save-failure", path = path.display(), error))
                };
                written.map_err(unwritable).map(|()| path.clone())
            }
        };
        let place = match &saved {
            Ok(path) if whole_file::is_standard(path) => phrase!("smallest-is-above", size),
            Ok(path) => phrase!("smallest-is-in", size, file = source::name(path)),
            Err(_) => phrase!("smallest-not-saved", size, input = input.trim_end()),
        };
        announce(console, place).map(|()| saved)
    }

    fn command_to_try(&self, problem: Problem, input: Option<&Path>) -> String {
        let text = |word: &OsStr| word.to_string_lossy().into_owned();
        let start = ["contest", "stress", problem.name()];
        let mut words = vec![again::own_name()];
        words.extend(start.map(String::from));
        words.extend(self.source.as_ref().map(|path| text(path.as_ref())));
        words.extend(input.into_iter().flat_map(|path| ["--input".into(), text(path.as_ref())]));
        words.extend(self.conditions.words());
        if language::chosen() != Language::ENGLISH {
            words.extend(["--lang", language::chosen().tag()].map(String::from));
        }
        words.extend(self.source.is_none().then(|| "--".into()));
        words.extend(self.command.iter().map(|word| text(word)));
        again::command_line(words)
    }
}

fn language(path: &Path) -> Result<&'static SourceLanguage, Stop> {
    let file = source::name(path);
    let endings = any_of(SourceLanguage::endings());
    SourceLanguage::of(path).ok_or_else(|| Stop::error(phrase!("unknown-ending", file, endings)))
}
