//! What a run used, and what it may use.

use std::time::Duration;

use crate::contest::judge::{Fault, Verdict};

use crate::words::{Phrase, Say, decimal, phrase};

const MIB: f64 = (1 << 20) as f64;

/// An amount of memory, in bytes. Any figure outranks a bound.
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

impl Memory {
    /// Rounded up.
    pub fn mebibytes(self) -> u64 {
        let (Self::Under(bytes) | Self::Peak(bytes)) = self;
        bytes.div_ceil(1 << 20)
    }
}

impl Say for Memory {
    fn to_phrase(&self) -> Phrase {
        match *self {
            Self::Under(_) => phrase!("memory-under", size = self.mebibytes()),
            Self::Peak(bytes) => {
                phrase!("memory", size = decimal(format!("{:.1}", bytes as f64 / MIB)))
            }
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Of the processor, as judges count it, so that a busy machine changes little.
    pub time: Duration,
    pub memory: Memory,
    /// The time since it started, less what it spent queueing for a busy processor, as far as the system tells.
    pub on_the_clock: Duration,
}

impl Usage {
    /// The larger of each figure.
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            on_the_clock: self.on_the_clock.max(other.on_the_clock),
        }
    }

    pub fn seconds(self) -> Phrase {
        decimal(format!("{:.2}", self.time.as_secs_f64()))
    }
}

impl From<wait4::ResourceUsage> for Usage {
    fn from(used: wait4::ResourceUsage) -> Self {
        Self { time: used.utime + used.stime, memory: Memory::Peak(used.maxrss), ..Self::default() }
    }
}

impl Say for Usage {
    fn to_phrase(&self) -> Phrase {
        phrase!("time-and-memory", time = self.seconds(), memory = self.memory)
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// A program that uses little of the processor is stopped after this long.
    pub on_the_clock: Duration,
    pub mebibytes: u64,
    /// The stack is at least this large.
    pub stack_mebibytes: u64,
}

impl Limits {
    pub fn new(time: Duration, mebibytes: u64) -> Self {
        // Judges let the stack take all the memory. Java starts with no more than this.
        let stack_mebibytes = mebibytes.min(1024);
        Self { time, on_the_clock: 2 * time + Duration::from_secs(1), mebibytes, stack_mebibytes }
    }

    pub(super) fn of_compiler() -> Self {
        Self { stack_mebibytes: 0, ..Self::new(Duration::from_secs(60), 2048) }
    }

    /// Whether a run that used this much was within both limits on time.
    pub fn is_in_time(self, usage: Usage) -> bool {
        usage.time <= self.time && usage.on_the_clock <= self.on_the_clock
    }

    /// The same limits, with time enough to see what a slow program answers.
    pub fn with_more_time(self) -> Self {
        let time = (10 * self.time).max(Duration::from_secs(1));
        Self { time, on_the_clock: time + Duration::from_secs(1), ..self }
    }

    pub fn seconds(self) -> Phrase {
        decimal(self.time.as_secs_f64())
    }

    pub fn broken_by(self, usage: Usage) -> Option<Fault> {
        let reason = if usage.memory > Memory::Peak(self.mebibytes << 20) {
            return Some(self.out_of_memory());
        } else if usage.time > self.time {
            return Some(self.out_of_time());
        } else if usage.on_the_clock > self.on_the_clock {
            let waited = decimal(self.on_the_clock.as_secs_f64());
            phrase!("had-not-ended", waited, used = usage.seconds())
        } else {
            return None;
        };
        Some(Fault::new(Verdict::TimeLimit, reason))
    }

    pub(super) fn out_of_time(self) -> Fault {
        Fault::new(Verdict::TimeLimit, phrase!("took-too-long", limit = self.seconds()))
    }

    pub(super) fn out_of_memory(self) -> Fault {
        Fault::new(Verdict::MemoryLimit, phrase!("needed-too-much", limit = self.mebibytes))
    }
}
