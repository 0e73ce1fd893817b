//! What one pupil has handed in, opened. Every limit here is on one pupil, so that nobody's work can
//! cost another a mark.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use walkdir::WalkDir;

use super::item::{Item, Location, has_ending, parts_of};
use super::some_of;
use super::zip::{Entry, Zip};
use crate::contest::judge::printable;
use crate::contest::runner::project::{self, is_clutter};
use crate::contest::runner::{Source, SourceLanguage};
use crate::words::{Phrase, Say, phrase};

const MOST_SOURCES: usize = 1000;
const MOST_MEBIBYTES_OF_SOURCES: usize = 32;
/// Zips inside zips are unpacked to temporary files.
const MOST_MEBIBYTES_OF_ZIPS: u64 = 512;
const DEEPEST_ZIP: usize = 2;

/// Any of these may hold the answer.
const OTHER_ARCHIVES: &str = "7z rar tar gz tgz bz2 xz jar";
const OTHER_LANGUAGES: &str = "ipynb sb3 asm bas cs d dart go hs jl js kt lua \
    php pl r rb scala swift ts vb";
const MOODLES_TEXT: &str = "onlinetext.html";

#[derive(Default)]
pub struct Work {
    files: Vec<project::File>,
    /// The path of each of the `files`, as it was handed in.
    paths: Vec<String>,
    /// Whatever may hold a program and was not read, each with the reason.
    pub unread: Vec<Phrase>,
    /// The names of the other files.
    pub others: Vec<String>,
    bytes_of_sources: usize,
    bytes_of_zips: u64,
}

/// A file that may be the pupil's answer.
pub struct Candidate<'a> {
    pub path: &'a str,
    pub source: Source,
    /// It has a main program, and no other file imports it.
    pub is_entry_point: bool,
}

impl Work {
    pub(super) fn open(items: &[Item]) -> Self {
        let mut work = Self::default();
        items.iter().for_each(|item| work.add(item, 0));
        work
    }

    /// The files with a main program; or, if none has, every source.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate<'_>> {
        let has_any_main = self.files.iter().any(project::File::has_main);
        let files = self.files.iter().zip(&self.paths);
        files.filter(move |(file, _)| file.has_main() || !has_any_main).filter_map(
            |(file, path)| {
                let is_entry_point = file.has_main() && !file.is_imported(&self.files);
                Some(Candidate { path, source: file.source(&self.files)?, is_entry_point })
            },
        )
    }

    /// Why there is nothing to judge.
    pub fn lack(&self) -> Phrase {
        let names: Vec<_> = self.paths.iter().chain(&self.others).cloned().collect();
        match self.unread.first() {
            Some(reason) => reason.clone(),
            None if names.is_empty() => phrase!("pupil-sent-nothing"),
            None => phrase!("pupil-sent-no-program", files = some_of(names)),
        }
    }

    /// `depth` is the number of the pupil's zips that it is in.
    fn add(&mut self, item: &Item, depth: usize) {
        let added = match &item.location {
            // A link could lead to the coach's own file, or to a classmate's.
            Location::Disk(path) if path.is_symlink() => Err(phrase!("is-linked")),
            Location::Zipped(_, Entry::Link) => Err(phrase!("is-linked")),
            Location::Zipped(_, Entry::Folder) => Ok(()),
            Location::Disk(path) if path.is_dir() => self.add_folder(item, path),
            _ => self.add_file(item, depth),
        };
        if let Err(error) = added {
            self.unread.push(phrase!("cannot-read", file = printable(&item.path()), error));
        }
    }

    fn add_folder(&mut self, item: &Item, folder: &Path) -> Result<(), Phrase> {
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let mut failure = Ok(());
        for entry in walk.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy())) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => {
                    let inner = parts_of(entry.path().strip_prefix(folder).expect("it is inside"));
                    self.add(&Item::on_disk([&item.parts[..], &inner].concat(), entry.path()), 0);
                }
                Err(error) => {
                    failure = Err(error
                        .into_io_error()
                        .map(|error| error.to_phrase())
                        .unwrap_or_default())
                }
            }
        }
        failure
    }

    fn add_file(&mut self, item: &Item, depth: usize) -> Result<(), Phrase> {
        let name = without_txt(item.own_name.as_deref().unwrap_or(item.name()));
        let ends_in = |endings: &str| endings.split(' ').any(|ending| has_ending(name, ending));
        if SourceLanguage::is_code(name.as_ref()) {
            self.add_source(item, name)
        } else if has_ending(name, "zip") {
            self.add_zip(item, depth + 1)
        } else if name.ends_with(MOODLES_TEXT) {
            Err(phrase!("is-online-text"))
        } else if ends_in(OTHER_ARCHIVES) {
            Err(phrase!("is-other-archive"))
        } else if ends_in(OTHER_LANGUAGES) {
            Err(phrase!("is-other-language"))
        } else {
            self.others.push(item.name().into());
            Ok(())
        }
    }

    fn add_source(&mut self, item: &Item, name: &str) -> Result<(), Phrase> {
        if self.files.len() == MOST_SOURCES
            || self.bytes_of_sources >= MOST_MEBIBYTES_OF_SOURCES << 20
        {
            return Err(phrase!(
                "too-much-code",
                count = MOST_SOURCES,
                size = MOST_MEBIBYTES_OF_SOURCES
            ));
        }
        let bytes = read(item, |file| Source::bytes_of(file))?;
        // One that is too large has cost as much to read as the largest that is not.
        self.bytes_of_sources += bytes.as_ref().map_or(1 << 20, |bytes| bytes.len());
        let parts = [&item.parts[..item.parts.len() - 1], &[name.into()]].concat();
        self.files.push(project::File::new(parts, bytes.ok_or_else(Source::too_large)?));
        self.paths.push(item.path());
        Ok(())
    }

    fn add_zip(&mut self, item: &Item, depth: usize) -> Result<(), Phrase> {
        if depth > DEEPEST_ZIP {
            return Err(phrase!("zip-too-deep", most = DEEPEST_ZIP));
        }
        let file = match &item.location {
            Location::Disk(path) => open(path).map_err(|error| error.to_phrase())?,
            Location::Zipped(..) => self.unpacked(item)?,
        };
        Item::all_in(&Zip::open(file)?, &item.parts)
            .iter()
            .for_each(|inner| self.add(inner, depth));
        Ok(())
    }

    fn unpacked(&mut self, item: &Item) -> Result<File, Phrase> {
        let mut copy = tempfile::tempfile().map_err(|error| error.to_phrase())?;
        let most = MOST_MEBIBYTES_OF_ZIPS << 20;
        let mut size = 0;
        let copied = read(item, |file| {
            let mut file = file.take((most + 1).saturating_sub(self.bytes_of_zips));
            let room = file.limit();
            let copied = io::copy(&mut file, &mut copy);
            // One that fails at its end has cost as much as one that does not.
            size = room - file.limit();
            copied
        });
        self.bytes_of_zips += size;
        if self.bytes_of_zips > most {
            return Err(phrase!("zips-too-large", most = MOST_MEBIBYTES_OF_ZIPS));
        }
        copied.map(|_| copy)
    }
}

fn read<T>(item: &Item, take: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T, Phrase> {
    match &item.location {
        Location::Disk(path) => {
            open(path).and_then(|mut file| take(&mut file)).map_err(|error| error.to_phrase())
        }
        Location::Zipped(zip, Entry::File(index)) => zip.read(*index, take),
        Location::Zipped(..) => Err(phrase!("is-no-file")),
    }
}

/// Opening a pipe could wait for ever.
pub fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other(phrase!("is-no-file")))
    }
}

/// The name of a source, without the ending that Notepad adds.
pub fn without_txt(name: &str) -> &str {
    let shorter =
        name.rsplit_once('.').filter(|_| has_ending(name, "txt")).map(|(shorter, _)| shorter);
    shorter.filter(|shorter| SourceLanguage::is_code(shorter.as_ref())).unwrap_or(name)
}
