//! Whose work each file is.

use std::collections::BTreeMap;
use std::path::Path;

use crate::contest::judge::printable;

use super::found::{Found, Kind, without_txt};
use crate::words::{Phrase, commas, phrase};

/// More than this are a library or a whole course, and would take too long to judge.
pub const MOST_PROGRAMS: usize = 10;
const MOST_NAMED: usize = 5;

pub struct Pupil {
    /// There is none if each program has a row of its own.
    pub name: Option<String>,
    pub(super) work: Vec<Found>,
}

impl Pupil {
    /// The programs, the least deep first.
    pub fn programs(&self) -> Vec<&Found> {
        let mut programs: Vec<_> =
            self.work.iter().filter(|file| matches!(file.kind, Kind::Program(..))).collect();
        programs.sort_by_key(|file| file.parts.len());
        programs
    }

    /// What could not be opened, each with its reason.
    pub fn closed(&self) -> impl Iterator<Item = Phrase> {
        self.work.iter().filter_map(Found::why_closed).take(MOST_NAMED)
    }

    /// Why there is nothing to judge.
    pub fn lack(&self) -> Phrase {
        let others = self.work.iter().filter(|file| matches!(file.kind, Kind::Other));
        let others: Vec<_> = others.filter_map(|file| file.parts.last().cloned()).collect();
        self.closed().next().unwrap_or_else(|| match others.is_empty() {
            true => phrase!("pupil-sent-nothing"),
            false => phrase!("pupil-sent-no-program", files = some_of(others)),
        })
    }
}

impl Found {
    pub fn why_closed(&self) -> Option<Phrase> {
        let Kind::Closed(error) = &self.kind else { return None };
        Some(phrase!("cannot-read", file = printable(&self.name()), error))
    }
}

/// The first few of some names.
pub fn some_of(names: Vec<String>) -> Phrase {
    let more = (names.len() > MOST_NAMED).then(|| "…".to_owned());
    commas(names.iter().take(MOST_NAMED).map(|name| printable(name)).chain(more))
}

/// Takes off the one folder that holds a whole class, as a zip of a folder has it. Among several zips, one
/// may be a pupil's, so there the folder must have the zip's name, or Moodle's folders in it.
pub fn unwrap_class(files: &mut Vec<Found>, zip: &Path, is_only_zip: bool) {
    let Some(top) = files.first().map(|file| file.parts[0].clone()) else { return };
    let inner = || files.iter().filter_map(|file| file.parts.get(1));
    let is_class = (is_only_zip && from_moodle(&top).is_none())
        || zip.file_stem().is_some_and(|stem| *stem == *top)
        || inner().any(|name| from_moodle(name).is_some());
    if is_class && inner().next().is_some() && files.iter().all(|file| file.parts[0] == top) {
        files.retain(|file| file.parts.len() > 1);
        files.iter_mut().for_each(|file| _ = file.parts.remove(0));
    }
}

/// The pupils, in the order of their names. Namesakes are told apart by their numbers in Moodle.
pub fn of(files: Vec<Found>) -> Vec<Pupil> {
    let mut pupils = BTreeMap::<String, BTreeMap<String, Vec<Found>>>::new();
    for file in files {
        let (name, number) = owner(&file);
        pupils.entry(name).or_default().entry(number).or_default().push(file);
    }
    let namesakes = |(name, numbered): (String, BTreeMap<String, _>)| {
        let is_alone = numbered.len() == 1;
        numbered.into_iter().map(move |(number, work)| Pupil {
            name: Some(if is_alone || number.is_empty() {
                name.clone()
            } else {
                format!("{name} ({number})")
            }),
            work,
        })
    };
    let mut pupils: Vec<_> = pupils.into_iter().flat_map(namesakes).collect();
    pupils.sort_by_cached_key(|pupil| pupil.name.as_deref().map(alphabetical));
    pupils
}

/// A key for the order of a register. In Unicode, four Ukrainian letters come after «я».
fn alphabetical(name: &str) -> Vec<(char, u8)> {
    let place = |letter| match letter {
        'ґ' => ('г', 1),
        'є' => ('е', 1),
        'і' => ('и', 1),
        'ї' => ('и', 2),
        other => (other, 0),
    };
    name.to_lowercase().chars().map(place).collect()
}

fn owner(file: &Found) -> (String, String) {
    let top = &file.parts[0];
    let is_file = file.parts.len() == 1 && matches!(file.kind, Kind::Program(..) | Kind::Other);
    let (name, number) = from_moodle(top).unwrap_or_else(|| {
        let has_ending = is_file || super::unzip::is_zip(top);
        let with_ending =
            if matches!(file.kind, Kind::Program(..)) { without_txt(top) } else { top };
        (with_ending.rsplit_once('.').filter(|_| has_ending).map_or(top, |(stem, _)| stem), "")
    });
    (name.into(), number.into())
}

/// The name and the number in `Name_123_assignsubmission_file_`.
fn from_moodle(name: &str) -> Option<(&str, &str)> {
    let (name, number) = name.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    (!name.is_empty()).then_some((name, number))
}
