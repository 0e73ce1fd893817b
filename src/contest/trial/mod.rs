//! One program on a row of tests: which are run, with how much time, and what counts as its failure.

mod patience;
mod record;
mod remarks;

use self::patience::Patience;
use self::record::Standing;
pub use self::record::{Failure, Record};
use super::Error;
use super::judge::{Fault, Verdict};
use super::plan::{Role, Test};
use super::runner::{Limits, Usage};

/// One run, judged.
pub struct Attempt {
    pub fault: Option<Fault>,
    pub usage: Usage,
    /// The file that the answer was in, if it was not on standard output.
    pub answer_file: Option<String>,
}

impl Attempt {
    fn is_too_slow(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::TimeLimit)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    FirstMistake,
    LastTest,
    /// A whole class is waiting, so a slow program is given more time only once.
    PointsAreKnown,
}

/// Has `run` try the program on the tests. "Slow" and "wrong" are different lessons, so after a time
/// limit it goes on for a while with more time.
pub fn judge(
    tests: impl Iterator<Item = Test>,
    limits: Limits,
    until: Until,
    mut run: impl FnMut(&Test, Limits) -> Result<Attempt, Error>,
) -> Result<Record, Error> {
    let mut record = Record::new(limits);
    let mut patience = Patience::NotNeeded;
    for test in tests {
        // With no patience left, only the groups that may still score are worth the wait.
        if patience == Patience::Spent && !record.may_score(&test) {
            continue;
        }
        // The tests of speed are harder than the contest's, and come last. A slow run ends them, and
        // costs only their points.
        let is_of_speed = test.role == Role::Speed;
        let mut attempt = run(&test, if is_of_speed { limits } else { patience.extend(limits) })?;
        if is_of_speed && attempt.is_too_slow() {
            record.is_slow_on_harder_tests = true;
            break;
        }
        let is_first_delay = attempt.is_too_slow() && patience == Patience::NotNeeded;
        if is_first_delay {
            record.add_failure(&test, &attempt);
            patience = Patience::new(limits, until == Until::PointsAreKnown);
            attempt = run(&test, patience.extend(limits))?;
        }
        let standing = match attempt.fault {
            None if !is_first_delay && limits.is_in_time(attempt.usage) => Standing::Passed,
            None => Standing::RightWithMoreTime,
            _ if !attempt.is_too_slow() => Standing::Mistaken,
            _ if patience == Patience::Spent => Standing::TooSlow,
            _ => Standing::Unfinished,
        };
        patience = patience.after(attempt.usage);
        record.add(&test, attempt, standing);
        if record.has_never_ended() {
            patience = Patience::Spent;
        }
        let is_over = standing == Standing::Mistaken || patience == Patience::Spent;
        if is_over && until == Until::FirstMistake {
            break;
        }
    }
    Ok(record)
}
