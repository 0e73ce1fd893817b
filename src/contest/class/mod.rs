//! Who is in a class, and what each has handed in. It is settled before any program is judged.

mod item;
mod names;
mod owner;
mod programs;
mod pupils;
mod work;
mod zip;

use std::path::{Path, PathBuf};

use self::item::Item;
pub(super) use self::names::{alphabetical, numbered};
pub use self::owner::NamePattern;
pub use self::work::{Candidate, Work};
use super::Error;
use super::judge::printable;
use super::runner::SourceLanguage;
use crate::words::{Phrase, Say, any_of, commas, lines, phrase};

const MOST_ROWS: usize = 10_000;
const MOST_NAMED: usize = 5;

pub struct Places {
    /// The folders, zips and files that the coach has named.
    pub paths: Vec<PathBuf>,
    /// What this run writes, which is nobody's work.
    pub ours: Vec<PathBuf>,
}

impl Places {
    fn is_ours(&self, path: &Path) -> bool {
        // Comparing opens both, and opening a pipe could wait for ever.
        (path.is_dir() || path.is_file())
            && self.ours.iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false))
    }
}

pub struct Class {
    /// In the order of their names.
    pub pupils: Vec<Pupil>,
    /// What the coach should know before any program is judged.
    pub notes: Vec<Phrase>,
}

pub struct Pupil {
    /// There is none if each source has a row of its own.
    pub name: Option<String>,
    items: Vec<Item>,
}

impl Pupil {
    /// Reads the pupil's files. A class is not held in memory all at once.
    pub fn work(&self) -> Work {
        Work::open(&self.items)
    }

    /// The path of its source, if it stands for one.
    pub(super) fn source_path(&self) -> Option<String> {
        self.name.is_none().then(|| self.items[0].path())
    }
}

impl Class {
    pub fn of_pupils(places: &Places, pattern: Option<&NamePattern>) -> Result<Self, Error> {
        pupils::find(places, pattern)?.checked()
    }

    pub fn of_programs(places: &Places) -> Result<Self, Error> {
        programs::find(places)?.checked()
    }

    fn checked(self) -> Result<Self, Error> {
        if self.pupils.is_empty() {
            let nothing = phrase!("rank-nothing", endings = any_of(SourceLanguage::endings()));
            return Err(Error::Failed(lines([nothing].into_iter().chain(self.notes))));
        }
        if self.pupils.len() > MOST_ROWS { Err(too_many()) } else { Ok(self) }
    }
}

/// The first few of some names.
fn some_of(names: Vec<String>) -> Phrase {
    let more = (names.len() > MOST_NAMED).then(|| "…".to_owned());
    commas(names.iter().take(MOST_NAMED).map(|name| printable(name)).chain(more))
}

fn too_many() -> Error {
    Error::Failed(phrase!("rank-too-many", most = MOST_ROWS))
}

fn unreadable(path: &Path, error: impl Say) -> Error {
    Error::Failed(phrase!("cannot-read", file = printable(&path.to_string_lossy()), error))
}
