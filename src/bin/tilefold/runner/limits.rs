//! What a run used, and what it may use.

use std::fmt;
use std::time::Duration;

use tilefold::internal::contest::judge::{Fault, Verdict};

const MIB: f64 = (1 << 20) as f64;

/// In bytes. Any figure outranks a bound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Memory {
    /// Too little for the system to tell apart from our own.
    Under(u64),
    Peak(u64),
}

impl Default for Memory {
    fn default() -> Self {
        Self::Under(0)
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Under(bytes) => write!(f, "under {} MiB", (bytes as f64 / MIB).ceil()),
            Self::Peak(bytes) => write!(f, "{:.1} MiB", bytes as f64 / MIB),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Of the processor, as judges count it, so that a busy machine changes little.
    pub time: Duration,
    pub memory: Memory,
    /// How long it was ready to run while others had the processor, as far as the system tells.
    pub queued: Duration,
}

impl Usage {
    /// The larger of each figure.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            queued: self.queued.max(other.queued),
        }
    }
}

impl From<wait4::ResourceUsage> for Usage {
    fn from(used: wait4::ResourceUsage) -> Self {
        Self { time: used.utime + used.stime, memory: Memory::Peak(used.maxrss), ..Self::default() }
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "time {:.2} s, memory {}", self.time.as_secs_f64(), self.memory)
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub mebibytes: u64,
}

impl Limits {
    /// When a program that uses little of the processor is stopped.
    pub fn on_the_clock(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    pub fn broken_by(self, usage: Usage) -> Option<Fault> {
        if usage.memory > Memory::Peak(self.mebibytes << 20) {
            let reason = format!("the program held more than {} MiB", self.mebibytes);
            return Some(Fault { verdict: Verdict::MemoryLimit, reason });
        }
        (usage.time > self.time).then(|| {
            let limit = self.time.as_secs_f64();
            let reason =
                format!("on this input, the program used more than {limit} s of processor time");
            Fault { verdict: Verdict::TimeLimit, reason }
        })
    }

    pub fn overdue(self, usage: Usage) -> Fault {
        let reason = format!(
            "the program had not ended after {} s, though it used only {:.2} s of processor time: \
             it waits for something, or the machine is busy",
            self.on_the_clock().as_secs_f64(),
            usage.time.as_secs_f64(),
        );
        Fault { verdict: Verdict::TimeLimit, reason }
    }
}
