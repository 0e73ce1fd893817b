//! One program on a row of tests, as `stress` and `rank` both judge it.

use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::{Fault, Verdict, printable};
use tilefold::internal::contest::plan::Test;

use crate::language::{Phrase, phrase, sentences};
use crate::options::{mebibytes, seconds};
use crate::output::console::Stop;
use crate::runner::{Files, Limits, Program, Usage};

#[derive(Args)]
pub struct Conditions {
    /// Processor time for each input; fractions are allowed [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Memory for each input, in MiB [default: 64 for sudominoku, 128 for hypercube]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<u64>,
    /// The only files to read and to write; - is standard input or output [default: those, or the usual names]
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = plain_name, action = clap::ArgAction::Set)]
    files: Vec<String>,
}

fn plain_name(text: &str) -> Result<String, Phrase> {
    let is_plain = Path::new(text).file_name().is_some_and(|name| name == text);
    is_plain.then(|| text.to_owned()).ok_or(phrase!("give-plain-name"))
}

impl Conditions {
    pub fn limits(&self, problem: Problem) -> Limits {
        let time = self.time_limit.unwrap_or(Problem::TIME_LIMIT);
        Limits::new(time, self.memory_limit.unwrap_or(problem.memory_limit()))
    }

    pub fn files(&self, problem: Problem) -> Result<Files, Stop> {
        match &self.files[..] {
            [input, output] if input != "-" && input.eq_ignore_ascii_case(output) => {
                Err(Stop::error(phrase!("files-are-one")))
            }
            [input, output] => Ok(Files::only(input, output)),
            _ => Ok(Files::usual(problem.name())),
        }
    }
}

/// One run, judged.
pub struct Attempt {
    pub fault: Option<Fault>,
    pub usage: Usage,
    answer_file: Option<String>,
}

impl Attempt {
    pub fn of(program: &Program<'_>, case: &Case, limits: Limits) -> Result<Self, Stop> {
        let run = program.run(&case.input(), limits)?;
        let (fault, answer_file) = match run.answer {
            Ok(answer) => (case.judge(&answer.text), answer.file),
            Err(fault) => (Some(fault), None),
        };
        Ok(Self { fault, usage: run.usage, answer_file })
    }

    fn is_too_slow(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::TimeLimit)
    }
}

pub struct Failure {
    pub test: String,
    pub about: Phrase,
    pub case: Case,
    pub fault: Fault,
    pub usage: Usage,
}

impl Failure {
    pub fn as_later(&self) -> Phrase {
        phrase!("patient-also-fails", verdict = self.fault.verdict, test = self.test)
    }
}

#[derive(Default)]
pub struct Record {
    /// Answered rightly, within the limits.
    pub passed: usize,
    /// Answered rightly, with more time if need be.
    pub right: usize,
    /// The tests that were run, and those of them that even more time did not see the end of.
    tried: usize,
    unfinished: usize,
    pub passed_before_failing: usize,
    /// The one that a judge would report.
    pub failure: Option<Failure>,
    /// If that is a time limit: the first fault of another kind after it.
    pub later_failure: Option<Failure>,
    pub worst: Usage,
    /// Of those answered rightly.
    slowest: Option<(String, Usage)>,
    was_too_slow: bool,
    answer_file: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    FirstMistake,
    LastTest,
}

/// "Slow" and "wrong" are different lessons, so after a time limit it goes on, patiently, for a while.
pub fn judge(
    program: &Program<'_>,
    tests: impl Iterator<Item = Test>,
    (limits, until): (Limits, Until),
    progress: &ProgressBar,
) -> Result<Record, Stop> {
    let (mut record, mut deadline) = (Record::default(), None::<Instant>);
    for test in tests {
        progress.set_message(test.name.clone());
        let mut is_in_time = true;
        let mut attempt =
            Attempt::of(program, &test.case, deadline.map_or(limits, |_| limits.patient()))?;
        if attempt.is_too_slow() && deadline.is_none() {
            (record.was_too_slow, is_in_time) = (true, false);
            deadline = Some(Instant::now() + Duration::from_secs(10) + 30 * limits.time);
            record.note_fault(&test, attempt);
            attempt = Attempt::of(program, &test.case, limits.patient())?;
        }
        is_in_time &= program.allowed(limits).broken_by(attempt.usage).is_none();
        let (is_right, is_unfinished) = (attempt.fault.is_none(), attempt.is_too_slow());
        record.tried += 1;
        record.right += usize::from(is_right);
        record.passed += usize::from(is_right && is_in_time);
        record.unfinished += usize::from(is_unfinished);
        if is_right
            && record.slowest.as_ref().is_none_or(|(_, slowest)| slowest.time < attempt.usage.time)
        {
            record.slowest = Some((test.name.clone(), attempt.usage));
        }
        record.note_fault(&test, attempt);
        progress.inc(1);

        let is_mistake = !is_right && !is_unfinished;
        let never_ends = record.unfinished == record.tried;
        let is_late = deadline.is_some_and(|deadline| Instant::now() > deadline);
        if never_ends || is_late || is_mistake && until == Until::FirstMistake {
            break;
        }
    }
    Ok(record)
}

impl Record {
    fn note_fault(&mut self, test: &Test, Attempt { fault, usage, answer_file }: Attempt) {
        self.worst = self.worst.max(usage);
        self.answer_file = self.answer_file.take().or(answer_file);
        let Some(fault) = fault else { return };
        let place = match &self.failure {
            None => {
                self.passed_before_failing = self.passed;
                &mut self.failure
            }
            Some(first)
                if first.fault.verdict == Verdict::TimeLimit
                    && fault.verdict != Verdict::TimeLimit =>
            {
                &mut self.later_failure
            }
            Some(_) => return,
        };
        let Test { name, about, case, .. } = test.clone();
        place.get_or_insert(Failure { test: name, about, case, fault, usage });
    }

    pub fn answer_note(&self) -> Option<Phrase> {
        self.answer_file.as_ref().map(|file| phrase!("answer-taken-from", file = printable(file)))
    }

    /// What more time showed, if it was given any.
    pub fn with_more_time(&self, tests: usize, limits: Limits) -> Option<Phrase> {
        let (limit, untried) = (limits.patient().seconds(), tests - self.tried);
        let said = [
            Some(phrase!("patient-right", limit, right = self.right, count = self.tried)),
            (self.slowest.as_ref())
                .map(|(test, usage)| phrase!("patient-slowest", test, time = usage.seconds())),
            (self.unfinished > 0).then(|| phrase!("patient-unfinished", count = self.unfinished)),
            (untried > 0).then(|| phrase!("patient-untried", count = untried)),
        ];
        self.was_too_slow.then(|| sentences(said.into_iter().flatten()))
    }
}

/// It shows only on a terminal.
pub fn progress(runs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {prefix}{wide_msg}");
    let bar = ProgressBar::new(runs as u64).with_style(style.expect("a template"));
    bar.with_finish(ProgressFinish::AndClear)
}
