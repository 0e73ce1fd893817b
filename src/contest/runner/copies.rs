//! Copies of what is in the user's folder, for a command that names it in ways that we cannot see.
//! Links would be quicker, but a program that writes `out.txt` would then replace the user's.

use std::collections::{BTreeMap, VecDeque};
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use super::Files;
use super::temporary::{remove, unlock};

const MOST_ENTRIES: usize = 2000;
const MOST_BYTES: u64 = 128 << 20;

/// What shows that a copy is as it was made.
#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    Folder,
    File(u64, SystemTime),
}

impl Stamp {
    fn of(entry: &Metadata) -> Option<Self> {
        match entry.is_file() {
            true => Some(Self::File(entry.len(), entry.modified().ok()?)),
            false => entry.is_dir().then_some(Self::Folder),
        }
    }
}

/// The paths to copy, from the current folder.
#[derive(Default)]
pub struct Copies {
    stamps: BTreeMap<PathBuf, Stamp>,
    lacks_some: bool,
}

impl Copies {
    /// What is in the current folder, the nearest first, as far as the limits allow. Hidden folders
    /// and the program's own input and output are left out.
    pub fn of_current_folder(files: &Files) -> Self {
        let mut copies = Self::default();
        let mut bytes = 0;
        let mut folders = VecDeque::from([PathBuf::new()]);
        while let Some(folder) = folders.pop_front() {
            for entry in fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten()
            {
                if copies.stamps.len() == MOST_ENTRIES {
                    return Self { lacks_some: true, ..copies };
                }
                let path = folder.join(entry.file_name());
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                let stamp = fs::metadata(&path).ok().as_ref().and_then(Stamp::of);
                let Some(stamp) = stamp.filter(|_| !files.has(path.as_os_str())) else { continue };
                match stamp {
                    Stamp::Folder if is_hidden => continue,
                    Stamp::Folder => folders.push_back(path.clone()),
                    Stamp::File(size, _) if size > MOST_BYTES - bytes => {
                        copies.lacks_some = true;
                        continue;
                    }
                    Stamp::File(size, _) => bytes += size,
                }
                copies.stamps.insert(path, stamp);
            }
        }
        copies
    }

    /// Whether a relative path leads to a whole copy.
    pub fn has(&self, path: &Path) -> bool {
        let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        match self.stamps.get(&path) {
            Some(Stamp::File(..)) => true,
            Some(Stamp::Folder) => !self.lacks_some,
            None => path.as_os_str().is_empty() && !self.lacks_some,
        }
    }

    /// Whether this path in the folder is a copy that the program has not changed.
    pub fn is_unchanged(&self, folder: &Path, path: &Path) -> bool {
        let found = folder.join(path).symlink_metadata().ok();
        self.stamps
            .get(path)
            .is_some_and(|&stamp| found.as_ref().and_then(Stamp::of) == Some(stamp))
    }

    /// Makes the folder hold the copies and nothing else. Only what a run has changed is copied again.
    pub fn restore(&self, folder: &Path) -> io::Result<()> {
        let mut folders = vec![PathBuf::new()];
        while let Some(inner) = folders.pop() {
            unlock(&folder.join(&inner));
            for entry in fs::read_dir(folder.join(&inner))? {
                let path = inner.join(entry?.file_name());
                if !self.is_unchanged(folder, &path) {
                    remove(&folder.join(path))?;
                } else if self.stamps[&path] == Stamp::Folder {
                    folders.push(path);
                }
            }
        }
        for (path, &stamp) in self.stamps.iter().filter(|(path, _)| !folder.join(path).exists()) {
            // Most programs need none of them, so one that cannot be copied is no reason to stop.
            let _ = copy(path, &folder.join(path), stamp);
        }
        Ok(())
    }
}

/// The copy keeps the time of the original, so that any write to it shows.
fn copy(original: &Path, copy: &Path, stamp: Stamp) -> io::Result<()> {
    let Stamp::File(_, modified) = stamp else { return fs::create_dir(copy) };
    let mut from = File::open(original)?;
    let mut to = File::create_new(copy)?;
    io::copy(&mut from, &mut to)?;
    to.set_modified(modified)?;
    to.set_permissions(from.metadata()?.permissions())
}
