//! Zips, which anyone may have made. Only programs and inner zips are unpacked, and only into memory.

use std::io::{self, Cursor, Read, Seek};

use encoding_rs::IBM866;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::words::{Phrase, Say, phrase};

/// The most files and folders of a class.
pub const MOST_FILES: usize = 10_000;
/// The limits on one pupil's zip, with the zips inside it.
const MOST_ENTRIES: usize = 2000;
const MOST_MEBIBYTES: u64 = 32;
const DEEPEST: usize = 2;

/// The limits on a whole run: on all that is unpacked, and on the programs, which are kept.
const UNPACKED_MEBIBYTES: u64 = 1024;
const KEPT_MEBIBYTES: u64 = 128;

/// What the caller makes of the names in a zip.
pub struct EntryFilter {
    pub passes_over: fn(&str) -> bool,
    pub is_program: fn(&str) -> bool,
    /// No more of a program is unpacked.
    pub program_bytes: u64,
}

pub struct Unzipped {
    /// Its name, after those of the folders and zips that it is in.
    pub parts: Vec<String>,
    pub contents: Contents,
}

pub enum Contents {
    Program(Vec<u8>),
    /// A folder or a zip. What is in it is listed too.
    Folder,
    Other,
    /// It was not opened, for this reason.
    Closed(Phrase),
}

/// It opens the zips of one run, which share the limits on a run.
pub struct Unzipper {
    filter: EntryFilter,
    /// How many more bytes may be unpacked, and how many of them kept.
    unpacked: u64,
    kept: u64,
}

enum Refusal {
    /// It stops nothing but the one zip.
    OfZip(Phrase),
    OfRun(Phrase),
}

pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

impl Unzipper {
    pub fn new(filter: EntryFilter) -> Self {
        Self { filter, unpacked: UNPACKED_MEBIBYTES << 20, kept: KEPT_MEBIBYTES << 20 }
    }

    /// The work of a class. Each zip inside is a pupil's.
    pub fn class(&mut self, zip: impl Read + Seek) -> Result<Vec<Unzipped>, Phrase> {
        let mut opener =
            Opener { run: self, entries: MOST_FILES, bytes: u64::MAX, found: Vec::new() };
        match opener.open(zip, &[], 0) {
            Ok(()) => Ok(opener.found),
            Err(Refusal::OfZip(reason) | Refusal::OfRun(reason)) => Err(reason),
        }
    }

    /// A pupil's zip and what is in it; or else the zip alone, with the reason why it stays closed.
    pub fn pupil(
        &mut self,
        zip: impl Read + Seek,
        parts: Vec<String>,
    ) -> Result<Vec<Unzipped>, Phrase> {
        let found = vec![Unzipped { parts: parts.clone(), contents: Contents::Folder }];
        let mut opener =
            Opener { run: self, entries: MOST_ENTRIES, bytes: MOST_MEBIBYTES << 20, found };
        match opener.open(zip, &parts, 1) {
            Ok(()) => Ok(opener.found),
            Err(Refusal::OfZip(reason)) => {
                Ok(vec![Unzipped { parts, contents: Contents::Closed(reason) }])
            }
            Err(Refusal::OfRun(reason)) => Err(reason),
        }
    }

    fn charge(&mut self, bytes: u64, is_kept: bool) -> Result<(), Refusal> {
        let spent = || {
            Refusal::OfRun(phrase!(
                "zips-too-large",
                most = UNPACKED_MEBIBYTES,
                kept = KEPT_MEBIBYTES
            ))
        };
        self.unpacked = self.unpacked.checked_sub(bytes).ok_or_else(spent)?;
        self.kept = self.kept.checked_sub(if is_kept { bytes } else { 0 }).ok_or_else(spent)?;
        Ok(())
    }
}

/// One zip of a class or of a pupil, with those inside it.
struct Opener<'a> {
    run: &'a mut Unzipper,
    /// How many more entries and bytes this zip may have.
    entries: usize,
    bytes: u64,
    found: Vec<Unzipped>,
}

impl Opener<'_> {
    /// `depth` is 0 for a class's zip, and 1 for a pupil's.
    fn open(
        &mut self,
        zip: impl Read + Seek,
        outer: &[String],
        depth: usize,
    ) -> Result<(), Refusal> {
        if depth > DEEPEST {
            return Err(Refusal::OfZip(phrase!("zip-too-deep", most = DEEPEST)));
        }
        let mut archive = ZipArchive::new(zip).map_err(|error| Refusal::OfZip(cause(error)))?;
        let most = if depth == 0 { MOST_FILES } else { MOST_ENTRIES };
        let too_many = || Refusal::OfZip(phrase!("zip-too-many", most));
        self.entries = self.entries.checked_sub(archive.len()).ok_or_else(too_many)?;
        for index in 0..archive.len() {
            self.add_entry(&mut archive, index, outer, depth)?;
            if self.found.len() > MOST_FILES {
                return Err(Refusal::OfRun(phrase!("rank-too-many", most = MOST_FILES)));
            }
        }
        Ok(())
    }

    fn add_entry(
        &mut self,
        archive: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        outer: &[String],
        depth: usize,
    ) -> Result<(), Refusal> {
        let entry = archive.by_index_raw(index).map_err(|error| Refusal::OfZip(cause(error)))?;
        let inner = parts_of(entry.name_raw());
        let (is_folder, is_link, size) = (entry.is_dir(), entry.is_symlink(), entry.size());
        drop(entry);
        // A pupil who has only hidden files is still a pupil.
        let shown = inner.iter().take_while(|part| !(self.run.filter.passes_over)(part)).count();
        let parts = [outer, &inner[..shown]].concat();
        let Some(name) = inner[..shown].last() else { return Ok(()) };
        let is_program = (self.run.filter.is_program)(name);
        let contents = if is_folder || shown < inner.len() {
            Contents::Folder
        } else if is_link {
            Contents::Closed(phrase!("is-linked"))
        } else if !is_program && !is_zip(name) {
            Contents::Other
        } else if !is_program && size > MOST_MEBIBYTES << 20 {
            Contents::Closed(phrase!("zip-too-large", most = MOST_MEBIBYTES))
        } else {
            match self.unpack(archive, index, is_program)? {
                Err(reason) => Contents::Closed(reason),
                Ok(bytes) if is_program => Contents::Program(bytes),
                Ok(bytes) if depth == 0 => {
                    let own = self.run.pupil(Cursor::new(bytes), parts).map_err(Refusal::OfRun)?;
                    self.found.extend(own);
                    return Ok(());
                }
                Ok(bytes) => {
                    self.open(Cursor::new(bytes), &parts, depth + 1).map(|()| Contents::Folder)?
                }
            }
        };
        self.found.push(Unzipped { parts, contents });
        Ok(())
    }

    /// The bytes of an entry, or why they cannot be had. The size that it declares is not trusted.
    fn unpack(
        &mut self,
        archive: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        is_program: bool,
    ) -> Result<Result<Vec<u8>, Phrase>, Refusal> {
        let most = if is_program { self.run.filter.program_bytes } else { MOST_MEBIBYTES << 20 };
        let mut bytes = Vec::new();
        let read = archive
            .by_index(index)
            .and_then(|entry| Ok(entry.take(most).read_to_end(&mut bytes)?));
        // One that fails at its end has cost as much as one that does not.
        let size = bytes.len() as u64;
        self.run.charge(size, is_program && read.is_ok())?;
        let too_large = || Refusal::OfZip(phrase!("zip-too-large", most = MOST_MEBIBYTES));
        self.bytes = self.bytes.checked_sub(size).ok_or_else(too_large)?;
        Ok(read.map(|_| bytes).map_err(cause))
    }
}

/// The names along an entry's path. Windows writes them in the code page of DOS, which in Ukraine is 866.
fn parts_of(path: &[u8]) -> Vec<String> {
    let path = str::from_utf8(path).map_or_else(|_| IBM866.decode(path).0, Into::into);
    path.split(['/', '\\'])
        .filter(|part| !["", ".", ".."].contains(part))
        .map(String::from)
        .collect()
}

fn cause(error: ZipError) -> Phrase {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => phrase!("zip-has-password"),
        ZipError::Io(error)
            if error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput =>
        {
            error.to_phrase()
        }
        _ => phrase!("zip-damaged"),
    }
}
