//! From a failed test to a small input that fails in the same way, and the line at fault.

use std::time::{Duration, Instant};

use super::case::Case;
use super::judge::{Fault, Verdict};
use super::judging::attempt;
use super::runner::{Limits, Program};
use super::trial::Failure;
use super::{Error, shrink};
use crate::words::Phrase;

/// No new run starts after this long, plus a few time limits.
const BUDGET: Duration = Duration::from_secs(5);

pub struct Explanation {
    pub case: Case,
    pub fault: Fault,
    /// What a closer look at the program found, as lines.
    pub diagnosis: Vec<Phrase>,
}

impl Explanation {
    /// The failure as it is.
    pub fn of(failure: &Failure) -> Self {
        Self {
            case: failure.test.case.clone(),
            fault: failure.fault.clone(),
            diagnosis: Vec::new(),
        }
    }

    /// The same, for the smallest input that was found to get the same verdict.
    pub fn shrunk(self, program: &Program<'_>, mut limits: Limits) -> Result<Self, Error> {
        let Self { case, mut fault, diagnosis } = self;
        let deadline = Instant::now() + BUDGET + 5 * limits.time;
        let is_slow = fault.verdict == Verdict::TimeLimit;
        if is_slow {
            // An input that is only just too slow might pass when it is tried again.
            limits = Limits::new(limits.time + limits.time / 4, limits.mebibytes);
        }
        let case = shrink::smallest(case, &mut |case| {
            if Instant::now() >= deadline {
                return Ok(false);
            }
            let new = attempt(program, case, limits)?.fault;
            let Some(alike) = new.filter(|new| new.verdict == fault.verdict) else {
                return Ok(false);
            };
            // The longer limit is our own, so the reason must not name it.
            if !is_slow {
                fault = alike;
            }
            Ok(true)
        })?;
        Ok(Self { case, fault, diagnosis })
    }

    /// The same, with what a closer look finds. `failure` is the one that it explains.
    pub fn diagnosed(
        self,
        program: &Program<'_>,
        failure: &Failure,
        limits: Limits,
    ) -> Result<Self, Error> {
        Ok(Self {
            diagnosis: program.diagnose(&self.case, &self.fault, &failure.controls, limits)?,
            ..self
        })
    }
}
