//! How much longer a program that has broken the time limit is given more time for each test.

use std::time::Duration;

use crate::contest::runner::{Limits, Usage};

#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    NotNeeded,
    Left(Duration),
    Spent,
}

impl Patience {
    pub fn new(limits: Limits, is_for_one_test: bool) -> Self {
        let usual = Duration::from_secs(10) + 30 * limits.time;
        Self::Left(if is_for_one_test { Duration::ZERO } else { usual })
    }

    /// The limits for the next run.
    pub fn extend(self, limits: Limits) -> Limits {
        if matches!(self, Self::Left(_)) { limits.with_more_time() } else { limits }
    }

    /// What is left after a run that used this much.
    pub fn after(self, usage: Usage) -> Self {
        let used = usage.time.max(usage.on_the_clock);
        match self {
            Self::Left(left) if used < left => Self::Left(left - used),
            Self::Left(_) => Self::Spent,
            other => other,
        }
    }
}
