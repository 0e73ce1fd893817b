//! What to say of a source that a compiler has refused.

use super::languages::Product;
use super::{Source, crash};
use crate::contest::judge::{Fault, Verdict};
use crate::words::{Phrase, lines, phrase};

const LINES_SHOWN: usize = 12;

pub(super) struct Complaint<'a> {
    source: &'a Source,
    compiler: &'a str,
    /// The compiler's lines about errors. It is `None` if the compiler found none, but made no program.
    errors: Option<Vec<String>>,
}

impl<'a> Complaint<'a> {
    pub fn new(source: &'a Source, compiler: &'a str, said: Option<String>) -> Self {
        Self { source, compiler, errors: said.as_deref().map(without_warnings) }
    }

    /// Whether another file of a project might mend it.
    pub fn is_of_a_missing_part(&self) -> bool {
        let signs = [
            "no such file",
            "not found",
            "undefined",
            "does not exist",
            "cannot find",
            "can't find",
            "can't open",
            "couldn't read",
        ];
        self.errors
            .iter()
            .flatten()
            .any(|line| signs.iter().any(|sign| line.to_lowercase().contains(sign)))
    }

    /// The first error, on one line.
    pub fn summary(&self) -> Option<Phrase> {
        let line = crash::error_line(&self.shown())?;
        Some(phrase!("compiler-says-line", compiler = self.compiler, line))
    }

    fn shown(&self) -> Vec<&str> {
        self.errors.iter().flatten().take(LINES_SHOWN).map(String::as_str).collect()
    }

    pub fn fault(&self) -> Fault {
        if self.source.text.trim().is_empty() {
            return Fault::new(Verdict::CompileError, phrase!("source-is-empty"));
        } else if self.errors.is_none() {
            return Fault::new(Verdict::CompileError, phrase!("source-has-no-main"));
        }
        let heading = phrase!("compiler-says", compiler = self.compiler);
        let quoted = self.shown().into_iter().map(crash::quoted_line);
        let is_misread = self.source.language.product == Product::Script && !self.source.is_utf8();
        let advice = is_misread.then(|| phrase!("advise-utf8"));
        let reason = lines([heading].into_iter().chain(quoted).chain(advice));
        Fault { summary: self.summary(), ..Fault::new(Verdict::CompileError, reason) }
    }
}

/// The lines that are not empty, but for each warning of GCC or Clang with its excerpt and notes.
fn without_warnings(said: &str) -> Vec<String> {
    let mut kept = Vec::new();
    // A line such as "In function" belongs to whichever message follows it.
    let mut context = Vec::new();
    let mut is_in_warning = false;
    for line in said.lines().filter(|line| !line.trim().is_empty()) {
        let is_inclusion =
            line.trim_start().starts_with("from ") || line.starts_with("    inlined from ");
        let starts_message = is_inclusion || !line.starts_with(' ') && !line.contains(": note: ");
        if starts_message && line.contains(": warning: ") {
            is_in_warning = true;
            context.clear();
        } else if starts_message && line.ends_with([':', ',']) && !line.contains("error") {
            is_in_warning = false;
            context.push(line.to_owned());
        } else if starts_message || !is_in_warning {
            is_in_warning = false;
            kept.append(&mut context);
            kept.push(line.to_owned());
        }
    }
    kept
}
