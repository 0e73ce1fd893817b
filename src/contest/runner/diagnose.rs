//! Looking for the line at fault in a program that has failed. The verdict stays that of the judge's build.

use std::time::Duration;

use super::compile::Build;
use super::process::Launch;
use super::sandbox::Purpose;
use super::{Limits, NotRun, Program, crash};
use crate::contest::Error;
use crate::contest::case::Case;
use crate::contest::cause::{self, Cause, Finding};
use crate::contest::judge::{Fault, Verdict, printable};
use crate::words::{Phrase, Say, phrase};

/// A build with checks runs slowly, and its shadow memory is large.
const CHECKED_SECONDS: u64 = 5;
const CHECKED_MEBIBYTES: u64 = 1024;
const SMALL_STACK_MEBIBYTES: u64 = 8;

/// A shrunk input has few puzzles. More than these would take too long to try one by one.
const MOST_PARTS: usize = 4;

impl Program<'_> {
    /// The lines to add to the reason for a fault on this input. There are none if nothing is found.
    /// The `controls` are inputs that it answers rightly.
    pub fn diagnose(
        &self,
        case: &Case,
        fault: &Fault,
        controls: &[Case],
        limits: Limits,
    ) -> Result<Vec<Phrase>, Error> {
        if fault.verdict == Verdict::OutputLimit {
            return Ok(Vec::new());
        }
        // Endless recursion fills the memory before it overflows a large stack, and leaves no traceback.
        let is_full = fault.verdict == Verdict::MemoryLimit;
        let stack_mebibytes = if is_full { SMALL_STACK_MEBIBYTES } else { limits.stack_mebibytes };
        let input = case.input();
        let Launch::Ended(ended) =
            self.run_to_end(&input, Limits { stack_mebibytes, ..limits }, Purpose::Diagnosing)?
        else {
            return Ok(Vec::new());
        };
        let exit_code = ended.status.code().filter(|&code| code != 0);
        let report = String::from_utf8_lossy(&ended.stderr).into_owned();
        let answer = self.folder.answer(ended.stdout);
        let is_answered = answer.is_ok_and(|answer| case.is_answered_in(&answer.text));
        if fault.verdict == Verdict::TimeLimit {
            let hangs = is_answered && !ended.status.success();
            return Ok(Vec::from_iter(hangs.then(|| phrase!("right-but-endless"))));
        }
        let was_right = is_answered && fault.verdict == Verdict::RunTimeError;
        let mut lines = Vec::from_iter(was_right.then(|| phrase!("right-before-crash")));
        if self.answers_each_part(case, limits)? {
            lines.push(phrase!("right-one-by-one"));
        }
        if let Some((tight, slices)) = case.without_empty_slices()
            && self.answers(&tight, limits)?
        {
            lines.push(phrase!("right-in-a-tight-box", slices));
        }
        let Some(build @ Build { source, .. }) = self.build.as_deref() else { return Ok(lines) };

        let known = cause::Program {
            source: &source.text,
            name: source.language.copy,
            was_right,
            exit_code,
        };
        let mut finding = fault.stray_line.as_ref().and_then(|line| known.in_output(line));
        if finding.is_none() {
            // A crash shows its own place. What comes with a wrong answer may have nothing to do with it.
            let controls = if fault.verdict == Verdict::WrongAnswer { controls } else { &[] };
            finding = match source.language.checks {
                [] => self.unless_in_controls(known.in_report(&report), known, controls, limits)?,
                _ => self.find_with_checks(build, known, case, controls, limits)?,
            };
        }
        if let Some(Finding { line, cause }) = finding.or_else(|| known.in_exit_code()) {
            // In a project, the line may only call the one at fault.
            let line = line.filter(|_| source.helpers.is_empty());
            let text =
                line.and_then(|line| Some((line, source.text.lines().nth(line.checked_sub(1)?)?)));
            lines.extend(text.map(|(line, text)| {
                phrase!(
                    "line-at-fault",
                    file = printable(&source.name),
                    line,
                    text = crash::safe_line(text.trim())
                )
            }));
            lines.extend(cause.map(|cause| cause.to_phrase()));
        }
        Ok(lines)
    }

    /// Whether the input has several puzzles, and each of them alone is answered rightly.
    fn answers_each_part(&self, case: &Case, limits: Limits) -> Result<bool, Error> {
        let parts = case.parts();
        if !(1..=MOST_PARTS).contains(&parts.len()) {
            return Ok(false);
        }
        for part in parts {
            if !self.answers(&part, limits)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn answers(&self, case: &Case, limits: Limits) -> Result<bool, Error> {
        let answer = self.run(&case.input(), limits)?.answer;
        Ok(answer.is_ok_and(|answer| case.judge(&answer.text).is_none()))
    }

    /// What its run on this input reports.
    fn find(
        &self,
        known: cause::Program<'_>,
        case: &Case,
        limits: Limits,
    ) -> Result<Option<Finding>, Error> {
        let ended = self.run_to_end(&case.input(), limits, Purpose::Diagnosing)?.ended();
        // Pascal reports on standard output.
        let report = ended.map(|ended| [&ended.stderr[..], b"\n", &ended.stdout].concat());
        Ok(report.and_then(|report| known.in_report(&String::from_utf8_lossy(&report))))
    }

    /// The finding, unless it comes with a right answer too.
    fn unless_in_controls(
        &self,
        finding: Option<Finding>,
        known: cause::Program<'_>,
        controls: &[Case],
        limits: Limits,
    ) -> Result<Option<Finding>, Error> {
        for control in controls.iter().take_while(|_| finding.is_some()) {
            if self.find(known, control, limits)? == finding {
                return Ok(None);
            }
        }
        Ok(finding)
    }

    /// Builds it again with the best checks that its compiler has, and then with warnings.
    fn find_with_checks(
        &self,
        build: &Build,
        known: cause::Program<'_>,
        case: &Case,
        controls: &[Case],
        limits: Limits,
    ) -> Result<Option<Finding>, Error> {
        let time = Duration::from_secs(CHECKED_SECONDS);
        let limits = Limits {
            stack_mebibytes: limits.stack_mebibytes,
            ..Limits::new(time, limits.mebibytes + CHECKED_MEBIBYTES)
        };
        let again = |flags| match build.toolchain.build(self.runner, &build.source, flags) {
            Ok(again) => Ok(again.filter(|again| again.words.is_some())),
            Err(NotRun::Error(error)) => Err(error),
            Err(_) => Ok(None),
        };
        for check in build.source.language.checks {
            let Some(checked) = again(check.flags)? else { continue };
            let checked = Self::built(self.runner, checked, self.folder.files().clone(), limits)?;
            let found = checked.unless_in_controls(
                checked.find(known, case, limits)?,
                known,
                controls,
                limits,
            )?;
            // A bad pointer has many causes, and a warning may name the one.
            if found
                .is_some_and(|found| found.line.is_some() && found.cause != Some(Cause::Pointer))
            {
                return Ok(found);
            }
            let warnings = again(check.warnings)?.map(|build| build.said()).unwrap_or_default();
            let warned = known.in_warnings(&String::from_utf8_lossy(&warnings));
            let agrees = |warned: &Finding| {
                found.and_then(|found| found.line).is_none_or(|line| warned.line == Some(line))
            };
            return Ok(warned.filter(agrees).or(found));
        }
        Ok(None)
    }
}
