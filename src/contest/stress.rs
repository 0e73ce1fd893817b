//! One program on the tests, up to its first mistake, which is then explained.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use super::explain::Explanation;
use super::judge::{Fault, printable};
use super::judging::{Conditions, Judging};
use super::plan::Suite;
use super::runner::{NotRun, Source, SourceLanguage, project};
use super::trial::{Record, Until};
use super::{Error, Observer};
use crate::words::{Phrase, any_of, phrase};

pub enum Subject {
    Source(PathBuf),
    /// A program that is ready to run, and its arguments.
    Command(Vec<OsString>),
}

pub struct Request {
    pub subject: Subject,
    pub suite: Suite,
    /// The suite is one input of the user's own, which is explained as it is.
    pub is_own_input: bool,
    pub conditions: Conditions,
}

pub enum Outcome {
    NotCompiled(Fault),
    Ran(Box<Report>),
}

pub struct Report {
    pub record: Record,
    pub notes: Vec<Phrase>,
    /// There is one unless the program is accepted.
    pub explanation: Option<Explanation>,
    pub solves_the_other: bool,
}

pub fn run(request: &Request, observer: &dyn Observer) -> Result<Outcome, Error> {
    match report(request, observer) {
        Ok(report) => Ok(Outcome::Ran(Box::new(report))),
        Err(NotRun::Rejected(fault)) => Ok(Outcome::NotCompiled(fault)),
        Err(NotRun::Unable(reason)) => Err(Error::Failed(reason)),
        Err(NotRun::Error(error)) => Err(error),
    }
}

fn report(request: &Request, observer: &dyn Observer) -> Result<Report, NotRun> {
    let judging = Judging::new(&request.suite, &request.conditions, observer);
    let program = match &request.subject {
        Subject::Command(words) => judging.command(words)?,
        Subject::Source(path) => {
            observer.progress(phrase!("compiling"));
            judging
                .compile(&project::with_files_beside(Source::read(path, language(path)?)?, path))?
        }
    };
    let record = judging.run(&program, Until::FirstMistake, &|doing| observer.progress(doing))?;
    let notes = program.notes().into_iter().chain(record.answer_note()).collect();
    let Some((failure, limits)) = record.failure_to_explain() else {
        return Ok(Report { record, notes, explanation: None, solves_the_other: false });
    };

    let (verdict, test) = (failure.fault.verdict, &failure.test);
    observer.progress(phrase!("looking-for-cause", verdict, test));
    let mut explanation = Explanation::of(failure);
    let mut solves_the_other = false;
    if !request.is_own_input {
        explanation = explanation.shrunk(&program, limits)?;
        let is_source = matches!(request.subject, Subject::Source(_));
        solves_the_other =
            is_source && record.right() == 0 && judging.solves_the_other(&program)?;
    }
    // No line is at fault in a program that was given another problem's input.
    if !solves_the_other {
        explanation = explanation.diagnosed(&program, failure, limits)?;
    }
    Ok(Report { record, notes, explanation: Some(explanation), solves_the_other })
}

fn language(path: &Path) -> Result<&'static SourceLanguage, Error> {
    let file = printable(&path.to_string_lossy());
    let endings = any_of(SourceLanguage::endings());
    SourceLanguage::of(path).ok_or_else(|| Error::Failed(phrase!("unknown-ending", file, endings)))
}
