//! Marking a class: a row for each pupil, with a letter if that is asked for.

mod letter;
mod row;
mod workbook;

use std::cmp::Reverse;

pub use self::letter::Letter;
use self::row::Outcome;
pub use self::row::{Row, RowJson, by_points};
pub use self::workbook::workbook;
use super::class::{Class, Found, MOST_PROGRAMS, Pupil};
use super::judge::printable;
use super::judging::{Conditions, Judging};
use super::plan::Suite;
use super::plan::groups::FULL_MARKS;
use super::runner::{NotRun, Program};
use super::trial::Until;
use super::{Error, Observer, Rules};
use crate::words::{Phrase, phrase};

pub struct Request {
    pub class: Class,
    pub suite: Suite,
    pub conditions: Conditions,
    pub wants_letters: bool,
}

pub struct Marks {
    /// Those that passed most tests come first.
    pub rows: Vec<Row>,
    pub letters: Vec<Letter>,
    /// Why the marking ended early, if it did. The rows are then those that were done.
    pub error: Option<Error>,
}

pub fn run(request: &Request, observer: &dyn Observer) -> Marks {
    let judging = Judging::new(&request.suite, &request.conditions, observer);
    let mut marks = Marks { rows: Vec::new(), letters: Vec::new(), error: None };
    let count = request.class.pupils.len();
    let mut mark = |(number, pupil): (usize, &Pupil)| {
        let progress = |doing| observer.progress(phrase!("marking-row", number, count, doing));
        let (row, program) = Marker { judging: &judging, pupil, progress: &progress }.best()?;
        if request.wants_letters {
            marks.letters.push(Letter::new(request.suite.problem(), &row, program.as_ref())?);
        }
        marks.rows.push(row);
        Ok(())
    };
    marks.error = (1..).zip(&request.class.pupils).try_for_each(&mut mark).err();
    marks.rows.sort_by_key(|row| Reverse(row.score()));
    marks
}

/// A row, with its program if that compiled.
type Judged<'a> = (Row, Option<Program<'a>>);

/// Marks one pupil.
struct Marker<'a> {
    judging: &'a Judging<'a>,
    pupil: &'a Pupil,
    progress: &'a dyn Fn(Phrase),
}

impl<'a> Marker<'a> {
    /// The row of the pupil's best program.
    fn best(&self) -> Result<Judged<'a>, Error> {
        let programs = self.pupil.programs();
        let mut best: Option<Judged<'a>> = None;
        for file in programs.iter().take(MOST_PROGRAMS) {
            let judged = self.judge(file)?;
            let is_perfect = judged.0.points() == FULL_MARKS && judged.0.reason().is_none();
            if best.as_ref().is_none_or(|best| judged.0.merit() > best.0.merit()) {
                best = Some(judged);
            }
            if is_perfect {
                break;
            }
        }
        let Some((mut row, program)) = best else {
            return Ok((self.row(None, Outcome::NoProgram(self.pupil.lack())), None));
        };
        row.notes.extend(self.pupil.closed());
        if programs.len() > MOST_PROGRAMS {
            row.notes.push(phrase!("pupil-has-many", most = MOST_PROGRAMS, count = programs.len()));
        } else if programs.len() > 1 {
            row.notes.push(phrase!("pupil-has-several", count = programs.len()));
        }
        Ok((row, program))
    }

    fn judge(&self, file: &Found) -> Result<Judged<'a>, Error> {
        let outcome = match self.run(file) {
            Ok(judged) => return Ok(judged),
            Err(NotRun::Rejected(fault)) => Outcome::Rejected(fault),
            Err(NotRun::Unable(reason)) => Outcome::NotJudged(reason),
            Err(NotRun::Error(error)) => return Err(error),
        };
        Ok((self.row(Some(file.name()), outcome), None))
    }

    fn run(&self, file: &Found) -> Result<Judged<'a>, NotRun> {
        let name = printable(self.pupil.name.as_ref().unwrap_or(&file.name()));
        let progress = |message| (self.progress)(phrase!("located", place = name, message));
        progress(phrase!("compiling"));
        let program = self.judging.compile(&file.source().expect("it is a program")?)?;
        let until = if self.pupil.name.is_some() { Until::PointsAreKnown } else { Until::LastTest };
        let record = self.judging.run(&program, until, &progress)?;
        if record.right() == 0 && self.judging.solves_the_other(&program)? {
            let other = self.judging.suite.problem().other();
            return Ok((self.row(Some(file.name()), Outcome::OtherProblem(other)), None));
        }
        let notes = program.dialect_note().into_iter().chain(record.answer_note()).collect();
        let row = self.row(Some(file.name()), Outcome::Ran(Box::new(record)));
        Ok((Row { notes, ..row }, Some(program)))
    }

    fn row(&self, program: Option<String>, outcome: Outcome) -> Row {
        Row::new(self.pupil.name.clone(), program, self.judging.suite, outcome)
    }
}
