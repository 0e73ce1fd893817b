//! What to say of a program that crashed.

use std::process::ExitStatus;

use tilefold::internal::contest::judge::{Fault, Verdict, printable};

/// Of the end of standard error: enough for the deepest stack trace that Java prints.
pub const KEPT_BYTES: usize = 128 << 10;
/// Shown from each end. Rust and Java put the cause before the stack trace, and Python after it.
const LINES: usize = 6;
const LONGEST_LINE: usize = 200;

pub fn fault(status: ExitStatus, stderr: &[u8]) -> Fault {
    let mut reason = format!("the program ended with {status}");
    let stderr = String::from_utf8_lossy(stderr);
    let mut lines: Vec<_> = stderr.trim().lines().collect();
    if lines.len() > 2 * LINES + 1 {
        lines.splice(LINES..lines.len() - LINES, ["…"]);
    }
    if !lines.is_empty() {
        reason += "\nFrom its standard error:";
    }
    for line in lines {
        let start: String = line.chars().take(LONGEST_LINE).collect();
        reason += &format!("\n  {}", printable(&start.replace('\t', "    ")));
    }
    Fault { verdict: Verdict::RunTimeError, reason }
}
