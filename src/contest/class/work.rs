//! The files under a path: in folders, and for pupils in zips too.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::unzip::{self, EntryFilter, MOST_FILES, Unzipped, Unzipper, is_zip};

use crate::contest::Error;
use crate::contest::judge::printable;
use crate::contest::runner::{NotRun, Source, SourceLanguage};
use crate::words::{Phrase, Say, phrase};

pub struct Found {
    /// Its name, after those of the folders and zips that it is in.
    pub parts: Vec<String>,
    pub kind: Kind,
}

pub enum Kind {
    Program(&'static SourceLanguage, Contents),
    /// A folder or a zip. What is in it is found too.
    Folder,
    Other,
    /// A folder or a zip that was not opened, and why.
    Closed(Phrase),
}

pub enum Contents {
    File(PathBuf),
    /// Nothing from a zip is ever written under its own name.
    Unpacked(Vec<u8>),
}

impl Found {
    pub fn name(&self) -> String {
        self.parts.join(std::path::MAIN_SEPARATOR_STR)
    }

    /// The source, if it is a program.
    pub fn source(&self) -> Option<Result<Source, NotRun>> {
        let Kind::Program(language, contents) = &self.kind else { return None };
        Some(match contents {
            Contents::File(path) => Source::read(path, language),
            Contents::Unpacked(bytes) => {
                Source::of_bytes(self.parts.last()?, language, bytes.clone())
            }
        })
    }
}

/// What to look for, and what has been found.
pub struct Search {
    /// Zips are opened, and `main.py.txt` is a program.
    is_of_pupils: bool,
    /// What this run writes, which is nobody's work.
    own_files: Vec<PathBuf>,
    pub found: Vec<Found>,
    unzipper: Unzipper,
}

impl Search {
    pub fn new(is_of_pupils: bool, own_files: Vec<PathBuf>) -> Self {
        // Only pupils' zips are opened.
        let filter = EntryFilter {
            passes_over: |name| passes_over(name, true),
            is_program: |name| language_of(name, true).is_some(),
            program_bytes: Source::BYTES_TO_READ,
        };
        Self { is_of_pupils, own_files, found: Vec::new(), unzipper: Unzipper::new(filter) }
    }

    /// Adds what is at a path that the user has named, under these parts.
    pub fn add_place(&mut self, place: &Path, parts: &[String]) -> Result<(), Error> {
        let unreadable = |error| unreadable_at(place, error);
        if fs::metadata(place).map_err(unreadable)?.is_dir() {
            let entries = sorted_entries(place).map_err(unreadable)?;
            entries.iter().try_for_each(|path| self.add_entry(path, parts))
        } else if self.is_of_pupils && is_zip(&name_of(place)) {
            let file = BufReader::new(File::open(place).map_err(unreadable)?);
            let added = self.unzipper.class(file).and_then(|class| self.add_unzipped(class));
            added.map_err(|reason| unreadable_at(place, reason))
        } else {
            self.add_file(
                place,
                if parts.is_empty() { vec![name_of(place)] } else { parts.to_vec() },
            )
        }
    }

    fn add_entry(&mut self, path: &Path, outer: &[String]) -> Result<(), Error> {
        let name = name_of(path);
        let is_own =
            self.own_files.iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false));
        if is_own || passes_over(&name, self.is_of_pupils) {
            return Ok(());
        }
        let parts = [outer, &[name]].concat();
        if !path.is_dir() {
            return self.add_file(path, parts);
        }
        // A link could lead anywhere, or round in a circle.
        match if path.is_symlink() {
            Err(io::Error::other(phrase!("is-linked")))
        } else {
            sorted_entries(path)
        } {
            Ok(entries) => {
                self.push(parts.clone(), Kind::Folder).map_err(Error::Failed)?;
                entries.iter().try_for_each(|path| self.add_entry(path, &parts))
            }
            Err(error) => self.push(parts, Kind::Closed(error.to_phrase())).map_err(Error::Failed),
        }
    }

    fn add_file(&mut self, path: &Path, parts: Vec<String>) -> Result<(), Error> {
        let name = name_of(path);
        let added = match language_of(&name, self.is_of_pupils) {
            Some(language) => {
                self.push(parts, Kind::Program(language, Contents::File(path.into())))
            }
            None if self.is_of_pupils && is_zip(&name) && path.is_file() => {
                match File::open(path) {
                    Ok(file) => (self.unzipper.pupil(BufReader::new(file), parts))
                        .and_then(|own| self.add_unzipped(own)),
                    Err(error) => self.push(parts, Kind::Closed(error.to_phrase())),
                }
            }
            None => self.push(parts, Kind::Other),
        };
        added.map_err(Error::Failed)
    }

    fn add_unzipped(&mut self, unzipped: Vec<Unzipped>) -> Result<(), Phrase> {
        unzipped.into_iter().try_for_each(|Unzipped { parts, contents }| {
            let language = parts.last().and_then(|name| language_of(name, true));
            let kind = match (contents, language) {
                (unzip::Contents::Program(bytes), Some(language)) => {
                    Kind::Program(language, Contents::Unpacked(bytes))
                }
                (unzip::Contents::Folder, _) => Kind::Folder,
                (unzip::Contents::Closed(reason), _) => Kind::Closed(reason),
                _ => Kind::Other,
            };
            self.push(parts, kind)
        })
    }

    fn push(&mut self, parts: Vec<String>, kind: Kind) -> Result<(), Phrase> {
        self.found.push(Found { parts, kind });
        if self.found.len() > MOST_FILES {
            Err(phrase!("rank-too-many", most = MOST_FILES))
        } else {
            Ok(())
        }
    }
}

fn language_of(name: &str, is_of_pupils: bool) -> Option<&'static SourceLanguage> {
    SourceLanguage::of(if is_of_pupils { without_txt(name) } else { name }.as_ref())
}

/// Whether a file or folder is hidden, or was made by a system or a tool.
fn passes_over(name: &str, is_of_pupils: bool) -> bool {
    const MADE_BY_TOOLS: [&str; 7] = [
        "__MACOSX",
        "Thumbs.db",
        "desktop.ini",
        "__pycache__",
        "venv",
        "site-packages",
        "CMakeFiles",
    ];
    name.starts_with('.') || is_of_pupils && MADE_BY_TOOLS.contains(&name)
}

/// The name without the ending that Notepad adds.
pub fn without_txt(name: &str) -> &str {
    name.rsplit_once('.')
        .filter(|(_, ending)| ending.eq_ignore_ascii_case("txt"))
        .map_or(name, |(name, _)| name)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(OsStr::new("")).to_string_lossy().into_owned()
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.take(MOST_FILES + 1).map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn unreadable_at(path: &Path, error: impl Say) -> Error {
    Error::Failed(phrase!("cannot-read", file = printable(&path.to_string_lossy()), error))
}
