//! What has been handed in, and whose it is.

mod found;
mod pupils;
pub mod unzip;

use std::path::PathBuf;

pub(super) use self::found::Found;
use self::found::{Kind, Search};
pub(super) use self::pupils::MOST_PROGRAMS;
pub use self::pupils::{Pupil, some_of};
use super::Error;
use super::judge::printable;
use super::runner::SourceLanguage;
use crate::words::{Phrase, any_of, phrase};

pub struct Class {
    pub pupils: Vec<Pupil>,
    /// What the coach should know before any program is judged.
    pub notes: Vec<Phrase>,
}

impl Class {
    /// The pupils' work at these places, or else each program by itself. `own_files` are nobody's work.
    pub fn find(
        places: &[PathBuf],
        own_files: &[PathBuf],
        has_pupils: bool,
    ) -> Result<Self, Error> {
        let mut search = Search::new(has_pupils, own_files.to_vec());
        let mut found = Vec::new();
        for place in places {
            // If one folder is given, the names of the programs leave it out.
            let is_named = !has_pupils && (places.len() > 1 || !place.is_dir());
            let name = place.to_string_lossy().trim_end_matches(std::path::is_separator).to_owned();
            search.add_place(place, &Vec::from_iter(is_named.then_some(name)))?;
            if has_pupils && !place.is_dir() {
                pupils::unwrap_class(&mut search.found, place, places.len() == 1);
            }
            found.append(&mut search.found);
        }
        let class = if has_pupils { Self::of_pupils(found) } else { Self::of_programs(found) };
        if class.pupils.is_empty() {
            let nothing = phrase!("rank-nothing", endings = any_of(SourceLanguage::endings()));
            return Err(Error::Failed(crate::words::lines(
                [nothing].into_iter().chain(class.notes),
            )));
        }
        Ok(class)
    }

    fn of_pupils(found: Vec<Found>) -> Self {
        let pupils = pupils::of(found);
        let note = match &pupils[..] {
            [Pupil { name: Some(name), work }] if work.len() > 1 => {
                Some(phrase!("only-one-pupil", name = printable(name)))
            }
            _ => None,
        };
        Self { pupils, notes: Vec::from_iter(note) }
    }

    fn of_programs(found: Vec<Found>) -> Self {
        let mut notes: Vec<_> = found.iter().filter_map(Found::why_closed).collect();
        let others = found.iter().filter(|file| matches!(file.kind, Kind::Other));
        let others: Vec<_> = others.map(Found::name).collect();
        let has_zip = others.iter().any(|name| unzip::is_zip(name));
        notes
            .extend((!others.is_empty()).then(|| phrase!("rank-skipped", files = some_of(others))));
        notes.extend(has_zip.then(|| phrase!("advise-pupils")));
        let programs = found.into_iter().filter(|file| matches!(file.kind, Kind::Program(..)));
        Self {
            pupils: programs.map(|file| Pupil { name: None, work: vec![file] }).collect(),
            notes,
        }
    }
}
