//! What there is to say of a trial, beyond its verdict.

use tilefold::internal::contest::judge::{Verdict, printable};
use tilefold::internal::contest::plan::Role;

use super::trial::{Failure, Record};
use crate::language::{Phrase, phrase, sentences};
use crate::runner::Limits;

impl Failure {
    /// What the test has. A slow program is told that only of a test of speed, since it is no cause otherwise.
    pub fn about_the_test(&self) -> Option<Phrase> {
        let has = phrase!("stress-test-has", about = self.about);
        if self.is_slow_on_a_test_of_speed() {
            return Some(sentences([has, phrase!("test-of-speed")]));
        }
        (self.fault.verdict != Verdict::TimeLimit).then_some(has)
    }

    pub fn is_slow_on_a_test_of_speed(&self) -> bool {
        self.role == Role::Speed && self.fault.verdict == Verdict::TimeLimit
    }

    /// Tells of a failure that more time brought to light.
    pub fn as_later(&self) -> Phrase {
        phrase!("patient-also-fails", verdict = self.fault.verdict, test = self.test)
    }
}

impl Record {
    pub fn answer_note(&self) -> Option<Phrase> {
        self.answer_file.as_ref().map(|file| phrase!("answer-taken-from", file = printable(file)))
    }

    /// What more time showed, if it was given any.
    pub fn more_time_note(&self, tests: usize, limits: Limits) -> Option<Phrase> {
        let limit = limits.with_more_time().seconds();
        let untried = tests - self.tried;
        let said = [
            Some(phrase!("patient-right", limit, right = self.right, count = self.tried)),
            (self.slowest.as_ref())
                .map(|(test, usage)| phrase!("patient-slowest", test, time = usage.seconds())),
            (self.unfinished > 0)
                .then(|| phrase!("patient-unfinished", limit, count = self.unfinished)),
            (untried > 0).then(|| phrase!("patient-untried", count = untried)),
        ];
        self.was_too_slow.then(|| sentences(said.into_iter().flatten()))
    }
}
