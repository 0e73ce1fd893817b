//! A file named with `-o`, which appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::output::console::Stop;
use crate::output::interrupt::{self, PendingOutput};
use crate::output::sweeper::Sweeper;

/// How much is written between two looks for Ctrl-C.
const CHUNK: usize = 1 << 20;
/// Past this, links are taken to form a loop.
const MOST_LINKS: usize = 40;

type Draft = NamedTempFile<(File, Sweeper)>;

/// Fails now if writing would, as far as can be told, and leaves nothing behind.
pub fn check(path: &Path) -> Result<(), Stop> {
    with_draft(path, |_, _| Ok(()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    with_draft(path, |target, draft| {
        let Some(draft) = draft else { return fs::write(target, bytes) };
        let mut file = &draft.as_file().0;
        for chunk in bytes.chunks(CHUNK) {
            file.write_all(chunk)?;
            go_on()?;
        }
        // Some file systems tell of a full disk only now.
        file.sync_all()?;
        go_on()?;
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    })
}

/// Lends `work` the real path and its [`draft`]. Ctrl-C waits until the draft is gone.
fn with_draft(
    path: &Path,
    work: impl FnOnce(&Path, Option<Draft>) -> io::Result<()>,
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

/// An empty file beside the target, which is removed when it is dropped. A pipe or a device has
/// none: it must be written to, not replaced.
fn draft(target: &Path) -> io::Result<Option<Draft>> {
    let old = match fs::metadata(target) {
        Ok(old) if old.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => return Ok(None),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        old => old.ok(),
    };
    let folder = target.parent().unwrap_or(Path::new(""));
    let create = |path: &Path| {
        let sweeper = Sweeper::of(path);
        // Made as any file is, not private as temporary files are.
        Ok((File::create_new(path)?, sweeper))
    };
    let draft = tempfile::Builder::new().prefix(".tilefold-").make_in(folder, create)?;
    if let Some(old) = old {
        draft.as_file().0.set_permissions(old.permissions())?;
    }
    Ok(Some(draft))
}
