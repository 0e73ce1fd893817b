//! What there is to say of a trial, beyond its verdict.

use super::record::{Failure, Record};
use crate::contest::judge::printable;
use crate::contest::runner::Usage;
use crate::words::{Phrase, phrase, sentences};

impl Failure {
    /// Tells of a failure that more time brought to light.
    pub fn as_later(&self) -> Phrase {
        phrase!("patient-also-fails", verdict = self.fault.verdict, test = self.test)
    }
}

impl Record {
    /// The sentence for a program that is accepted, but has failed the tests of speed.
    pub fn speed_note(&self) -> Option<Phrase> {
        (self.failure.is_none() && self.is_slow_on_harder_tests)
            .then(|| phrase!("slow-on-harder-tests"))
    }

    pub fn answer_note(&self) -> Option<Phrase> {
        self.answer_file.as_ref().map(|file| phrase!("answer-taken-from", file = printable(file)))
    }

    /// What more time showed, if it was given any.
    pub fn more_time_note(&self, tests: usize) -> Option<Phrase> {
        let limit = self.limits.with_more_time().seconds();
        let (tried, unfinished) = (self.tried(), self.unfinished());
        let slowest = |(test, usage): (&Phrase, Usage)| {
            phrase!("patient-slowest", test, time = usage.seconds())
        };
        let said = [
            Some(phrase!("patient-right", limit, right = self.right(), count = tried)),
            self.slowest().map(slowest),
            (unfinished > 0).then(|| phrase!("patient-unfinished", limit, count = unfinished)),
            (tried < tests).then(|| phrase!("patient-untried", count = tests - tried)),
        ];
        self.has_had_more_time().then(|| sentences(said.into_iter().flatten()))
    }
}
