//! A zip, which anyone may have made. The sizes that it declares are not trusted.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::rc::Rc;

use encoding_rs::IBM866;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::words::{Phrase, Say, phrase};

#[derive(Clone)]
pub struct Zip(Rc<RefCell<ZipArchive<BufReader<File>>>>);

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    /// A file, by its place in the zip.
    File(usize),
    Folder,
    Link,
}

impl Zip {
    pub fn open(file: File) -> Result<Self, Phrase> {
        let archive = ZipArchive::new(BufReader::new(file)).map_err(cause)?;
        Ok(Self(Rc::new(RefCell::new(archive))))
    }

    /// Each entry, after the names along its path.
    pub fn entries(&self) -> impl Iterator<Item = (Vec<String>, Entry)> {
        let count = self.0.borrow().len();
        (0..count).filter_map(|index| self.entry(index))
    }

    fn entry(&self, index: usize) -> Option<(Vec<String>, Entry)> {
        let mut archive = self.0.borrow_mut();
        if let Ok(entry) = archive.by_index_raw(index) {
            let kind = match (entry.is_symlink(), entry.is_dir()) {
                (true, _) => Entry::Link,
                (_, true) => Entry::Folder,
                _ => Entry::File(index),
            };
            return Some((parts_of(entry.name_raw()), kind));
        }
        // A damaged entry must still be seen, so that it is reported when it is read.
        let name = archive.name_for_index(index)?.ok()?;
        Some((parts_of(name.as_bytes()), Entry::File(index)))
    }

    /// Hands `take` the bytes of a file as they are unpacked.
    pub fn read<T>(
        &self,
        index: usize,
        take: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<T, Phrase> {
        let mut archive = self.0.borrow_mut();
        archive.by_index(index).and_then(|mut entry| Ok(take(&mut entry)?)).map_err(cause)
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
