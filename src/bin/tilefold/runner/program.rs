//! A program that is ready to run, and what it does with one input.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;
use tilefold::internal::contest::judge::{Fault, OUTPUT_LIMIT, printable};

use super::folder::{Answer, Files, Folder};
use super::{Limits, Runner, Usage, crash, java};
use crate::language::phrase;
use crate::output::console::Stop;

/// In a folder with more entries than this, none is linked, since that would take longer than most runs do.
const MOST_LINKED: usize = 500;

pub struct Program<'a> {
    runner: &'a Runner,
    words: Vec<OsString>,
    files: &'a Files,
    /// What is in the user's folder, for a command that names it in ways that we cannot see.
    linked: Vec<PathBuf>,
    _built_in: Option<TempDir>,
}

pub struct Run {
    /// The answer, or the fault that makes it beside the point.
    pub answer: Result<Answer, Fault>,
    pub usage: Usage,
}

impl<'a> Program<'a> {
    /// A command as the user would type it here, though it runs somewhere else.
    pub fn typed(runner: &'a Runner, words: &[OsString], files: &'a Files) -> Self {
        let here = env::current_dir().and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut linked: Vec<_> = here.map(|entry| entry.path()).take(MOST_LINKED + 1).collect();
        if linked.len() > MOST_LINKED {
            linked.clear();
        }
        linked.retain(|path| !files.has(path.file_name().unwrap_or_default()));
        let anchored = |(place, word): (usize, &OsString)| {
            let text = word.to_string_lossy();
            let path = Path::new(word);
            let is_path = match place {
                // Only Windows looks for a bare name in this folder.
                0 if cfg!(windows) => path.is_file() || path.with_extension("exe").is_file(),
                0 => text.contains('/'),
                _ => text.contains(|c| c == '.' || path::is_separator(c)) && path.exists(),
            };
            let absolute = path::absolute(path).ok().filter(|_| is_path && !files.has(word));
            absolute.map_or_else(|| word.clone(), OsString::from)
        };
        let words = words.iter().enumerate().map(anchored).collect();
        Self { runner, words, files, linked, _built_in: None }
    }

    pub(super) fn built(
        runner: &'a Runner,
        words: Vec<OsString>,
        files: &'a Files,
        folder: TempDir,
    ) -> Self {
        Self { runner, words, files, linked: Vec::new(), _built_in: Some(folder) }
    }

    /// The limits of a judge, with what it allows this program's language on top.
    pub fn allowed(&self, limits: Limits) -> Limits {
        if java::is_java(&self.words[0]) { java::allowed(limits) } else { limits }
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run, Stop> {
        let unwritable = |error: io::Error| Stop::error(phrase!("cannot-write-input", error));
        let folder = Folder::new(self.files, input, &self.linked).map_err(unwritable)?;
        let name = &self.words[0];
        let arguments = &self.words[1..];
        let mut command = Command::new(name);
        command.current_dir(folder.path()).stdin(folder.standard_input().map_err(unwritable)?);
        let is_java = java::is_java(name);
        if is_java {
            command.args(java::flags(limits, arguments));
        }
        let allowed = self.allowed(limits);
        let ended = self.runner.run(command.args(arguments), allowed, &|| folder.is_overfull())?;
        let ended = ended.map_err(|error| cannot_start(Path::new(name), &error))?;

        let has_crashed = !ended.status.success();
        let is_out_of_heap = is_java && has_crashed && java::is_out_of_heap(&ended.stderr);
        let fault = (ended.stdout.len() as u64 > OUTPUT_LIMIT || folder.is_overfull())
            .then(Fault::too_much_output)
            .or_else(|| is_out_of_heap.then(|| limits.out_of_memory()))
            .or_else(|| allowed.broken_by(ended.usage))
            .or_else(|| has_crashed.then(|| crash::fault(ended.status, &ended.stderr)));
        Ok(Run {
            answer: fault.map_or_else(|| folder.answer(ended.stdout), Err),
            usage: ended.usage,
        })
    }
}

fn cannot_start(program: &Path, error: &io::Error) -> Stop {
    let name = printable(&program.to_string_lossy());
    let cause = phrase!("cannot-start", name, error);
    Stop::error(match error.kind() {
        _ if program.is_file() && super::SourceLanguage::of(program).is_some() => {
            phrase!("advise-source", cause)
        }
        ErrorKind::NotFound if program.is_file() && program.is_relative() => {
            phrase!("advise-path", cause, name)
        }
        _ if program.is_file() => phrase!("advise-compiling", cause),
        _ if name.contains(' ') && program.is_relative() => phrase!("advise-no-quotes", cause),
        _ => cause,
    })
}
