//! A program that is ready to run, and what it does with one input.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{self, Path};
use std::process::Command;
use std::rc::Rc;

use super::compile::{Build, compile};
use super::copies::Copies;
use super::folder::{Answer, Files, Folder};
use super::process::Launch;
use super::sandbox::Purpose;
use super::{Limits, NotRun, Runner, Source, Usage, crash, environment, group, java};
use crate::contest::Error;
use crate::contest::judge::{Fault, OUTPUT_LIMIT, Verdict, printable};
use crate::words::{Phrase, phrase};

/// These make the sanitizers print where every fault is, and keep quiet about leaks.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

pub struct Program<'a> {
    pub(super) runner: &'a Runner<'a>,
    words: Vec<OsString>,
    pub(super) folder: Folder,
    pub(super) build: Option<Rc<Build>>,
}

pub struct Run {
    /// The answer, or the fault that makes it beside the point.
    pub answer: Result<Answer, Fault>,
    pub usage: Usage,
}

impl<'a> Program<'a> {
    /// A command as the user would type it here, though it runs somewhere else.
    pub fn typed(runner: &'a Runner<'a>, words: &[OsString], files: Files) -> Result<Self, Error> {
        let copies = Copies::of_current_folder(&files);
        let anchored = |(place, word): (usize, &OsString)| {
            let text = word.to_string_lossy();
            let path = Path::new(word);
            let is_path = match place {
                // Only Windows looks for a bare name in this folder.
                0 if cfg!(windows) => path.is_file() || path.with_extension("exe").is_file(),
                0 => text.contains('/'),
                _ if copies.has(path) => false,
                _ => text.contains(|c| c == '.' || path::is_separator(c)) && path.exists(),
            };
            let absolute = path::absolute(path).ok().filter(|_| is_path && !files.has(word));
            absolute.map_or_else(|| word.clone(), OsString::from)
        };
        let words = words.iter().enumerate().map(anchored).collect();
        Ok(Self {
            runner,
            words,
            folder: Folder::new(files, copies).map_err(unwritable)?,
            build: None,
        })
    }

    pub fn compiled(
        runner: &'a Runner<'a>,
        source: &Source,
        files: Files,
        limits: Limits,
    ) -> Result<Self, NotRun> {
        Ok(Self::built(runner, compile(runner, source)?, files, limits)?)
    }

    /// The build must have its command.
    pub(super) fn built(
        runner: &'a Runner<'a>,
        build: Build,
        files: Files,
        limits: Limits,
    ) -> Result<Self, Error> {
        let words = build.words.clone().expect("it has compiled");
        build.set_stack(limits).map_err(unwritable)?;
        let folder = Folder::new(files, Copies::default()).map_err(unwritable)?;
        Ok(Self { runner, words, folder, build: Some(Rc::new(build)) })
    }

    /// The same compiled program, with other names for its input and output.
    pub fn with_files(&self, files: Files) -> Result<Self, Error> {
        let folder = Folder::new(files, Copies::default()).map_err(unwritable)?;
        Ok(Self {
            runner: self.runner,
            words: self.words.clone(),
            folder,
            build: self.build.clone(),
        })
    }

    /// The source as it was built, with only the helpers that went into it.
    pub fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|build| &build.source)
    }

    /// What must be different for a judge to take it.
    pub fn notes(&self) -> Vec<Phrase> {
        let Some(Build { source, toolchain, first_refusal, .. }) = self.build.as_deref() else {
            return Vec::new();
        };
        let usual = super::SourceLanguage::of(source.name.as_ref()).unwrap_or(source.language);
        let (dialect, usual) = (toolchain.dialect.name, usual.dialects[0].name);
        let compiled_as = match first_refusal {
            Some(error) => Some(phrase!("compiled-only-as", dialect, usual, error)),
            None => (dialect != usual).then(|| phrase!("compiled-as", dialect)),
        };
        let is_project = !source.helpers.is_empty();
        is_project.then(|| phrase!("judge-takes-one-file")).into_iter().chain(compiled_as).collect()
    }

    /// Why this machine runs no program in the language, if a trivial one crashes too.
    pub fn trouble_of_machine(&self, limits: Limits) -> Result<Option<Phrase>, Error> {
        let Some(Build { source, toolchain, .. }) = self.build.as_deref() else { return Ok(None) };
        let language = source.language;
        let trivial = match toolchain.build(self.runner, &Source::trivial(language), language.flags)
        {
            Ok(Some(build)) if build.words.is_some() => {
                Self::built(self.runner, build, self.folder.files().clone(), limits)?
            }
            Err(NotRun::Error(error)) => return Err(error),
            _ => return Ok(None),
        };
        let crash = trivial
            .run("", limits)?
            .answer
            .err()
            .filter(|fault| fault.verdict == Verdict::RunTimeError);
        let trouble = crash
            .map(|crash| phrase!("runtime-broken", language = language.name, said = crash.reason));
        Ok(trouble.map(|trouble| self.runner.with_advice(trouble)))
    }

    /// The limits of a judge, with what it allows this program's language on top.
    fn allowed(&self, limits: Limits) -> Limits {
        if java::is_java(&self.words[0]) { java::allowed(limits) } else { limits }
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run, Error> {
        let ended = match self.run_to_end(input, limits, Purpose::Judging)? {
            Launch::Ended(ended) => ended,
            // A missing runtime stops no other language. A trivial program tells whose fault it is.
            Launch::NotStarted(error)
                if self.build.is_some()
                    && matches!(
                        error.kind(),
                        ErrorKind::NotFound | ErrorKind::PermissionDenied
                    ) =>
            {
                let name =
                    Path::new(&self.words[0]).file_name().unwrap_or_default().to_string_lossy();
                let fault = Fault::new(Verdict::RunTimeError, phrase!("cannot-start", name, error));
                return Ok(Run { answer: Err(fault), usage: Usage::default() });
            }
            Launch::NotStarted(error) => {
                return Err(cannot_start(Path::new(&self.words[0]), &error));
            }
        };
        let allowed = self.allowed(limits);
        let has_crashed = !ended.status.success();
        let is_out_of_heap =
            java::is_java(&self.words[0]) && has_crashed && java::is_out_of_heap(&ended.stderr);
        let fault = (ended.stdout.len() as u64 > OUTPUT_LIMIT || self.folder.is_overfull())
            .then(Fault::too_much_output)
            .or_else(|| is_out_of_heap.then(|| limits.out_of_memory()))
            .or_else(|| allowed.broken_by(ended.usage))
            .or_else(|| group::is_out_of_time(ended.status).then(|| limits.out_of_time()))
            .or_else(|| {
                has_crashed.then(|| {
                    crash::fault(
                        ended.status,
                        &self.renamed_in(&ended.stderr),
                        self.runner.confines(),
                    )
                })
            });
        let with_error = |silence| crash::with_error(silence, &self.renamed_in(&ended.stderr));
        Ok(Run {
            answer: fault.map_or_else(|| self.folder.answer(ended.stdout).map_err(with_error), Err),
            usage: ended.usage,
        })
    }

    pub(super) fn run_to_end(
        &self,
        input: &str,
        limits: Limits,
        purpose: Purpose,
    ) -> Result<Launch, Error> {
        let (name, arguments) = self.words.split_first().expect("a command has a name");
        let mut command = Command::new(name);
        command
            .stdin(self.folder.prepare(input).map_err(unwritable)?)
            .current_dir(self.folder.path());
        let build = self.build.as_ref().map(|build| build.folder.path());
        // A command that the user has typed keeps their environment.
        if build.is_some() {
            environment::isolate(&mut command, self.folder.path());
        }
        if purpose == Purpose::Diagnosing {
            command.envs(SANITIZER_OPTIONS);
        }
        if java::is_java(name) {
            command.args(java::flags(limits, arguments));
        }
        command.args(arguments);
        self.runner
            .run(&mut command, build, purpose, self.allowed(limits), &|| self.folder.is_overfull())
    }

    /// The program's words, with no name of a temporary file in them.
    fn renamed_in(&self, words: &[u8]) -> String {
        match &self.build {
            Some(build) => build.source.renamed_in(words, build.folder.path()),
            None => {
                let folder = format!("{}{}", self.folder.path().display(), path::MAIN_SEPARATOR);
                String::from_utf8_lossy(words).replace(&folder, "")
            }
        }
    }
}

fn unwritable(error: io::Error) -> Error {
    Error::Failed(phrase!("cannot-write-input", error))
}

fn cannot_start(program: &Path, error: &io::Error) -> Error {
    let name = printable(&program.to_string_lossy());
    let cause = phrase!("cannot-start", name, error);
    Error::Failed(match error.kind() {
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
