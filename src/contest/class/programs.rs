//! A row for each source, whoever wrote it.

use std::io;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::item::{Item, has_ending, normal};
use super::{Class, MOST_ROWS, Places, Pupil, some_of, too_many, unreadable};
use crate::contest::Error;
use crate::contest::judge::printable;
use crate::contest::runner::SourceLanguage;
use crate::words::{Phrase, Say, phrase};

pub fn find(places: &Places) -> Result<Class, Error> {
    let mut class = Class { pupils: Vec::new(), notes: Vec::new() };
    let mut others = Vec::new();
    let is_seen = |entry: &DirEntry| {
        entry.depth() == 0
            || !entry.file_name().as_encoded_bytes().starts_with(b".")
                && !places.is_ours(entry.path())
    };
    for place in &places.paths {
        // If one folder is given, the names leave it out.
        let left_out =
            if places.paths.len() == 1 && place.is_dir() { place } else { Path::new("") };
        let name =
            |path: &Path| normal(&path.strip_prefix(left_out).unwrap_or(path).to_string_lossy());
        let closed = |path: &Path, error: Phrase| {
            phrase!("cannot-read", file = printable(&name(path)), error)
        };
        let walk = WalkDir::new(place).sort_by_file_name().into_iter().filter_entry(is_seen);
        for (count, entry) in walk.enumerate() {
            match entry {
                _ if count > MOST_ROWS => return Err(too_many()),
                Err(error) => {
                    let (path, depth) = (error.path().unwrap_or(place).to_owned(), error.depth());
                    let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    if depth == 0 {
                        return Err(unreadable(place, error));
                    }
                    class.notes.push(closed(&path, error.to_phrase()));
                }
                Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 && place.is_dir() => {
                }
                Ok(entry) if SourceLanguage::of(entry.path()).is_some() => {
                    let item = Item::on_disk(vec![name(entry.path())], entry.path());
                    let own_name = Some(entry.file_name().to_string_lossy().into_owned());
                    class.pupils.push(Pupil { name: None, items: vec![Item { own_name, ..item }] });
                }
                Ok(entry) if entry.path_is_symlink() => {
                    class.notes.push(closed(entry.path(), phrase!("is-linked")))
                }
                Ok(entry) => others.push(name(entry.path())),
            }
        }
    }
    let has_zip = others.iter().any(|name| has_ending(name, "zip"));
    class
        .notes
        .extend((!others.is_empty()).then(|| phrase!("rank-skipped", files = some_of(others))));
    class.notes.extend(has_zip.then(|| phrase!("advise-pupils")));
    Ok(class)
}
