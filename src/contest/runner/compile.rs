//! From a source to a program, as a judge does it: alone, under a fixed name, within limits.

use std::cmp::Reverse;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use crate::contest::cause::line_in;
use crate::contest::judge::{Fault, Verdict};

use super::languages::{Dialect, Product, SourceLanguage};
use super::process::{Ended, Launch};
use super::python::{self, Script};
use super::temporary::TemporaryFolder;
use super::{Limits, NotRun, Runner, Source, crash, java};
use crate::contest::Error;
use crate::words::{lines, phrase};

const LINES_SHOWN: usize = 12;

/// One compiler, set to one dialect.
#[derive(Clone, Copy)]
pub(super) struct Toolchain {
    pub compiler: &'static str,
    pub dialect: &'static Dialect,
}

/// What a compiler made of a source.
pub(super) struct Build {
    pub source: Source,
    pub toolchain: Toolchain,
    pub folder: TemporaryFolder,
    /// The command that runs it, if it compiled and has a main program.
    pub words: Option<Vec<OsString>>,
    pub ended: Ended,
}

/// The build in the first dialect that takes the source.
pub(super) fn compile(runner: &Runner, source: &Source) -> Result<Build, NotRun> {
    match (in_any_dialect(runner, source), SourceLanguage::second_of(source.name.as_ref())) {
        (Err(NotRun::Rejected(_)), Some(second)) => {
            in_any_dialect(runner, &source.with_language(second))
        }
        (built, _) => built,
    }
}

fn in_any_dialect(runner: &Runner, source: &Source) -> Result<Build, NotRun> {
    let language = source.language;
    let mut trouble = None;
    for &compiler in language.compilers {
        let mut refusals = Vec::new();
        for dialect in source.dialects() {
            let toolchain = Toolchain { compiler, dialect };
            match toolchain.build(runner, source, language.flags)? {
                Some(build) if build.words.is_some() => return Ok(build),
                Some(build) => refusals.push(build),
                None => break,
            }
        }
        // The dialect that got furthest is likeliest the author's.
        refusals
            .sort_by_cached_key(|build| Reverse(build.first_line_at_fault().unwrap_or(usize::MAX)));
        for refusal in refusals {
            match refusal.toolchain.build(runner, &Source::trivial(language), language.flags)? {
                Some(trivial) if trivial.words.is_none() => {
                    let said = trivial.complaint().reason;
                    trouble.get_or_insert(runner.with_advice(phrase!(
                        "toolchain-broken",
                        compiler,
                        said
                    )));
                }
                _ => return Err(NotRun::Rejected(refusal.complaint())),
            }
        }
    }
    let missing =
        phrase!("compiler-missing", language = language.name, compiler = language.compilers[0]);
    Err(NotRun::Unable(trouble.unwrap_or(missing)))
}

impl Toolchain {
    /// It is `None` if the compiler is not installed.
    pub fn build(
        self,
        runner: &Runner,
        source: &Source,
        flags: &str,
    ) -> Result<Option<Build>, NotRun> {
        let language = source.language;
        let unwritable = |error| Error::Failed(phrase!("cannot-copy-source", error));
        let folder = TemporaryFolder::new().map_err(unwritable)?;
        let path = folder.path();
        fs::write(path.join(language.copy), source.for_compiler()).map_err(unwritable)?;
        let arguments = [self.dialect.flags, flags, language.arguments];
        let mut command = Command::new(self.compiler);
        command.args(arguments.iter().flat_map(|words| words.split_whitespace()));
        if flags != language.flags {
            // What a check prints is read by its English words.
            command.env("LC_ALL", "C");
        }
        let mut ended = match runner.run_compiler(&mut command, path)? {
            Launch::Ended(ended) => ended,
            Launch::NotStarted(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Launch::NotStarted(error) => {
                return Err(NotRun::Unable(phrase!("cannot-start", name = self.compiler, error)));
            }
        };
        let allowed = Limits::of_compiler();
        let words = match language.product {
            _ if !ended.status.success() && allowed.broken_by(ended.usage).is_some() => {
                let (seconds, size) = (allowed.seconds(), allowed.mebibytes);
                return Err(NotRun::rejected(phrase!("compiler-over-limits", seconds, size)));
            }
            _ if !ended.status.success() => None,
            Product::Native => native(path),
            Product::Classes => java::command(path, &source.name, &source.text),
            Product::Script => match python::check(runner, self.compiler, path, source)? {
                Script::Runs(words) => Some(words),
                Script::Refused(refusal) => {
                    ended = refusal;
                    None
                }
            },
        };
        Ok(Some(Build { source: source.clone(), toolchain: self, folder, words, ended }))
    }
}

fn native(folder: &Path) -> Option<Vec<OsString>> {
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    program.is_file().then(|| vec![program.into()])
}

impl Build {
    /// On Windows, a program's own file has the size of its stack. Elsewhere it is set as it starts.
    #[cfg_attr(not(windows), expect(unused_variables))]
    pub fn set_stack(&self, limits: Limits) -> io::Result<()> {
        #[cfg(windows)]
        if let (Product::Native, Some(words)) = (&self.source.language.product, &self.words) {
            super::windows_stack::set(words[0].as_ref(), limits.stack_mebibytes)?;
        }
        Ok(())
    }

    /// All that the compiler printed.
    pub fn said(&self) -> Vec<u8> {
        [&self.ended.stdout[..], &self.ended.stderr].concat()
    }

    fn first_line_at_fault(&self) -> Option<usize> {
        let said = String::from_utf8_lossy(&self.said()).into_owned();
        said.lines().find_map(|line| line_in(line, self.source.language.copy))
    }

    fn complaint(&self) -> Fault {
        if self.source.text.trim().is_empty() {
            return Fault::new(Verdict::CompileError, phrase!("source-is-empty"));
        } else if self.ended.status.success() {
            return Fault::new(Verdict::CompileError, phrase!("source-has-no-main"));
        }
        let compiler = self.toolchain.compiler;
        let said = self.source.renamed_in(&self.said(), self.folder.path());
        let shown: Vec<_> =
            said.lines().filter(|line| !line.trim().is_empty()).take(LINES_SHOWN).collect();
        let summary =
            crash::error_line(&shown).map(|line| phrase!("compiler-says-line", compiler, line));
        let quoted = shown.into_iter().map(crash::quoted_line);
        let is_misread = self.source.language.product == Product::Script && !self.source.is_utf8();
        let advice = is_misread.then(|| phrase!("advise-utf8"));
        let reason =
            lines([phrase!("compiler-says", compiler)].into_iter().chain(quoted).chain(advice));
        Fault { summary, ..Fault::new(Verdict::CompileError, reason) }
    }
}
