//! A temporary folder that is removed whatever a program has done to its permissions.

use std::path::{Path, PathBuf};
use std::{fs, io};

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
