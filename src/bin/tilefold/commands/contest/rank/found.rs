//! The files under a path: in folders, and for pupils in zips too.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::zips::{self, Allowance};
use crate::language::{Phrase, Say, phrase};
use crate::output::console::Stop;
use crate::runner::{NotBuilt, Source, SourceLanguage};
use crate::source;

pub const MOST_FILES: usize = 10_000;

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
    pub fn source(&self) -> Option<Result<Source, NotBuilt>> {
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
    pub is_of_pupils: bool,
    /// What this run writes, which is nobody's work.
    pub own_files: Vec<PathBuf>,
    pub found: Vec<Found>,
    pub allowance: Allowance,
}

impl Search {
    /// Adds what is at a path that the user has named, under these parts.
    pub fn add_place(&mut self, place: &Path, parts: &[String]) -> Result<(), Stop> {
        let unreadable = |error| source::unreadable(place, error);
        if fs::metadata(place).map_err(unreadable)?.is_dir() {
            let entries = sorted_entries(place).map_err(unreadable)?;
            entries.iter().try_for_each(|path| self.add_entry(path, parts))
        } else if self.is_of_pupils && zips::is_zip(&name_of(place)) {
            let file = BufReader::new(File::open(place).map_err(unreadable)?);
            zips::add_class(self, file).map_err(|reason| source::unreadable(place, reason))
        } else {
            self.add_file(
                place,
                if parts.is_empty() { vec![name_of(place)] } else { parts.to_vec() },
            )
        }
    }

    fn add_entry(&mut self, path: &Path, outer: &[String]) -> Result<(), Stop> {
        let name = name_of(path);
        let is_own =
            self.own_files.iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false));
        if is_own || self.passes_over(&name) {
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
                self.push(parts.clone(), Kind::Folder).map_err(Stop::error)?;
                entries.iter().try_for_each(|path| self.add_entry(path, &parts))
            }
            Err(error) => self.push(parts, Kind::Closed(error.to_phrase())).map_err(Stop::error),
        }
    }

    fn add_file(&mut self, path: &Path, parts: Vec<String>) -> Result<(), Stop> {
        let name = name_of(path);
        let added = match self.language_of(&name) {
            Some(language) => {
                self.push(parts, Kind::Program(language, Contents::File(path.into())))
            }
            None if self.is_of_pupils && zips::is_zip(&name) && path.is_file() => {
                match File::open(path) {
                    Ok(file) => zips::add_pupils(self, BufReader::new(file), parts),
                    Err(error) => self.push(parts, Kind::Closed(error.to_phrase())),
                }
            }
            None => self.push(parts, Kind::Other),
        };
        added.map_err(Stop::error)
    }

    pub fn push(&mut self, parts: Vec<String>, kind: Kind) -> Result<(), Phrase> {
        self.found.push(Found { parts, kind });
        if self.found.len() > MOST_FILES {
            Err(phrase!("rank-too-many", most = MOST_FILES))
        } else {
            Ok(())
        }
    }

    pub fn language_of(&self, name: &str) -> Option<&'static SourceLanguage> {
        SourceLanguage::of(if self.is_of_pupils { without_txt(name) } else { name }.as_ref())
    }

    /// Whether a file or folder is hidden, or was made by a system or a tool.
    pub fn passes_over(&self, name: &str) -> bool {
        const MADE_BY_TOOLS: [&str; 7] = [
            "__MACOSX",
            "Thumbs.db",
            "desktop.ini",
            "__pycache__",
            "venv",
            "site-packages",
            "CMakeFiles",
        ];
        name.starts_with('.') || self.is_of_pupils && MADE_BY_TOOLS.contains(&name)
    }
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
