//! The first lines that `stress` prints.

use tilefold::Language;
use tilefold::internal::contest::judge::Verdict;
use tilefold::internal::contest::stress::Request;
use tilefold::internal::contest::trial::{Failure, Record};

use crate::language::{Phrase, chosen, lines, phrase};

pub fn of(record: &Record, request: &Request) -> Phrase {
    let Some(Failure { test, fault, usage, passed_before, .. }) = &record.failure else {
        let accepted = phrase!("stress-accepted", count = record.passed(), usage = record.worst());
        return lines([accepted].into_iter().chain(record.speed_note()));
    };
    let mut line = phrase!("stress-failed", verdict = fault.verdict, test = test.name, usage);
    if fault.verdict == Verdict::TimeLimit {
        line = phrase!("stress-limit", line, limit = record.limits.seconds());
    }
    let mut said = vec![line];
    // The name is English already, and to say it twice would point at a cause that may be false.
    let is_foreign = chosen() != Language::ENGLISH && !test.about.is_empty();
    said.extend(is_foreign.then(|| phrase!("test-has", about = test.about)));
    said.extend((*passed_before > 0).then(|| phrase!("stress-passed", passed = passed_before)));
    said.extend(record.more_time_note(request.suite.count()));
    said.extend(record.later_mistake.as_ref().map(Failure::as_later));
    lines(said)
}
