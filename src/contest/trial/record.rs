//! What a program did on each test, and the counts and points that follow from that.

use std::collections::VecDeque;

use super::Attempt;
use crate::contest::case::Case;
use crate::contest::judge::{Fault, Verdict};
use crate::contest::plan::Test;
use crate::contest::plan::groups::{Group, Mark};
use crate::contest::runner::{Limits, Usage};
use crate::words::{Phrase, Say};

const MOST_CONTROLS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Passed,
    RightWithMoreTime,
    /// It broke the time limit, and was given no more time.
    TooSlow,
    /// Even more time did not see its end.
    Unfinished,
    /// It failed in any way but by being slow.
    Mistaken,
}

struct TestResult {
    test: Phrase,
    group: Option<Group>,
    standing: Standing,
    usage: Usage,
}

impl TestResult {
    fn is_right(&self) -> bool {
        matches!(self.standing, Standing::Passed | Standing::RightWithMoreTime)
    }
}

pub struct Failure {
    pub test: Test,
    pub fault: Fault,
    pub usage: Usage,
    pub passed_before: usize,
    /// The last few inputs that were answered rightly before it.
    pub controls: Vec<Case>,
}

pub struct Record {
    pub limits: Limits,
    results: Vec<TestResult>,
    controls: VecDeque<Case>,
    /// The failure that a judge would report.
    pub failure: Option<Failure>,
    /// If that failure is a time limit, this is the first of another kind after it.
    pub later_mistake: Option<Failure>,
    pub(super) is_slow_on_harder_tests: bool,
    pub(super) answer_file: Option<String>,
}

impl Record {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            results: Vec::new(),
            controls: VecDeque::new(),
            failure: None,
            later_mistake: None,
            is_slow_on_harder_tests: false,
            answer_file: None,
        }
    }

    pub(super) fn add(&mut self, test: &Test, attempt: Attempt, standing: Standing) {
        self.add_failure(test, &attempt);
        if attempt.fault.is_none() {
            self.controls.push_front(test.case.clone());
            self.controls.truncate(MOST_CONTROLS);
        }
        let Attempt { usage, answer_file, .. } = attempt;
        self.answer_file = self.answer_file.take().or(answer_file);
        self.results.push(TestResult {
            test: test.to_phrase(),
            group: test.group,
            standing,
            usage,
        });
    }

    /// Keeps the attempt's fault, if it is one of the two that are reported.
    pub(super) fn add_failure(&mut self, test: &Test, attempt: &Attempt) {
        let Some(fault) = &attempt.fault else { return };
        let failure = Failure {
            test: test.clone(),
            fault: fault.clone(),
            usage: attempt.usage,
            passed_before: self.passed(),
            controls: self.controls.iter().cloned().collect(),
        };
        if self.failure.is_none() {
            self.failure = Some(failure);
        } else if self.verdict() == Some(Verdict::TimeLimit) && !attempt.is_too_slow() {
            self.later_mistake.get_or_insert(failure);
        }
    }

    /// It is `None` for "accepted".
    pub fn verdict(&self) -> Option<Verdict> {
        self.failure.as_ref().map(|failure| failure.fault.verdict)
    }

    /// A mistake teaches more than a time limit does. With it come the limits under which it showed.
    pub fn failure_to_explain(&self) -> Option<(&Failure, Limits)> {
        let later = self.later_mistake.as_ref().map(|one| (one, self.limits.with_more_time()));
        later.or(self.failure.as_ref().map(|failure| (failure, self.limits)))
    }

    /// How many tests it answered rightly within the limits.
    pub fn passed(&self) -> usize {
        self.count(Standing::Passed)
    }

    /// How many it answered rightly, with more time if need be.
    pub fn right(&self) -> usize {
        self.results.iter().filter(|result| result.is_right()).count()
    }

    pub fn unfinished(&self) -> usize {
        self.count(Standing::Unfinished)
    }

    /// How many it had time enough for, or all the time that we give.
    pub(super) fn tried(&self) -> usize {
        self.results.len() - self.count(Standing::TooSlow)
    }

    fn count(&self, standing: Standing) -> usize {
        self.results.iter().filter(|result| result.standing == standing).count()
    }

    pub(super) fn has_never_ended(&self) -> bool {
        self.results.iter().all(|result| result.standing == Standing::Unfinished)
    }

    /// The most that any run used.
    pub fn worst(&self) -> Usage {
        let failed = self.failure.iter().map(|failure| failure.usage);
        self.results
            .iter()
            .map(|result| result.usage)
            .chain(failed)
            .fold(Usage::default(), Usage::max)
    }

    /// The slowest of the tests that it answered rightly.
    pub(super) fn slowest(&self) -> Option<(&Phrase, Usage)> {
        let right = self.results.iter().filter(|result| result.is_right());
        right.max_by_key(|result| result.usage.time).map(|result| (&result.test, result.usage))
    }

    pub(super) fn has_had_more_time(&self) -> bool {
        self.count(Standing::RightWithMoreTime) + self.unfinished() > 0
            || self.later_mistake.is_some()
    }

    /// Whether the test is in a group of which no test has been failed.
    pub(super) fn may_score(&self, test: &Test) -> bool {
        let mut of_group = self.results.iter().filter(|result| result.group == test.group);
        test.group.is_some() && of_group.all(|result| result.standing == Standing::Passed)
    }

    /// The mark, with the tests of its group that were passed.
    pub fn marked(&self, mark: Mark) -> Mark {
        let of_group = self.results.iter().filter(|result| result.group == Some(mark.group));
        Mark {
            passed: of_group.filter(|result| result.standing == Standing::Passed).count(),
            ..mark
        }
    }
}
