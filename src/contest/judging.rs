//! Real programs on one suite of tests under one set of conditions, as `stress` and `rank` both need.

use std::ffi::OsString;

use super::case::Case;
use super::judge::Verdict;
use super::plan::Suite;
use super::runner::{Files, Limits, NotRun, Program, Runner, Sandbox, Source, lack_of_room};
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
            progress(phrase!("running-test", number, count, test));
            test
        });
        let limits = self.conditions.limits;
        let record = trial::judge(tests, limits, until, |test, limits| {
            attempt(program, &test.case, limits)
        })?;
        let trouble = match record.verdict() {
            Some(Verdict::RunTimeError) if record.right() == 0 => self.trouble(program)?,
            Some(Verdict::RunTimeError | Verdict::WrongAnswer) => lack_of_room(),
            _ => None,
        };
        trouble.map_or(Ok(record), |trouble| Err(NotRun::Unable(trouble)))
    }

    /// Whether it answers a problem's examples, which shows that it was written for that problem.
    fn solves(&self, program: &Program<'_>, problem: Problem) -> Result<bool, Error> {
        let program = program.with_files(self.conditions.files(problem))?;
        // A slow solution is still a solution.
        let Limits { time, mebibytes, .. } = self.conditions.limits;
        let limits = Limits::new(3 * time, mebibytes.max(128));
        for sample in problem.samples() {
            if attempt(&program, &sample, limits)?.fault.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it answers this problem's examples, or else this machine keeps it from showing that.
    pub fn may_solve(&self, program: &Program<'_>) -> Result<bool, Error> {
        Ok(self.solves(program, self.suite.problem())? || self.trouble(program)?.is_some())
    }

    fn trouble(&self, program: &Program<'_>) -> Result<Option<Phrase>, Error> {
        match lack_of_room() {
            None => program.trouble_of_machine(self.conditions.limits),
            lack => Ok(lack),
        }
    }

    pub fn solves_the_other(&self, program: &Program<'_>) -> Result<bool, Error> {
        self.solves(program, self.suite.problem().other())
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
