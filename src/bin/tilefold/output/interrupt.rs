//! Ctrl-C, for a command that has something to print first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;
use std::{process, thread};

pub const EXIT_CODE: u8 = 130;

/// The longest wait for [`PendingOutput`] work, in case the output is blocked: three seconds, counted in
/// naps so that it stretches on a machine that is too busy to print.
const NAPS: u32 = 600;
const NAP: Duration = Duration::from_millis(5);

static REQUESTED: AtomicBool = AtomicBool::new(false);
static IS_IGNORED: AtomicBool = AtomicBool::new(false);
static PENDING: AtomicUsize = AtomicUsize::new(0);

/// From now on, Ctrl-C sets [`requested`], and ends the process once nothing is [`PendingOutput`].
pub fn catch() {
    // This fails if the signal is ignored, as it must stay for a job that a script starts with `&`.
    let caught = ctrlc::try_set_handler(|| {
        REQUESTED.store(true, SeqCst);
        (0..NAPS).take_while(|_| PENDING.load(SeqCst) > 0).for_each(|_| thread::sleep(NAP));
        process::exit(EXIT_CODE.into());
    });
    IS_IGNORED.store(caught.is_err(), SeqCst);
}

/// Whether [`catch`] found the keyboard's signals to be ignored.
#[cfg(unix)]
pub fn is_ignored() -> bool {
    IS_IGNORED.load(SeqCst)
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// A token for work that has begun and is not yet printed.
pub struct PendingOutput(());

impl PendingOutput {
    pub fn new() -> Self {
        PENDING.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for PendingOutput {
    fn drop(&mut self) {
        PENDING.fetch_sub(1, SeqCst);
    }
}
