//! Our descendants on Linux, whichever group or session they have moved to.

use std::fs;
use std::time::Duration;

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

    /// What they have used, and what they hold now, all together.
    pub fn usage(&self) -> Usage {
        let (mut ticks, mut pages, mut queued, mut pending) = (0, 0, 0, self.ours());
        while let Some(process) = pending.pop() {
            let stat = read(process, "stat");
            // The name may hold anything. Fields have their numbers in proc_pid_stat(5).
            let fields: Vec<_> = stat.rsplit(") ").next().unwrap_or("").split(' ').collect();
            let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
            ticks += (14..=17).filter_map(field).sum::<u64>();
            pages += field(24).unwrap_or(0);
            let waits = read(process, "schedstat");
            queued += waits.split(' ').nth(1).and_then(|nanos| nanos.parse().ok()).unwrap_or(0);
            pending.extend(children(process));
        }
        let time = Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second());
        let bytes = pages * rustix::param::page_size() as u64;
        // A sample this small may be far from the peak of a short run.
        let memory = if bytes > own_peak() { Memory::Peak(bytes) } else { Memory::default() };
        Usage { time, memory, queued: Duration::from_nanos(queued) }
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

/// Has the kernel end a program that spins, in case we are killed before we can.
pub fn limit_time(process: Pid, time: Duration) {
    let seconds = Some(time.as_secs() + 1);
    let limit = Rlimit { current: seconds, maximum: seconds };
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
    let status = read(getpid(), "status");
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    kibibytes.and_then(|number| number.trim().parse::<u64>().ok()).unwrap_or(0) << 10
}

fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
    let numbers: String = lists.collect();
    numbers.split_whitespace().filter_map(|number| Pid::from_raw(number.parse().ok()?)).collect()
}

/// Empty if the process has gone.
fn read(process: Pid, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{process}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}
