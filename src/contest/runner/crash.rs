//! What to say of a program that crashed.

use std::process::ExitStatus;

use crate::contest::judge::{Fault, Verdict, printable};

use crate::words::{Phrase, lines, phrase};

/// This much of the end of standard error is kept, which holds the deepest stack trace that Java prints.
pub const KEPT_BYTES: usize = 128 << 10;
/// This many lines are shown from each end. Rust and Java put the cause before the stack trace, and
/// Python after it.
const LINES: usize = 6;
const LONGEST_LINE: usize = 200;

/// The system's words for what Landlock and the seccomp filter answer.
const REFUSALS: [&str; 2] = ["Permission denied", "Function not implemented"];

pub fn fault(status: ExitStatus, stderr: &str, was_confined: bool) -> Fault {
    let mut shown: Vec<_> = stderr.trim().lines().collect();
    if shown.len() > 2 * LINES + 1 {
        shown.splice(LINES..shown.len() - LINES, ["…"]);
    }
    let mut ending = ending(status);
    if was_confined && REFUSALS.iter().any(|refusal| stderr.contains(refusal)) {
        ending = phrase!("sandbox-refused", ending);
    }
    let summary = error_line(&shown).map(|line| phrase!("fault-with-line", fault = ending, line));
    let heading = (!shown.is_empty()).then(|| phrase!("from-standard-error"));
    let reason =
        lines([ending].into_iter().chain(heading).chain(shown.into_iter().map(quoted_line)));
    Fault { summary, ..Fault::new(Verdict::RunTimeError, reason) }
}

/// The fault of a program that gave no answer, with any error that it printed: one in a thread leaves
/// the exit code 0.
pub fn with_error(silence: Fault, stderr: &str) -> Fault {
    let Some(line) = error_line(&Vec::from_iter(stderr.lines().rev())) else { return silence };
    Fault {
        reason: lines([silence.reason, phrase!("from-standard-error"), quoted_line(&line)]),
        ..silence
    }
}

fn ending(status: ExitStatus) -> Phrase {
    #[cfg(unix)]
    if let Some(number) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let name = signal_hook::low_level::signal_name(number);
        let signal = name.map_or(number.to_string(), |name| format!("{number} ({name})"));
        return phrase!("ended-by-signal", signal);
    }
    // The codes of Windows' exceptions have their top bit set, and are known in hexadecimal.
    let code = status.code().unwrap_or_default();
    phrase!(
        "ended-with-code",
        code = if code < 0 { format!("{code:#x}") } else { code.to_string() }
    )
}

/// The first of another program's lines that names an error, safe to print.
pub fn error_line(lines: &[&str]) -> Option<String> {
    let signs = ["error", "Error", "Exception", "Fatal", "panicked", "undefined"];
    let mut lines = lines.iter().map(|line| safe_line(line));
    lines.find(|line| signs.iter().any(|sign| line.contains(sign))).map(|line| line.trim().into())
}

/// A line of another program's, indented and safe to print.
pub fn quoted_line(line: &str) -> Phrase {
    Phrase::Text(format!("  {}", safe_line(line)))
}

pub fn safe_line(line: &str) -> String {
    let start: String = line.chars().take(LONGEST_LINE).collect();
    printable(&start.replace('\t', "    "))
}
