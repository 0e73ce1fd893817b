//! What there is to say of a trial, beyond its verdict.

use crate::contest::judge::{Verdict, printable};
use crate::contest::plan::Role;

use super::record::{Failure, Record};
use crate::contest::runner::Usage;
use crate::words::{Phrase, phrase, sentences};

impl Failure {
    /// What the test has. A slow program is told that only of a test of speed, since it is no cause otherwise.
    pub fn about_the_test(&self) -> Option<Phrase> {
        let has = phrase!("stress-test-has", about = self.test.about);
        if self.is_slow_on_a_test_of_speed() {
            return Some(sentences([has, phrase!("test-of-speed")]));
        }
        (self.fault.verdict != Verdict::TimeLimit).then_some(has)
    }

    pub fn is_slow_on_a_test_of_speed(&self) -> bool {
        self.test.role == Role::Speed && self.fault.verdict == Verdict::TimeLimit
    }

    /// Tells of a failure that more time brought to light.
    pub fn as_later(&self) -> Phrase {
        phrase!("patient-also-fails", verdict = self.fault.verdict, test = self.test.name)
    }
}

impl Record {
    pub fn answer_note(&self) -> Option<Phrase> {
        self.answer_file.as_ref().map(|file| phrase!("answer-taken-from", file = printable(file)))
    }

    /// What more time showed, if it was given any.
    pub fn more_time_note(&self, tests: usize) -> Option<Phrase> {
        let limit = self.limits.with_more_time().seconds();
        let (tried, unfinished) = (self.tried(), self.unfinished());
        let slowest =
            |(test, usage): (&str, Usage)| phrase!("patient-slowest", test, time = usage.seconds());
        let said = [
            Some(phrase!("patient-right", limit, right = self.right(), count = tried)),
            self.slowest().map(slowest),
            (unfinished > 0).then(|| phrase!("patient-unfinished", limit, count = unfinished)),
            (tried < tests).then(|| phrase!("patient-untried", count = tests - tried)),
        ];
        self.has_had_more_time().then(|| sentences(said.into_iter().flatten()))
    }
}
