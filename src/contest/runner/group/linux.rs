//! Our descendants on Linux, whichever group or session they have moved to.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use procfs::process::{Process, Task};
use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions, getpid};

use crate::contest::runner::limits::{Memory, Usage};

/// The kernel's counts of pages lag a little behind.
const SLACK: u64 = 1 << 20;

pub struct Descendants {
    /// Children that we had from the start, as after `exec` in a shell. They are not ours to end.
    inherited: Vec<Pid>,
}

impl Descendants {
    /// From now on, an orphan among them becomes our child, and so stays in sight.
    pub fn adopt() -> Self {
        // If this fails, the process group is still ended.
        let _ = rustix::process::set_child_subreaper(Some(getpid()));
        Self { inherited: own_children() }
    }

    /// A generation at a time, because only a child's number is sure not to be given out again.
    pub fn end(&self) {
        loop {
            let mut killed = self.ours();
            killed.retain(|&child| rustix::process::kill_process(child, Signal::KILL).is_ok());
            if killed.is_empty() {
                return;
            }
            for child in killed {
                let _ = rustix::process::waitpid(Some(child), WaitOptions::empty());
            }
        }
    }

    fn ours(&self) -> Vec<Pid> {
        own_children().into_iter().filter(|child| !self.inherited.contains(child)).collect()
    }
}

/// What the samples of one run must remember.
#[derive(Default)]
pub struct Meter {
    /// The nanoseconds that each thread has queued for a processor. They outlive the thread.
    queued: BTreeMap<i32, u64>,
    last_share: u64,
}

impl Meter {
    /// What they have used, and what they hold now, all together.
    pub fn sample(&mut self, descendants: &Descendants, elapsed: Duration) -> Usage {
        let mut ticks = 0;
        let mut pages = 0;
        let mut seen = Vec::new();
        let mut pending: Vec<_> = descendants.ours().into_iter().filter_map(process).collect();
        while let Some(one) = pending.pop() {
            if let Ok(stat) = one.stat() {
                ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
                pages += stat.rss;
            }
            let waited = |thread: Task| Some((thread.tid, thread.schedstat().ok()?.run_delay));
            self.queued.extend(threads(&one).filter_map(waited));
            pending.extend(children(&one).into_iter().filter_map(process));
            seen.push(one);
        }
        let time = Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        let bytes = match seen.len() {
            0 | 1 => pages * procfs::page_size(),
            _ => self.held_together(&seen),
        };
        // A sample this small may be far from the peak of a short run.
        let memory = if bytes > own_peak() { Memory::Peak(bytes) } else { Memory::default() };
        let queued = Duration::from_nanos(self.queued.values().sum());
        Usage { time, memory, on_the_clock: elapsed.saturating_sub(queued) }
    }

    /// Each has its share of a page that they have in common. Shares move when one of them starts
    /// or ends as they are read, so a figure counts only once two samples have reached it.
    fn held_together(&mut self, processes: &[Process]) -> u64 {
        let share: u64 = processes.iter().filter_map(share_of_memory).sum();
        share.min(mem::replace(&mut self.last_share, share))
    }
}

/// Has the kernel end a program that spins, in case we are killed before we can. The kernel counts in
/// ticks, which run ahead on a busy machine, so it is given far more. Its first signal tells the cause.
pub fn limit_time(process: Pid, time: Duration) {
    let seconds = 2 * time.as_secs() + 2;
    let limit = Rlimit { current: Some(seconds), maximum: Some(2 * seconds) };
    let _ = rustix::process::prlimit(Some(process), Resource::Cpu, limit);
}

/// Linux starts a child's peak at its parent's, so a figure that is not above ours is only a bound.
pub fn corrected(usage: Usage) -> Usage {
    match usage.memory {
        Memory::Peak(bytes) if bytes <= own_peak() + SLACK => {
            Usage { memory: Memory::Under(bytes), ..usage }
        }
        _ => usage,
    }
}

fn own_peak() -> u64 {
    let status = Process::myself().and_then(|ourselves| ourselves.status());
    status.ok().and_then(|status| status.vmhwm).unwrap_or(0) << 10
}

fn share_of_memory(process: &Process) -> Option<u64> {
    let whole = process.smaps_rollup().ok()?.memory_map_rollup.into_iter().next()?;
    whole.extension.map.get("Pss").copied()
}

/// It is `None` if the process has gone.
fn process(number: Pid) -> Option<Process> {
    Process::new(number.as_raw_pid()).ok()
}

fn threads(process: &Process) -> impl Iterator<Item = Task> {
    process.tasks().into_iter().flatten().flatten()
}

fn children(parent: &Process) -> Vec<Pid> {
    let numbers = threads(parent).flat_map(|thread| thread.children().unwrap_or_default());
    numbers.filter_map(|number| Pid::from_raw(number.try_into().ok()?)).collect()
}

fn own_children() -> Vec<Pid> {
    Process::myself().map_or(Vec::new(), |ourselves| children(&ourselves))
}
