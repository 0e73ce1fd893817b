//! A program and all that it starts, on Unix: a process group, and whichever descendants the
//! system can show.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_unix.rs")]
mod descendants;

use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use wait4::Wait4;

use self::descendants::Descendants;
use super::{Limits, Usage};

/// Starts one family at a time. A signal that would end us waits until that family is gone.
pub struct Keeper {
    descendants: Descendants,
    is_idle: Arc<AtomicBool>,
    /// 0 until a signal comes.
    signal: Arc<AtomicUsize>,
}

impl Keeper {
    pub fn new() -> io::Result<Self> {
        let (is_idle, signal) = (Arc::new(AtomicBool::new(true)), Arc::new(AtomicUsize::new(0)));
        // Under `nohup` there is no terminal, and a script's `&` ignores the keyboard's signals. What
        // is ignored must stay so.
        let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
        let quit = (!crate::output::interrupt::is_ignored()).then_some(SIGQUIT);
        let from_terminal = [SIGHUP].into_iter().chain(quit).filter(|_| has_terminal);
        for number in from_terminal.chain([SIGTERM]) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
            signal_hook::flag::register_conditional_default(number, Arc::clone(&is_idle))?;
        }
        Ok(Self { descendants: Descendants::adopt(), is_idle, signal })
    }

    pub fn start(&self, command: &mut Command, limits: Limits) -> io::Result<Family<'_>> {
        self.is_idle.store(false, SeqCst);
        let leader = command.process_group(0).spawn().inspect_err(|_| self.rest())?;
        descendants::limit_time(Pid::from_child(&leader), limits.on_the_clock());
        Ok(Family { keeper: self, leader })
    }

    fn rest(&self) {
        self.is_idle.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

pub struct Family<'a> {
    keeper: &'a Keeper,
    leader: Child,
}

impl Family<'_> {
    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    /// Whether the leader has ended, or we are told to.
    pub fn is_done(&mut self) -> io::Result<bool> {
        // It is not reaped yet, so that no stranger can be given its number before `end`.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let ended = rustix::process::waitid(WaitId::Pid(Pid::from_child(&self.leader)), peek)?;
        Ok(ended.is_some() || self.keeper.signal.load(SeqCst) != 0)
    }

    pub fn sample(&self) -> Usage {
        self.keeper.descendants.usage()
    }

    /// Ends them all, and tells how the leader ended.
    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        // These fail only if there is nothing left that we may end.
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.kill();
        let ended = self.leader.wait4();
        self.keeper.descendants.end();
        self.keeper.rest();
        ended.map(|ended| (ended.status, descendants::corrected(ended.rusage.into())))
    }
}
