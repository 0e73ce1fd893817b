//! Zips, which anyone may have made. Only programs and inner zips are unpacked, and only into memory.

use std::io::{self, Cursor, Read, Seek};

use yore::code_pages::CP866;
use zip::ZipArchive;
use zip::result::ZipError;

use super::found::{Contents, Found, Kind, MOST_FILES, Search};
use crate::language::{Phrase, Say, phrase};
use crate::runner::Source;

/// The limits on one pupil's zip, with the zips inside it.
const MOST_ENTRIES: usize = 2000;
const MOST_MEBIBYTES: u64 = 32;
const DEEPEST: usize = 2;

/// How many more bytes a whole run may unpack, and how many of programs it may keep.
pub struct Allowance {
    unpacked: u64,
    kept: u64,
}

impl Allowance {
    const UNPACKED_MEBIBYTES: u64 = 1024;
    const KEPT_MEBIBYTES: u64 = 128;
    pub const WHOLE: Self =
        Self { unpacked: Self::UNPACKED_MEBIBYTES << 20, kept: Self::KEPT_MEBIBYTES << 20 };

    fn take(&mut self, bytes: usize, is_kept: bool) -> Result<(), Refusal> {
        let spent = || {
            Refusal::OfRun(phrase!(
                "zips-too-large",
                most = Self::UNPACKED_MEBIBYTES,
                kept = Self::KEPT_MEBIBYTES
            ))
        };
        self.unpacked = self.unpacked.checked_sub(bytes as u64).ok_or_else(spent)?;
        self.kept =
            self.kept.checked_sub(if is_kept { bytes as u64 } else { 0 }).ok_or_else(spent)?;
        Ok(())
    }
}

enum Refusal {
    /// It stops nothing but the one zip.
    OfZip(Phrase),
    OfRun(Phrase),
}

pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Adds the work of a class. Each zip inside is a pupil's.
pub fn add_class(search: &mut Search, zip: impl Read + Seek) -> Result<(), Phrase> {
    let mut opener = Opener { search, entries: MOST_FILES, bytes: u64::MAX, found: Vec::new() };
    match opener.open(zip, &[], 0) {
        Ok(()) => opener.finish(),
        Err(Refusal::OfZip(reason) | Refusal::OfRun(reason)) => Err(reason),
    }
}

/// Adds what is in a pupil's zip; or else the zip itself, with the reason why it stays closed.
pub fn add_pupils(
    search: &mut Search,
    zip: impl Read + Seek,
    parts: Vec<String>,
) -> Result<(), Phrase> {
    let mut opener =
        Opener { search, entries: MOST_ENTRIES, bytes: MOST_MEBIBYTES << 20, found: Vec::new() };
    match opener.open(zip, &parts, 1) {
        Ok(()) => opener.search.push(parts, Kind::Folder).and_then(|()| opener.finish()),
        Err(Refusal::OfZip(reason)) => search.push(parts, Kind::Closed(reason)),
        Err(Refusal::OfRun(reason)) => Err(reason),
    }
}

struct Opener<'a> {
    search: &'a mut Search,
    /// How many more entries and bytes this zip may have.
    entries: usize,
    bytes: u64,
    found: Vec<Found>,
}

impl Opener<'_> {
    fn finish(self) -> Result<(), Phrase> {
        self.found.into_iter().try_for_each(|Found { parts, kind }| self.search.push(parts, kind))
    }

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
            let entry =
                archive.by_index_raw(index).map_err(|error| Refusal::OfZip(cause(error)))?;
            let inner = parts_of(entry.name_raw());
            let (is_folder, is_link, size) = (entry.is_dir(), entry.is_symlink(), entry.size());
            drop(entry);
            // A pupil who has only hidden files is still a pupil.
            let shown = inner.iter().take_while(|part| !self.search.passes_over(part)).count();
            let parts = [outer, &inner[..shown]].concat();
            let Some(name) = inner[..shown].last() else { continue };
            let language = self.search.language_of(name);
            let kind = if is_folder || shown < inner.len() {
                Kind::Folder
            } else if is_link {
                Kind::Closed(phrase!("is-linked"))
            } else if language.is_none() && !is_zip(name) {
                Kind::Other
            } else if language.is_none() && size > MOST_MEBIBYTES << 20 {
                Kind::Closed(phrase!("zip-too-large", most = MOST_MEBIBYTES))
            } else {
                match (self.unpack(&mut archive, index, language.is_some())?, language) {
                    (Err(reason), _) => Kind::Closed(reason),
                    (Ok(bytes), Some(language)) => {
                        Kind::Program(language, Contents::Unpacked(bytes))
                    }
                    (Ok(bytes), None) if depth == 0 => {
                        add_pupils(self.search, Cursor::new(bytes), parts)
                            .map_err(Refusal::OfRun)?;
                        continue;
                    }
                    (Ok(bytes), None) => {
                        self.open(Cursor::new(bytes), &parts, depth + 1).map(|()| Kind::Folder)?
                    }
                }
            };
            self.found.push(Found { parts, kind });
        }
        Ok(())
    }

    /// The bytes of an entry, or why they cannot be had. The size that it declares is not trusted.
    fn unpack(
        &mut self,
        archive: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        is_program: bool,
    ) -> Result<Result<Vec<u8>, Phrase>, Refusal> {
        let read = archive.by_index(index).and_then(|entry| {
            let mut bytes = Vec::new();
            Ok(match is_program {
                true => Source::bytes_of(entry)?,
                false => entry.take(MOST_MEBIBYTES << 20).read_to_end(&mut bytes).map(|_| bytes)?,
            })
        });
        // One that fails at its end has cost as much as one that does not.
        let size = read
            .as_ref()
            .map_or(if is_program { 0 } else { (MOST_MEBIBYTES << 20) as usize }, Vec::len);
        self.search.allowance.take(size, is_program)?;
        let too_large = || Refusal::OfZip(phrase!("zip-too-large", most = MOST_MEBIBYTES));
        self.bytes = self
            .bytes
            .checked_sub(read.as_ref().map_or(0, Vec::len) as u64)
            .ok_or_else(too_large)?;
        Ok(read.map_err(cause))
    }
}

/// The names along an entry's path. Windows writes them in the code page of DOS, which in Ukraine is 866.
fn parts_of(path: &[u8]) -> Vec<String> {
    let path = str::from_utf8(path).map_or_else(|_| CP866.decode(path), Into::into);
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
