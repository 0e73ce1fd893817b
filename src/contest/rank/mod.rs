//! Marking a class: a row for each pupil, with a letter if that is asked for.

mod choice;
mod copies;
mod letter;
mod row;
mod workbook;

use std::cmp::Reverse;

use self::choice::Marker;
pub use self::letter::{Letter, letter_names};
pub use self::row::{Names, Row, RowJson, by_points};
pub use self::workbook::workbook;
use super::class::{Class, Pupil};
use super::judge::printable;
use super::judging::{Conditions, Judging};
use super::plan::Suite;
use super::{Error, Observer};
use crate::words::{Phrase, phrase};

pub struct Request {
    pub class: Class,
    pub suite: Suite,
    pub conditions: Conditions,
    pub wants_letters: bool,
}

pub struct Marks {
    /// Those that passed most tests come first, and those with no points last.
    pub rows: Vec<Row>,
    /// In the order of the class.
    pub letters: Vec<Letter>,
    /// Why the marking ended early, if it did. The rows are then those that were done.
    pub error: Option<Error>,
}

pub fn run(request: &Request, observer: &dyn Observer) -> Marks {
    let judging = Judging::new(&request.suite, &request.conditions, observer);
    let mut marks = Marks { rows: Vec::new(), letters: Vec::new(), error: None };
    let count = request.class.pupils.len();
    let mut mark = |(number, pupil): (usize, &Pupil)| {
        if observer.wants_to_stop() {
            return Err(Error::Stopped);
        }
        let name = printable(&pupil.name.clone().or(pupil.source_path()).unwrap_or_default());
        let progress =
            |doing| observer.progress(phrase!("marking-row", number, count, name, doing));
        let (row, program) = Marker { judging: &judging, pupil, progress: &progress }.best()?;
        if request.wants_letters {
            marks.letters.push(Letter::new(request.suite.problem(), &row, program.as_ref())?);
        }
        marks.rows.push(row);
        Ok(())
    };
    marks.error = (1..).zip(&request.class.pupils).try_for_each(&mut mark).err();
    copies::find(&mut marks.rows);
    marks.rows.sort_by_key(|row| Reverse((row.points().is_some(), row.score())));
    marks
}

/// Lists the rows that have no points, if there are any.
pub fn to_mark_by_hand(rows: &[Row]) -> Option<Phrase> {
    let names = rows.iter().filter(|row| row.points().is_none()).map(|row| printable(row.name()));
    // A phrase grows deeper with each item of a list, and this one may have thousands.
    let names = Vec::from_iter(names).join(", ");
    (!names.is_empty()).then(|| phrase!("mark-by-hand", names))
}
