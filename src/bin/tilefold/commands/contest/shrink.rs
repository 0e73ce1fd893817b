//! Running a program on smaller and smaller inputs, for as long as it gets the same verdict.

use std::time::{Duration, Instant};

use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::{Fault, Verdict};
use tilefold::internal::contest::shrink;

use crate::commands::contest::trial::{Attempt, Failure};
use crate::output::console::Stop;
use crate::runner::{Limits, Program};

/// No new run starts after this long, plus a few time limits.
const BUDGET: Duration = Duration::from_secs(5);

/// The smallest failing input that was found, with its fault.
pub fn shrink(
    program: &Program<'_>,
    failure: &Failure,
    mut limits: Limits,
) -> Result<(Case, Fault), Stop> {
    let deadline = Instant::now() + BUDGET + 5 * limits.time;
    let mut fault = failure.fault.clone();
    let is_slow = fault.verdict == Verdict::TimeLimit;
    if is_slow {
        // An input that is only just too slow might pass when it is tried again.
        limits = Limits::new(limits.time + limits.time / 4, limits.mebibytes);
    }
    let smallest = shrink::smallest(failure.case.clone(), &mut |case| {
        if Instant::now() >= deadline {
            return Ok(false);
        }
        let alike =
            Attempt::of(program, case, limits)?.fault.filter(|new| new.verdict == fault.verdict);
        Ok(alike.map(|new| fault = new).is_some())
    })?;
    // The longer limit is our own, so the reason must not name it.
    Ok((smallest, if is_slow { failure.fault.clone() } else { fault }))
}
