//! What to say of a program that crashed.

use std::process::ExitStatus;

use tilefold::internal::contest::judge::{Fault, Verdict, printable};

use crate::language::{Phrase, lines as in_lines, phrase};

/// Of the end of standard error: enough for the deepest stack trace that Java prints.
pub const KEPT_BYTES: usize = 128 << 10;
/// Shown from each end. Rust and Java put the cause before the stack trace, and Python after it.
const LINES: usize = 6;
const LONGEST_LINE: usize = 200;

pub fn fault(status: ExitStatus, stderr: &[u8]) -> Fault {
    // Such as `signal: 11 (SIGSEGV) (core dumped)`: the standard library names a signal nowhere else.
    let shown = status.to_string().replace(" (core dumped)", "");
    let how = shown.split_once(": ").map_or(&*shown, |(_, how)| how);
    let mut reason = vec![match status.code() {
        Some(_) => phrase!("ended-with-code", code = how),
        None => phrase!("ended-by-signal", signal = how),
    }];
    let stderr = String::from_utf8_lossy(stderr);
    let mut lines: Vec<_> = stderr.trim().lines().collect();
    if lines.len() > 2 * LINES + 1 {
        lines.splice(LINES..lines.len() - LINES, ["…"]);
    }
    if !lines.is_empty() {
        reason.push(phrase!("from-standard-error"));
    }
    reason.extend(lines.into_iter().map(quoted_line));
    Fault { verdict: Verdict::RunTimeError, reason: in_lines(reason) }
}

/// A line of another program's, indented and safe to print.
pub fn quoted_line(line: &str) -> Phrase {
    let start: String = line.chars().take(LONGEST_LINE).collect();
    Phrase::Text(format!("  {}", printable(&start.replace('\t', "    "))))
}
