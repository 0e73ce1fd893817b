//! The first lines that `stress` prints.

use tilefold::internal::contest::judge::Verdict;
use tilefold::internal::contest::stress::Request;
use tilefold::internal::contest::trial::{Failure, Record};

use crate::language::{Phrase, lines, phrase, sentences};

pub fn of(record: &Record, request: &Request) -> Phrase {
    let Some(failure @ Failure { test, fault, usage, passed_before }) = &record.failure else {
        return phrase!("stress-accepted", count = record.passed(), usage = record.worst());
    };
    let mut line = phrase!("stress-failed", verdict = fault.verdict, test = test.name, usage);
    if fault.verdict == Verdict::TimeLimit {
        line = phrase!("stress-limit", line, limit = record.limits.seconds());
    }
    let mut said = vec![line];
    if !request.is_own_input {
        let passed = phrase!("stress-passed", passed = passed_before);
        said.push(sentences(failure.about_the_test().into_iter().chain([passed])));
    }
    said.extend(failure.is_slow_on_a_test_of_speed().then(|| phrase!("advise-no-speed-tests")));
    said.extend(record.more_time_note(request.suite.count()));
    said.extend(record.later_mistake.as_ref().map(Failure::as_later));
    lines(said)
}
