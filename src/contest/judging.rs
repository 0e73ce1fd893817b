//! Real programs on one suite of tests under one set of conditions, as `stress` and `rank` both need.

use std::ffi::OsString;

use super::case::Case;
use super::judge::Verdict;
use super::plan::Suite;
use super::runner::{Files, Limits, NotRun, Program, Runner, Sandbox, Source};
use super::trial::{self, Attempt, Record, Until};
use super::{Error, Observer, Problem, Rules};
use crate::words::{Phrase, phrase};

pub struct Conditions {
    pub limits: Limits,
    /// The only names of the input and the output, if the usual ones are not to count.
    pub files: Option<[String; 2]>,
    pub sandbox: Option<Sandbox>,
}

impl Conditions {
    fn files(&self, problem: Problem) -> Files {
        match &self.files {
            Some([input, output]) => Files::only(input, output),
            None => Files::usual(problem.name()),
        }
    }
}

pub struct Judging<'a> {
    runner: Runner<'a>,
    pub suite: &'a Suite,
    conditions: &'a Conditions,
}

impl<'a> Judging<'a> {
    pub fn new(suite: &'a Suite, conditions: &'a Conditions, observer: &'a dyn Observer) -> Self {
        Self { runner: Runner::new(conditions.sandbox.as_ref(), observer), suite, conditions }
    }

    pub fn compile(&self, source: &Source) -> Result<Program<'_>, NotRun> {
        let files = self.conditions.files(self.suite.problem());
        Program::compiled(&self.runner, source, files, self.conditions.limits)
    }

    pub fn command(&self, words: &[OsString]) -> Result<Program<'_>, Error> {
        Program::typed(&self.runner, words, self.conditions.files(self.suite.problem()))
    }

    /// Runs it on the suite, and tells `progress` of each test.
    pub fn run(
        &self,
        program: &Program<'_>,
        until: Until,
        progress: &dyn Fn(Phrase),
    ) -> Result<Record, NotRun> {
        let count = self.suite.count();
        let tests = (1_usize..).zip(self.suite.tests()).map(|(number, test)| {
            progress(phrase!("running-test", number, count, test = test.name));
            test
        });
        let limits = self.conditions.limits;
        let record = trial::judge(tests, limits, until, |test, limits| {
            attempt(program, &test.case, limits)
        })?;
        if record.verdict() == Some(Verdict::RunTimeError)
            && record.right() == 0
            && let Some(trouble) = program.trouble_of_machine(limits)?
        {
            return Err(NotRun::Unable(trouble));
        }
        Ok(record)
    }

    /// Whether it answers the other problem's examples, which shows that it was written for that one.
    pub fn solves_the_other(&self, program: &Program<'_>) -> Result<bool, Error> {
        let other = self.suite.problem().other();
        let program = program.with_files(self.conditions.files(other))?;
        // A slow solution is still a solution.
        let Limits { time, mebibytes, .. } = self.conditions.limits;
        let limits = Limits::new(3 * time, mebibytes.max(128));
        for sample in other.samples() {
            if attempt(&program, &sample, limits)?.fault.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub fn attempt(program: &Program<'_>, case: &Case, limits: Limits) -> Result<Attempt, Error> {
    let run = program.run(&case.input(), limits)?;
    let (fault, answer_file) = match run.answer {
        Ok(answer) => (case.judge(&answer.text), answer.file),
        Err(fault) => (Some(fault), None),
    };
    Ok(Attempt { fault, usage: run.usage, answer_file })
}
