//! A file named with `-o`, which appears whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::output::console::Stop;
use crate::output::interrupt::{self, PendingOutput};

/// Past this, links are taken to form a loop.
const MOST_LINKS: usize = 40;

/// Fails now if writing would, as far as can be told, and leaves nothing behind.
pub fn check(path: &Path) -> Result<(), Stop> {
    with_draft(path, |_, _| Ok(()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    with_draft(path, |target, draft| {
        let Some(mut draft) = draft else { return fs::write(target, bytes) };
        draft.write_all(bytes)?;
        // The slow part, so Ctrl-C is still heeded after it.
        draft.sync_all()?;
        go_on()?;
        draft.commit()
    })
}

/// Lends `work` the real path and its [`draft`]. Ctrl-C waits until the draft is gone.
fn with_draft(
    path: &Path,
    work: impl FnOnce(&Path, Option<AtomicWriteFile>) -> io::Result<()>,
) -> Result<(), Stop> {
    let _pending = PendingOutput::new();
    let target = followed(path);
    let done = go_on().and_then(|()| work(&target, draft(&target)?));
    done.map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => Stop::Interrupted,
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::error(format!("cannot write {}: {error}", path.display())),
    })
}

/// A link stays a link, and the file that it leads to is replaced, or made.
fn followed(path: &Path) -> PathBuf {
    if path.exists() {
        return fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    }
    let next = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

fn go_on() -> io::Result<()> {
    if interrupt::requested() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// A file that takes the target's place once it is whole. A pipe or a device has none: it must be
/// written to, not replaced.
fn draft(target: &Path) -> io::Result<Option<AtomicWriteFile>> {
    match fs::metadata(target) {
        Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Ok(None),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(target).map(Some),
    }
}
