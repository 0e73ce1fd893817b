//! A program and all that it starts, on Unix: a process group, and whichever descendants the
//! system can show.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_unix.rs")]
mod descendants;

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, setrlimit};
use signal_hook::consts::SIGXCPU;
use wait4::Wait4;

use self::descendants::{Descendants, Meter};
use super::{Limits, Usage};

/// Starts one group at a time.
pub struct Supervisor {
    descendants: Descendants,
}

impl Supervisor {
    pub fn new() -> Self {
        Self { descendants: Descendants::adopt() }
    }

    pub fn start(
        &self,
        command: &mut Command,
        limits: Limits,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<ProcessGroup<'_>> {
        // The program inherits its limit on the stack, so ours is raised while it starts.
        let ours = getrlimit(Resource::Stack);
        let wanted = (limits.stack_mebibytes << 20).min(ours.maximum.unwrap_or(u64::MAX));
        let current = ours.current.map(|current| current.max(wanted));
        let _ = setrlimit(Resource::Stack, Rlimit { current, ..ours });
        let leader = spawn(command.process_group(0));
        let _ = setrlimit(Resource::Stack, ours);
        let leader = leader?;
        descendants::limit_time(Pid::from_child(&leader), limits.on_the_clock);
        Ok(ProcessGroup { supervisor: self, leader, meter: Meter::default() })
    }
}

/// Whether the kernel ended a program for using too much of the processor.
pub fn is_out_of_time(status: ExitStatus) -> bool {
    status.signal() == Some(SIGXCPU)
}

pub struct ProcessGroup<'a> {
    supervisor: &'a Supervisor,
    leader: Child,
    meter: Meter,
}

impl ProcessGroup<'_> {
    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    /// Whether the leader has ended.
    pub fn is_done(&mut self) -> io::Result<bool> {
        // It is not reaped yet, so that no stranger can be given its number before `end`.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let ended = rustix::process::waitid(WaitId::Pid(Pid::from_child(&self.leader)), peek)?;
        Ok(ended.is_some())
    }

    pub fn sample(&mut self, elapsed: Duration) -> Usage {
        self.meter.sample(&self.supervisor.descendants, elapsed)
    }

    /// Ends them all, and tells how the leader ended.
    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        // These fail only if there is nothing left that we may end.
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill();
        let ended = self.leader.wait4();
        self.supervisor.descendants.end();
        ended.map(|ended| (ended.status, descendants::corrected(ended.rusage.into())))
    }
}
