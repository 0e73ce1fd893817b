//! Files in a folder named with `-o`, which appear all together or not at all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::TempDir;

use crate::language::phrase;
use crate::output::console::Stop;
use crate::output::interrupt::{self, PendingOutput};

/// A name, and the text to have under it.
pub type TextFile = (String, String);

/// A file that is there with another text is an error, unless it `may_replace` one.
pub fn write(folder: &Path, files: &[TextFile], may_replace: bool) -> Result<(), Stop> {
    // Ctrl-C waits until the temporary folder is gone.
    let _pending = PendingOutput::new();
    let written = match fs::metadata(folder) {
        Ok(old) if old.is_dir() => add_to(folder, files, may_replace),
        Ok(_) => Err(io::Error::other(phrase!("is-no-folder"))),
        Err(error) if error.kind() == ErrorKind::NotFound => create(folder, files),
        Err(error) => Err(error),
    };
    written.map_err(|error| match error.kind() {
        ErrorKind::Interrupted => Stop::Interrupted,
        _ => Stop::error(phrase!("cannot-write", path = folder.display(), error)),
    })
}

fn create(folder: &Path, files: &[TextFile]) -> io::Result<()> {
    let temporary = temporary(folder.parent().unwrap_or(Path::new("")), files)?;
    fs::rename(temporary.path(), folder)?;
    let _ = temporary.keep();
    Ok(())
}

fn add_to(folder: &Path, files: &[TextFile], may_replace: bool) -> io::Result<()> {
    let (mut missing, mut different) = (Vec::new(), Vec::new());
    for file @ (name, text) in files {
        let path = folder.join(name);
        match path.symlink_metadata() {
            Err(_) => missing.push(file.clone()),
            Ok(_) if holds(&path, text) => {}
            Ok(old) if may_replace && !old.is_dir() => different.push(file.clone()),
            Ok(_) => return Err(io::Error::other(phrase!("folder-has-another", name))),
        }
    }
    // A file that has been replaced cannot be brought back, so those come last.
    let changes = [&missing[..], &different].concat();
    let temporary = temporary(folder, &changes)?;
    for (moved, (name, _)) in changes.iter().enumerate() {
        if let Err(error) = fs::rename(temporary.path().join(name), folder.join(name)) {
            missing
                .iter()
                .take(moved)
                .try_for_each(|(name, _)| fs::remove_file(folder.join(name)))?;
            return Err(error);
        }
    }
    Ok(())
}

/// Whether the path is a file with just this text.
pub fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|old| old.is_file() && old.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|old| old == text.as_bytes())
}

/// A folder of the files inside `parent`, which is removed when it is dropped.
fn temporary(parent: &Path, files: &[TextFile]) -> io::Result<TempDir> {
    let temporary = tempfile::Builder::new().prefix(".tilefold-").tempdir_in(parent);
    // The error would name the temporary folder, which means nothing to the user.
    let temporary = temporary.map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::other(phrase!("no-such-folder", path = parent.display())),
        kind => kind.into(),
    })?;
    for (name, text) in files {
        // The files are not synced: for thousands of small files, that takes ten times as long as all the rest.
        fs::write(temporary.path().join(name), text)?;
        if interrupt::requested() {
            return Err(ErrorKind::Interrupted.into());
        }
    }
    Ok(temporary)
}
