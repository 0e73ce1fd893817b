//! The line at fault in a program, and the likely cause, from what its compiler and runtime printed.

mod place;
mod signs;

use std::cmp::Reverse;

use self::place::line_in;
use self::signs::{IN_REPORTS, IN_WARNINGS};
use crate::words::{Phrase, Say, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Index,
    NoReturn,
    Recursion,
    LargeLocal,
    EndOfInput,
    WaitsForEnter,
    VoidMain,
    ExitCode,
    Division,
    Overflow,
    Pointer,
    NoValue,
    Format,
    BadNumber,
    MissingKey,
    UnknownName,
    MissingFile,
    Assertion,
    StrayText,
}

impl Say for Cause {
    fn to_phrase(&self) -> Phrase {
        phrase!("likely-cause", cause = format!("{self:?}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The line of the source, from 1.
    pub line: Option<usize>,
    pub cause: Option<Cause>,
}

/// What is known of a program, and of its run on the input that it fails.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub source: &'a str,
    /// The name by which the compiler knows the source.
    pub name: &'a str,
    /// It had printed the whole right answer.
    pub was_right: bool,
    /// The code that it ended with, if that is not 0.
    pub exit_code: Option<i32>,
}

impl Program<'_> {
    /// What a traceback or a sanitizer's report shows.
    pub fn in_report(self, report: &str) -> Option<Finding> {
        let lines: Vec<_> = report.lines().collect();
        let sign = IN_REPORTS.iter().find_map(|&(sign, cause)| {
            Some((lines.iter().position(|line| line.contains(sign))?, cause))
        });
        let (line, cause) = match sign {
            Some((_, Cause::Recursion)) => match place::most_frequent(&lines, self.name) {
                // The stack ran out with hardly a call on it.
                Some((line, 1)) if report.contains("Sanitizer") => (Some(line), Cause::LargeLocal),
                found => (found.map(|(line, _)| line), Cause::Recursion),
            },
            Some((at, cause)) => (place::of_error(&lines, at, self.name), cause),
            None => {
                let line = place::innermost(&lines, self.name)?;
                return Some(Finding { line: Some(line), cause: None });
            }
        };
        let is_after_answer = cause == Cause::EndOfInput && self.was_right;
        Some(Finding {
            line,
            cause: Some(if is_after_answer { Cause::WaitsForEnter } else { cause }),
        })
    }

    /// The gravest of the compiler's warnings.
    pub fn in_warnings(self, warnings: &str) -> Option<Finding> {
        let applies =
            |&&(_, cause): &&(_, Cause)| cause != Cause::VoidMain || self.exit_code.is_some();
        IN_WARNINGS.iter().filter(applies).find_map(|&(sign, cause)| {
            let is_shown = |line: &&str| {
                // `scanf` surely fails only if it wants an address, and is given none.
                let lacks_address =
                    |(wanted, given): (&str, &str)| wanted.contains('*') && !given.contains('*');
                line.split_once(sign)
                    .is_some_and(|parts| cause != Cause::Format || lacks_address(parts))
            };
            let mut warned = warnings.lines().filter(is_shown);
            let line = warned.find_map(|line| line_in(line, self.name))?;
            Some(Finding { line: Some(line), cause: Some(cause) })
        })
    }

    /// The statement that ends a program with an error code though its answer was right.
    pub fn in_exit_code(self) -> Option<Finding> {
        let code = self.exit_code.filter(|_| self.was_right)?;
        let statements =
            [format!("return{code};"), format!("exit({code})"), format!("halt({code})")];
        let ends_so = |line: &str| {
            let line = line.to_ascii_lowercase().replace([' ', '\t'], "");
            statements.iter().any(|statement| line.contains(statement))
        };
        let lines: Vec<_> =
            (1..).zip(self.source.lines()).filter(|(_, line)| ends_so(line)).collect();
        let &(line, _) = lines.first()?;
        Some(Finding { line: (lines.len() == 1).then_some(line), cause: Some(Cause::ExitCode) })
    }

    /// The one line that has, in quotes, the words that start this line of the output.
    pub fn in_output(self, printed: &str) -> Option<Finding> {
        let is_printed = |text: &&str| {
            let is_right = ["Yes", "No", "Puzzle"].contains(text);
            text.chars().count() > 1
                && text.contains(char::is_alphabetic)
                && !is_right
                && printed.starts_with(text)
        };
        let longest = |line: &str| {
            let quoted = line.split(['"', '\'']).skip(1).step_by(2);
            // A text may go on with an escape, or with a place for a value.
            let starts = quoted.filter_map(|text| text.split(['\\', '%', '{']).next());
            starts.map(str::trim).filter(is_printed).map(str::len).max()
        };
        let is_code =
            |line: &str| !["//", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
        let lines = (1..).zip(self.source.lines()).filter(|(_, line)| is_code(line));
        let found = lines.filter_map(|(number, line)| Some((Reverse(longest(line)?), number)));
        let found: Vec<_> = found.collect();
        let &(length, line) = found.iter().min()?;
        let is_the_only = found.iter().filter(|other| other.0 == length).count() == 1;
        is_the_only.then_some(Finding { line: Some(line), cause: Some(Cause::StrayText) })
    }
}
