//! A file named with `-o`, which appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use crate::language::phrase;
use crate::output::console::Stop;
use crate::output::interrupt::{self, PendingOutput};

/// Past this, links are taken to form a loop.
const MOST_LINKS: usize = 40;

enum Target {
    StandardOutput,
    /// A pipe, a device, or a file that the shell has opened: it is added to, not replaced.
    Stream,
    /// It takes the file's place once it is whole.
    Temporary(AtomicWriteFile),
}

/// Fails now if writing would, as far as can be told, or would replace one of the `inputs`. It leaves
/// nothing behind.
pub fn check<'a>(path: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<(), Stop> {
    let output = opened(path, Handle::stdout);
    let is_read = |input| output.is_some() && opened(input, Handle::stdin) == output;
    if inputs.into_iter().any(is_read) {
        return Err(Stop::error(phrase!("output-is-input", path = path.display())));
    }
    with_target(path, |_| Ok(()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    with_target(path, |target| match target {
        Target::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Target::Stream => File::options().append(true).open(path)?.write_all(bytes),
        Target::Temporary(mut temporary) => {
            temporary.write_all(bytes)?;
            // The slow part, so Ctrl-C is still heeded after it.
            temporary.sync_all()?;
            go_on()?;
            temporary.commit()
        }
    })
}

/// Whether writing would take the place of a file, as it does not of a pipe or of standard output.
pub fn would_replace(path: &Path) -> bool {
    let _pending = PendingOutput::new();
    path.exists() && matches!(target(path), Ok(Target::Temporary(_)))
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// A handle that tells whether two names are one file. A pipe has none, since opening it could wait for ever.
fn opened(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    let handle = match path {
        _ if is_standard(path) => standard(),
        _ if path.is_file() => Handle::from_path(path),
        _ => return None,
    };
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|file| file.is_file()))
}

/// Ctrl-C waits until any temporary file is gone.
fn with_target(path: &Path, work: impl FnOnce(Target) -> io::Result<()>) -> Result<(), Stop> {
    let _pending = PendingOutput::new();
    go_on().and_then(|()| work(target(path)?)).map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => Stop::Interrupted,
        _ if is_standard(path) => Stop::of_standard_output(error),
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => Stop::error(phrase!("cannot-write", path = path.display(), error)),
    })
}

fn go_on() -> io::Result<()> {
    if interrupt::requested() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}

fn target(path: &Path) -> io::Result<Target> {
    let is_standard_output = |file| Handle::stdout().is_ok_and(|output| output == file);
    if is_standard(path) || opened(path, Handle::stdout).is_some_and(is_standard_output) {
        return Ok(Target::StandardOutput);
    }
    // A link stays a link, and the file that it leads to is replaced, or made.
    let next = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let links: Vec<_> =
        std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).collect();
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::Error::other(phrase!("is-a-folder"))),
        Ok(old) if !old.is_file() || links.iter().any(|link| names_open_file(link)) => {
            Ok(Target::Stream)
        }
        Ok(old) if old.permissions().readonly() => Err(io::Error::other(phrase!("is-read-only"))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(&links[links.len() - 1]).map(Target::Temporary),
    }
}

/// Whether it names a file that is open already, as `/dev/fd/3` does, and `/dev/stderr` by way of it.
fn names_open_file(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
}
