//! Our descendants on a Unix that does not show them. Only the process group is ended, and use is
//! known only once the leader has ended.

use std::time::Duration;

use rustix::process::Pid;

use crate::contest::runner::Usage;

pub struct Descendants;

impl Descendants {
    pub fn adopt() -> Self {
        Self
    }

    pub fn end(&self) {}
}

#[derive(Default)]
pub struct Meter {}

impl Meter {
    pub fn sample(&mut self, _: &Descendants, elapsed: Duration) -> Usage {
        Usage { on_the_clock: elapsed, ..Usage::default() }
    }
}

pub fn limit_time(_: Pid, _: Duration) {}

pub fn corrected(usage: Usage) -> Usage {
    usage
}
