//! From a source to a program, as a judge does it: alone, under a fixed name, within limits.

use std::cmp::Reverse;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tilefold::internal::contest::cause::line_in;
use tilefold::internal::contest::judge::{Fault, Verdict};
use tilefold::internal::contest::windows_stack;

use super::languages::{Dialect, Product, SourceLanguage};
use super::process::Ended;
use super::temporary::TemporaryFolder;
use super::{Limits, Runner, Source, crash, java, python};
use crate::language::{Phrase, lines, phrase};
use crate::output::console::Stop;

const COMPILER_SECONDS: u64 = 60;
const COMPILER_MEBIBYTES: u64 = 2048;
const LINES_SHOWN: usize = 12;

pub enum NotBuilt {
    /// The program's own fault.
    Rejected(Fault),
    /// Why this machine can give no verdict on it.
    Unable(Phrase),
    Stopped(Stop),
}

impl NotBuilt {
    pub(super) fn rejected(reason: Phrase) -> Self {
        Self::Rejected(Fault::new(Verdict::CompileError, reason))
    }
}

impl From<Stop> for NotBuilt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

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
pub(super) fn compile(runner: &Runner, source: &Source, limits: Limits) -> Result<Build, NotBuilt> {
    match (in_any_dialect(runner, source, limits), SourceLanguage::second_of(source.name.as_ref()))
    {
        (Err(NotBuilt::Rejected(_)), Some(second)) => {
            in_any_dialect(runner, &source.with_language(second), limits)
        }
        (built, _) => built,
    }
}

fn in_any_dialect(runner: &Runner, source: &Source, limits: Limits) -> Result<Build, NotBuilt> {
    let language = source.language;
    let mut trouble = None;
    for &compiler in language.compilers {
        let mut refusals = Vec::new();
        for dialect in source.dialects() {
            let toolchain = Toolchain { compiler, dialect };
            match toolchain.build(runner, source, language.flags, limits)? {
                Some(build) if build.words.is_some() => return Ok(build),
                Some(build) => refusals.push(build),
                None => break,
            }
        }
        // The dialect that got furthest is likeliest the author's.
        refusals
            .sort_by_cached_key(|build| Reverse(build.first_line_at_fault().unwrap_or(usize::MAX)));
        for refusal in refusals {
            match refusal.toolchain.build(
                runner,
                &Source::trivial(language),
                language.flags,
                limits,
            )? {
                Some(trivial) if trivial.words.is_none() => {
                    let said = trivial.complaint().reason;
                    trouble.get_or_insert(runner.with_advice(phrase!(
                        "toolchain-broken",
                        compiler,
                        said
                    )));
                }
                _ => return Err(NotBuilt::Rejected(refusal.complaint())),
            }
        }
    }
    let missing =
        phrase!("compiler-missing", language = language.name, compiler = language.compilers[0]);
    Err(NotBuilt::Unable(trouble.unwrap_or(missing)))
}

impl Toolchain {
    /// It is `None` if the compiler is not installed. `limits` are those of the program that it makes.
    pub fn build(
        self,
        runner: &Runner,
        source: &Source,
        flags: &str,
        limits: Limits,
    ) -> Result<Option<Build>, NotBuilt> {
        let language = source.language;
        let unwritable = |error| Stop::error(phrase!("cannot-copy-source", error));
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
        let mut ended = match run_tool(runner, &mut command, path)? {
            Ok(ended) => ended,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => {
                return Err(NotBuilt::Unable(phrase!("cannot-start", name = self.compiler, error)));
            }
        };
        let words = match language.product {
            _ if !ended.status.success() && tool_limits().broken_by(ended.usage).is_some() => {
                let (seconds, size) = (COMPILER_SECONDS, COMPILER_MEBIBYTES);
                return Err(NotBuilt::rejected(phrase!("compiler-over-limits", seconds, size)));
            }
            _ if !ended.status.success() => None,
            Product::Native => native(path, limits).map_err(unwritable)?,
            Product::Classes => java::command(path, source),
            Product::Script => match python::command(runner, self.compiler, path, source)? {
                Ok(words) => Some(words),
                Err(refusal) => {
                    ended = refusal;
                    None
                }
            },
        };
        Ok(Some(Build { source: source.clone(), toolchain: self, folder, words, ended }))
    }
}

fn tool_limits() -> Limits {
    let limits = Limits::new(Duration::from_secs(COMPILER_SECONDS), COMPILER_MEBIBYTES);
    Limits { stack_mebibytes: 0, ..limits }
}

/// Runs a compiler in the folder of a build.
pub(super) fn run_tool(
    runner: &Runner,
    command: &mut Command,
    folder: &Path,
) -> Result<io::Result<Ended>, Stop> {
    // A compiler that is ended leaves its own temporary files.
    command.current_dir(folder).stdin(Stdio::null()).env("TMPDIR", folder);
    runner.run(command, None, tool_limits(), &|| false)
}

fn native(folder: &Path, limits: Limits) -> io::Result<Option<Vec<OsString>>> {
    let program = folder.join("main").with_extension(EXE_EXTENSION);
    if cfg!(windows)
        && let Ok(mut bytes) = fs::read(&program)
        && windows_stack::reserve(&mut bytes, (limits.stack_mebibytes << 20) as u32)
    {
        fs::write(&program, bytes)?;
    }
    Ok(program.is_file().then(|| vec![program.into()]))
}

impl Build {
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
