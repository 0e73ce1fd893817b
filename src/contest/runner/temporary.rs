//! A temporary folder that is removed whatever a program has done to its permissions.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::words::{Phrase, phrase};

/// This is enough for a build, and for the longest output.
const ROOM_MEBIBYTES: u64 = 32;

/// Says so if the temporary disk is too full for a failure to be surely the program's own. Only a write
/// can tell, since there may be a quota.
pub fn lack_of_room() -> Option<Phrase> {
    let mut filling = io::repeat(b'x').take(ROOM_MEBIBYTES << 20);
    let error =
        tempfile::tempfile().and_then(|mut file| io::copy(&mut filling, &mut file)).err()?;
    Some(phrase!(
        "no-temporary-room",
        folder = env::temp_dir().display(),
        size = ROOM_MEBIBYTES,
        error
    ))
}

pub struct TemporaryFolder(PathBuf);

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        Ok(Self(tempfile::Builder::new().prefix("tilefold-").tempdir()?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        // There is nobody to tell of a failure here.
        let _ = remove(&self.0);
    }
}

/// Removes a file, or a folder with all that is in it. No link is followed.
pub fn remove(path: &Path) -> io::Result<()> {
    if !path.symlink_metadata()?.is_dir() {
        return fs::remove_file(path);
    }
    fs::remove_dir_all(path).or_else(|_| {
        let mut folders = vec![path.to_owned()];
        while let Some(folder) = folders.pop() {
            unlock(&folder);
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
        fs::remove_dir_all(path)
    })
}

/// Lets us list and change a folder of our own.
#[cfg(unix)]
pub fn unlock(folder: &Path) {
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}

/// On Windows, the standard library removes what is marked read-only.
#[cfg(windows)]
pub fn unlock(_: &Path) {}
