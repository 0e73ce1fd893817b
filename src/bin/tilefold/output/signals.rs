//! The signals that would end us at once, and leave a judged program running.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

use super::interrupt;

/// A signal takes effect only when this is dropped.
#[derive(Default)]
pub struct DeferredSignals {
    ends_at_once: Arc<AtomicBool>,
    /// The number of the signal that came, or 0 until one does.
    signal: Arc<AtomicUsize>,
}

impl DeferredSignals {
    pub fn new() -> io::Result<Self> {
        let deferred = Self::default();
        // What tilefold was started to ignore, it must go on ignoring. Where the system does not tell,
        // these are the signs: under `nohup` there is no terminal, and a script's `&` ignores Ctrl-C too.
        let has_terminal = io::stdout().is_terminal() || io::stderr().is_terminal();
        let has_keyboard = has_terminal && !interrupt::is_ignored();
        let is_heeded = |&(number, likely): &(i32, bool)| {
            ignored().map_or(likely, |mask| mask >> (number - 1) & 1 == 0)
        };
        let signals = [(SIGHUP, has_terminal), (SIGQUIT, has_keyboard), (SIGTERM, true)];
        for (number, _) in signals.into_iter().filter(is_heeded) {
            signal_hook::flag::register_usize(number, deferred.signal.clone(), number as usize)?;
            signal_hook::flag::register_conditional_default(number, deferred.ends_at_once.clone())?;
        }
        Ok(deferred)
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        self.ends_at_once.store(true, SeqCst);
        if let signal @ 1.. = self.signal.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

/// A bit for each signal that we ignore.
#[cfg(target_os = "linux")]
fn ignored() -> Option<u64> {
    Some(procfs::process::Process::myself().ok()?.status().ok()?.sigign)
}

#[cfg(not(target_os = "linux"))]
fn ignored() -> Option<u64> {
    None
}
