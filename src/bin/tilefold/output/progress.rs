//! The line on a terminal that shows that long work is alive.
//!
//! A pipe may lead to another of our commands, or to results on the screen, so only the last command
//! of a pipeline shows it.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::language::{Phrase, said};

/// Counted from the start of the work, and again from each result on the screen.
const SHOWN_AFTER: Duration = Duration::from_secs(1);
const SHOWN_EVERY: Duration = Duration::from_millis(100);

/// A handle on the display. It is empty where nothing may be shown.
#[derive(Clone)]
pub struct Progress(Option<Arc<Mutex<Display>>>);

struct Display {
    /// What there is to say, while work goes on.
    message: Option<Phrase>,
    start: Instant,
    last_result: Instant,
    on_screen: Option<ProgressBar>,
    /// A thread of its own draws it, since one step of the work may take hours.
    has_thread: bool,
}

impl Default for Progress {
    fn default() -> Self {
        let now = Instant::now();
        let display = Display {
            message: None,
            start: now,
            last_result: now,
            on_screen: None,
            has_thread: false,
        };
        let may_show = io::stderr().is_terminal() && !is_output_a_pipe();
        Self(may_show.then(|| Arc::new(Mutex::new(display))))
    }
}

impl Progress {
    /// Says how far the work has come. The first call starts it.
    pub fn set(&self, message: impl FnOnce() -> Phrase) {
        let Some(mut display) = self.display() else { return };
        if display.message.replace(message()).is_none() {
            display.start = Instant::now();
        }
        if !std::mem::replace(&mut display.has_thread, true) {
            let progress = self.clone();
            // Without the thread, the work only goes unseen.
            let _ = thread::Builder::new().spawn(move || progress.keep_drawing());
        }
    }

    /// Ends the work, and clears its line.
    pub fn stop(&self) {
        if let Some(mut display) = self.display() {
            display.message = None;
            display.on_screen = None;
        }
    }

    /// Runs `print`, which writes results to standard output, with the line out of their way.
    pub fn beside_results<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut display = self.display().filter(|_| io::stdout().is_terminal());
        if let Some(display) = &mut display {
            display.on_screen = None;
            display.last_result = Instant::now();
        }
        print()
    }

    /// Runs `print`, which writes to standard error, with the line out of its way.
    pub fn beside_message<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut display = self.display();
        if let Some(display) = &mut display {
            display.on_screen = None;
        }
        print()
    }

    fn display(&self) -> Option<MutexGuard<'_, Display>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn keep_drawing(&self) {
        loop {
            thread::sleep(SHOWN_EVERY);
            if let Some(mut display) = self.display() {
                display.draw();
            }
        }
    }
}

impl Display {
    fn draw(&mut self) {
        let is_due = self.start.max(self.last_result).elapsed() >= SHOWN_AFTER;
        let Some(message) = self.message.as_ref().filter(|_| is_due) else { return };
        let bar = self.on_screen.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {msg}");
            let bar = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
            bar.with_elapsed(self.start.elapsed()).with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(said(message));
        bar.tick();
    }
}

/// Some shells join commands with sockets.
#[cfg(unix)]
fn is_output_a_pipe() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let found = same_file::Handle::stdout().and_then(|output| output.as_file().metadata());
    found.is_ok_and(|found| found.file_type().is_fifo() || found.file_type().is_socket())
}

#[cfg(windows)]
fn is_output_a_pipe() -> bool {
    winapi_util::file::typ(io::stdout()).is_ok_and(|kind| kind.is_pipe())
}
