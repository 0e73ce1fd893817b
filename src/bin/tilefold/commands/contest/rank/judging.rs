//! Judging one program after another under the same conditions.

use indicatif::ProgressBar;
use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::judge::printable;
use tilefold::internal::contest::plan::Test;
use tilefold::internal::contest::plan::groups::{self, FULL_MARKS};

use super::found::Found;
use super::pupils::{MOST_PROGRAMS, Pupil};
use super::row::{Outcome, Row, solves};
use crate::commands::contest::progress;
use crate::commands::contest::trial::{self, Until};
use crate::language::{Phrase, phrase};
use crate::output::console::Stop;
use crate::runner::{Files, Limits, NotBuilt, Program, Runner};

pub struct Judging<'a, T> {
    pub runner: &'a Runner,
    pub problem: Problem,
    pub limits: Limits,
    pub files: &'a Files,
    /// The files of the other problem.
    pub other_files: &'a Files,
    pub tests: T,
    /// How many tests there are.
    pub count: usize,
    pub bar: ProgressBar,
    /// The first program that this machine could not judge, with the reason.
    pub unjudged: Option<Phrase>,
}

/// A row, with its program if that compiled.
pub type Judged<'a> = (Row, Option<Program<'a>>);

impl<'a, T: Iterator<Item = Test> + Clone> Judging<'a, T> {
    /// The row of the pupil's best program.
    pub fn pupil(&mut self, pupil: &Pupil) -> Result<Judged<'a>, Stop> {
        let programs = pupil.programs();
        let start = self.bar.position();
        let mut best: Option<Judged<'a>> = None;
        for file in programs.iter().take(MOST_PROGRAMS) {
            self.bar.set_position(start);
            let judged = self.program(file, Some(&pupil.name))?;
            let is_perfect = judged.0.points() == FULL_MARKS && judged.0.summary().is_none();
            if best.as_ref().is_none_or(|best| judged.0.merit() > best.0.merit()) {
                best = Some(judged);
            }
            if is_perfect {
                break;
            }
        }
        let Some((mut row, program)) = best else {
            return Ok((self.row(Some(&pupil.name), None, Outcome::NoProgram(pupil.lack())), None));
        };
        row.notes.extend(pupil.closed());
        if programs.len() > MOST_PROGRAMS {
            row.notes.push(phrase!("pupil-has-many", most = MOST_PROGRAMS, count = programs.len()));
        } else if programs.len() > 1 {
            row.notes.push(phrase!("pupil-has-several", count = programs.len()));
        }
        Ok((row, program))
    }

    pub fn program(&mut self, file: &Found, pupil: Option<&str>) -> Result<Judged<'a>, Stop> {
        let name = file.name();
        self.bar.set_prefix(printable(pupil.unwrap_or(&name)) + " ");
        self.bar.set_message("");
        let source = file.source().expect("it is a program");
        let mut notes = Vec::new();
        let (outcome, program) = match source
            .and_then(|source| Program::compiled(self.runner, &source, self.files, self.limits))
        {
            Ok(program) => (self.run(&program, pupil.is_some(), &mut notes)?, Some(program)),
            Err(NotBuilt::Rejected(fault)) => (Outcome::Rejected(fault), None),
            Err(NotBuilt::Unable(reason)) => (Outcome::NotJudged(reason), None),
            Err(NotBuilt::Stopped(stop)) => return Err(stop),
        };
        if let Outcome::NotJudged(reason) = &outcome {
            self.unjudged.get_or_insert(phrase!(
                "rank-not-all",
                program = printable(&name),
                reason
            ));
        }
        Ok((Row { notes, ..self.row(pupil, Some(name), outcome) }, program))
    }

    fn run(
        &self,
        program: &Program<'a>,
        is_pupils: bool,
        notes: &mut Vec<Phrase>,
    ) -> Result<Outcome, Stop> {
        let until = if is_pupils { Until::PointsAreKnown } else { Until::LastTest };
        let record = trial::judge(
            program,
            progress::shown(self.tests.clone(), &self.bar),
            self.limits,
            until,
        )?;
        if let Some(trouble) = record.trouble {
            return Ok(Outcome::NotJudged(trouble));
        }
        let other = self.problem.other();
        if record.right == 0 && trial::solves(program, other, self.other_files, self.limits)? {
            // Programs that read the rows of a plain `rank` know no such verdict, so they get a note.
            match is_pupils {
                true => return Ok(Outcome::OtherProblem(other)),
                false => notes.push(solves(other)),
            }
        }
        notes.extend(program.dialect_note().into_iter().chain(record.answer_note()));
        Ok(Outcome::Ran(Box::new(record), self.limits))
    }

    fn row(&self, pupil: Option<&str>, program: Option<String>, outcome: Outcome) -> Row {
        let mut marks = groups::marks(self.tests.clone().map(|test| test.group));
        if let Outcome::Ran(record, _) = &outcome {
            for mark in &mut marks {
                mark.passed = record.passed_in.iter().filter(|&&group| group == mark.group).count();
            }
        }
        Row {
            pupil: pupil.map(String::from),
            program,
            tests: self.count,
            marks,
            outcome,
            notes: Vec::new(),
        }
    }
}
