//! Our descendants on Linux, whichever group or session they have moved to.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, mem};

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions, getpid};

use crate::runner::limits::{Memory, Usage};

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
        Self { inherited: children(getpid()) }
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
        children(getpid()).into_iter().filter(|child| !self.inherited.contains(child)).collect()
    }
}

/// What the samples of one run must remember.
#[derive(Default)]
pub struct Meter {
    /// The nanoseconds that each thread has queued for a processor. They outlive the thread.
    queued: BTreeMap<PathBuf, u64>,
    last_share: u64,
}

impl Meter {
    /// What they have used, and what they hold now, all together.
    pub fn sample(&mut self, descendants: &Descendants, elapsed: Duration) -> Usage {
        let mut ticks = 0;
        let mut pages = 0;
        let mut seen = Vec::new();
        let mut pending = descendants.ours();
        while let Some(process) = pending.pop() {
            let stat = read(process, "stat");
            // The name may hold anything. Fields have their numbers in proc_pid_stat(5).
            let fields: Vec<_> = stat.rsplit(") ").next().unwrap_or("").split(' ').collect();
            let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            ticks += (14..=17).filter_map(field).sum::<u64>();
            pages += field(24).unwrap_or(0);
            for thread in threads(process) {
                let waits = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
                let nanos = waits.split(' ').nth(1).and_then(|nanos| nanos.parse().ok());
                self.queued.extend(nanos.map(|nanos| (thread, nanos)));
            }
            pending.extend(children(process));
            seen.push(process);
        }
        let time = Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second());
        let bytes = match seen.len() {
            0 | 1 => pages * rustix::param::page_size() as u64,
            _ => self.held_together(&seen),
        };
        // A sample this small may be far from the peak of a short run.
        let memory = if bytes > own_peak() { Memory::Peak(bytes) } else { Memory::default() };
        let queued = Duration::from_nanos(self.queued.values().sum());
        Usage { time, memory, on_the_clock: elapsed.saturating_sub(queued) }
    }

    /// Each has its share of a page that they have in common. Shares move when one of them starts
    /// or ends as they are read, so a figure counts only once two samples have reached it.
    fn held_together(&mut self, processes: &[Pid]) -> u64 {
        let share: u64 =
            processes.iter().map(|&process| bytes_in(process, "smaps_rollup", "Pss:")).sum();
        share.min(mem::replace(&mut self.last_share, share))
    }
}

/// Whether we ignore a signal.
pub fn is_ignored(signal: i32) -> Option<bool> {
    let status = read(getpid(), "status");
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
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
    bytes_in(getpid(), "status", "VmHWM:")
}

fn bytes_in(process: Pid, file: &str, key: &str) -> u64 {
    let text = read(process, file);
    let kibibytes = text.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
    kibibytes.and_then(|number| number.trim().parse::<u64>().ok()).unwrap_or(0) << 10
}

fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.map(|thread| thread.path())
}

fn children(parent: Pid) -> Vec<Pid> {
    let lists = threads(parent).flat_map(|thread| fs::read_to_string(thread.join("children")));
    let numbers: String = lists.collect();
    numbers.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}

/// Empty if the process has gone.
fn read(process: Pid, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{process}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
