//! The line on a terminal that shows that long work is alive.
//!
//! A pipe may lead to another of our commands, or to results on the screen, so only the last command
//! of a pipeline shows it. The line never wraps, and the cursor rests at its start, so that whatever
//! else is printed goes over it.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use console::Term;

use crate::language::{Phrase, said};

/// Counted from the start of the work, and again from each result on the screen.
const SHOWN_AFTER: Duration = Duration::from_secs(1);
const SHOWN_EVERY: Duration = Duration::from_millis(100);

/// A handle on the line.
#[derive(Clone)]
pub enum Progress {
    NoTerminal,
    /// A later command of the pipeline may be showing its line.
    Piped,
    Shown(Arc<Mutex<Line>>),
}

pub struct Line {
    /// What there is to say, while work goes on.
    message: Option<Phrase>,
    start: Instant,
    last_result: Instant,
    is_on_screen: bool,
    /// A thread of its own draws it, since one step of the work may take hours.
    has_thread: bool,
}

impl Default for Progress {
    fn default() -> Self {
        if !io::stderr().is_terminal() || console::is_dumb() {
            return Self::NoTerminal;
        } else if is_output_a_pipe() {
            return Self::Piped;
        }
        let now = Instant::now();
        let line = Line {
            message: None,
            start: now,
            last_result: now,
            is_on_screen: false,
            has_thread: false,
        };
        Self::Shown(Arc::new(Mutex::new(line)))
    }
}

impl Progress {
    /// Says how far the work has come. The first call starts it.
    pub fn set(&self, message: impl FnOnce() -> Phrase) {
        let Some(mut line) = self.line() else { return };
        if line.message.replace(message()).is_none() {
            line.start = Instant::now();
        }
        if !std::mem::replace(&mut line.has_thread, true) {
            let progress = self.clone();
            // Without the thread, the work only goes unseen.
            let _ = thread::Builder::new().spawn(move || progress.keep_drawing());
        }
    }

    /// Ends the work, and clears its line.
    pub fn stop(&self) {
        if let Some(mut line) = self.line() {
            line.message = None;
            line.clear();
        }
    }

    /// Runs `print`, which writes results to standard output, with the line out of their way.
    pub fn beside_results<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut line = self.line().filter(|_| io::stdout().is_terminal());
        if let Some(line) = &mut line {
            line.clear();
            line.last_result = Instant::now();
        }
        print()
    }

    /// Runs `print`, which writes to standard error, with the line out of its way.
    pub fn beside_message<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut line = self.line();
        if let Some(line) = &mut line {
            line.clear();
        } else if matches!(self, Self::Piped) && is_in_foreground() {
            let _ = Term::stderr().clear_line();
        }
        print()
    }

    fn line(&self) -> Option<MutexGuard<'_, Line>> {
        let Self::Shown(line) = self else { return None };
        Some(line.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn keep_drawing(&self) {
        for spinner in r"-\|/".chars().cycle() {
            thread::sleep(SHOWN_EVERY);
            if let Some(mut line) = self.line() {
                line.draw(spinner);
            }
        }
    }
}

// There is nowhere to report a failure of standard error.
impl Line {
    fn draw(&mut self, spinner: char) {
        let is_due =
            self.start.max(self.last_result).elapsed() >= SHOWN_AFTER && is_in_foreground();
        let Some(message) = self.message.as_ref().filter(|_| is_due) else { return };
        let elapsed = self.start.elapsed().as_secs();
        let [hours, minutes, seconds] = [elapsed / 3600, elapsed / 60 % 60, elapsed % 60];
        let text = format!("{spinner} {hours:02}:{minutes:02}:{seconds:02} {}", said(message));
        let terminal = Term::buffered_stderr();
        let room = usize::from(terminal.size().1).saturating_sub(1);
        let text: String = text.chars().take(room).chain(['\r']).collect();
        let _ = terminal
            .clear_line()
            .and_then(|()| terminal.write_str(&text))
            .and_then(|()| terminal.flush());
        self.is_on_screen = true;
    }

    fn clear(&mut self) {
        if std::mem::take(&mut self.is_on_screen) && is_in_foreground() {
            let _ = Term::stderr().clear_line();
        }
    }
}

/// A job in the background would draw over the shell's prompt.
fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if let Ok(group) = rustix::termios::tcgetpgrp(io::stderr()) {
        return group == rustix::process::getpgrp();
    }
    true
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
