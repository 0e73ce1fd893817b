//! One program on a row of tests, as `stress` and `rank` both judge it.

use std::time::{Duration, Instant};

use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::{Fault, Verdict};
use tilefold::internal::contest::plan::groups::Group;
use tilefold::internal::contest::plan::{Role, Test};

use crate::language::Phrase;
use crate::output::console::Stop;
use crate::runner::{Files, Limits, Program, Usage};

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
    pub role: Role,
    pub case: Case,
    pub fault: Fault,
    pub usage: Usage,
}

#[derive(Default)]
pub struct Record {
    /// The tests that were answered rightly, within the limits.
    pub passed: usize,
    /// The tests that were answered rightly, with more time if need be.
    pub right: usize,
    /// The tests that were run, and those of them that even more time did not see the end of.
    pub tried: usize,
    pub unfinished: usize,
    /// The group of each test that was passed, if it has one.
    pub passed_in: Vec<Group>,
    pub passed_before_failing: usize,
    /// The failure that a judge would report.
    pub failure: Option<Failure>,
    /// If that failure is a time limit, this is the first of another kind after it.
    pub later_failure: Option<Failure>,
    pub worst: Usage,
    /// The slowest of the tests that were answered rightly.
    pub slowest: Option<(String, Usage)>,
    pub was_too_slow: bool,
    pub answer_file: Option<String>,
    /// Why the machine is to blame for the failure, and not the program.
    pub trouble: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    FirstMistake,
    LastTest,
    /// A whole class is waiting, so a slow program is given more time only once.
    PointsAreKnown,
}

/// "Slow" and "wrong" are different lessons, so after a time limit it goes on, patiently, for a while.
pub fn judge(
    program: &Program<'_>,
    mut tests: impl Iterator<Item = Test>,
    limits: Limits,
    until: Until,
) -> Result<Record, Stop> {
    let mut record = Record::default();
    let mut deadline = None::<Instant>;
    let mut lost = Vec::new();
    for test in tests.by_ref() {
        let mut is_in_time = true;
        let mut attempt =
            Attempt::of(program, &test.case, deadline.map_or(limits, |_| limits.with_more_time()))?;
        if attempt.is_too_slow() && deadline.is_none() {
            record.was_too_slow = true;
            is_in_time = false;
            deadline = Some(Instant::now() + Duration::from_secs(10) + 30 * limits.time);
            record.note_fault(&test, attempt);
            attempt = Attempt::of(program, &test.case, limits.with_more_time())?;
        }
        is_in_time &= program.allowed(limits).broken_by(attempt.usage).is_none();
        let is_mistake = attempt.fault.is_some() && !attempt.is_too_slow();
        if attempt.fault.is_some() || !is_in_time {
            lost.extend(test.group);
        }
        record.note(&test, attempt, is_in_time);

        let never_ends = record.unfinished == record.tried;
        let is_late = deadline
            .is_some_and(|deadline| until == Until::PointsAreKnown || Instant::now() > deadline);
        if never_ends || is_late || is_mistake && until == Until::FirstMistake {
            break;
        }
    }
    // Patience has run out, but the groups that are not lost yet may still score.
    for test in tests.take_while(|_| until != Until::FirstMistake) {
        if test.group.is_some_and(|group| !lost.contains(&group)) {
            let attempt = Attempt::of(program, &test.case, limits)?;
            lost.extend(test.group.filter(|_| attempt.fault.is_some()));
            if !attempt.is_too_slow() {
                record.note(&test, attempt, true);
            }
        }
    }
    let has_crashed = record
        .failure
        .as_ref()
        .is_some_and(|failure| failure.fault.verdict == Verdict::RunTimeError);
    if has_crashed && record.right == 0 {
        record.trouble = program.trouble_of_machine(limits)?;
    }
    Ok(record)
}

/// Whether the program answers a problem's examples, which shows that it was written for that problem.
pub fn solves<'a>(
    program: &Program<'a>,
    problem: Problem,
    files: &'a Files,
    limits: Limits,
) -> Result<bool, Stop> {
    let program = program.with_files(files)?;
    // A slow solution is still a solution.
    let limits = Limits::new(3 * limits.time, limits.mebibytes.max(128));
    for sample in problem.samples() {
        if Attempt::of(&program, &sample, limits)?.fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Record {
    /// A mistake teaches more than a time limit does. With it come the limits under which it showed.
    pub fn failure_to_explain(&self, limits: Limits) -> Option<(&Failure, Limits)> {
        let later = self.later_failure.as_ref().map(|mistake| (mistake, limits.with_more_time()));
        later.or(self.failure.as_ref().map(|failure| (failure, limits)))
    }

    fn note(&mut self, test: &Test, attempt: Attempt, is_in_time: bool) {
        let is_right = attempt.fault.is_none();
        self.tried += 1;
        self.right += usize::from(is_right);
        self.unfinished += usize::from(attempt.is_too_slow());
        if is_right && is_in_time {
            self.passed += 1;
            self.passed_in.extend(test.group);
        }
        if is_right
            && self.slowest.as_ref().is_none_or(|(_, slowest)| slowest.time < attempt.usage.time)
        {
            self.slowest = Some((test.name.clone(), attempt.usage));
        }
        self.note_fault(test, attempt);
    }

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
        let Test { name, about, role, case, .. } = test.clone();
        place.get_or_insert(Failure { test: name, about, role, case, fault, usage });
    }
}
