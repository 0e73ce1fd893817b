//! From a source to a program, as a judge does it: alone, under a fixed name, within limits.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use super::complaint::Complaint;
use super::languages::{Dialect, Product, SourceLanguage};
use super::process::{Ended, Launch};
use super::python::{self, Script};
use super::temporary::{TemporaryFolder, lack_of_room};
use super::{Limits, NotRun, Runner, Source, java};
use crate::contest::Error;
use crate::words::{Phrase, phrase};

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
    /// The error in the first dialect that was tried, if that was another.
    pub first_refusal: Option<Phrase>,
}

/// The build in the first dialect that takes the source.
pub(super) fn compile(runner: &Runner, source: &Source) -> Result<Build, NotRun> {
    let mut built = in_any_dialect(runner, source);
    if let (Err(NotRun::Rejected(_)), Some(second)) =
        (&built, SourceLanguage::second_of(source.name.as_ref()))
    {
        built = in_any_dialect(runner, &source.with_language(second));
    }
    built.map_err(|failure| match failure {
        NotRun::Error(_) => failure,
        _ => lack_of_room().map_or(failure, NotRun::Unable),
    })
}

fn in_any_dialect(runner: &Runner, source: &Source) -> Result<Build, NotRun> {
    let language = source.language;
    let mut trouble = None;
    for &compiler in language.compilers {
        let mut refusals: Vec<Build> = Vec::new();
        for dialect in source.dialects() {
            match (Toolchain { compiler, dialect }).build_any_variant(runner, source)? {
                Some(build) if build.words.is_some() => {
                    let first_refusal =
                        refusals.first().and_then(|first| first.complaint().summary());
                    return Ok(Build { first_refusal, ..build });
                }
                Some(build) => refusals.push(build),
                None => break,
            }
        }
        // The error to show is that of the first dialect that works here, as on a judge.
        for refusal in refusals {
            match refusal.toolchain.build(runner, &Source::trivial(language), language.flags)? {
                Some(trivial) if trivial.words.is_none() => {
                    let said = trivial.complaint().fault().reason;
                    trouble.get_or_insert(runner.with_advice(phrase!(
                        "toolchain-broken",
                        compiler,
                        said
                    )));
                }
                _ => return Err(NotRun::Rejected(refusal.complaint().fault())),
            }
        }
    }
    let missing =
        phrase!("compiler-missing", language = language.name, compiler = language.compilers[0]);
    Err(NotRun::Unable(trouble.unwrap_or(missing)))
}

impl Toolchain {
    /// Builds with more of its helpers, for as long as the compiler lacks something.
    fn build_any_variant(self, runner: &Runner, source: &Source) -> Result<Option<Build>, NotRun> {
        let mut last = None;
        for variant in source.variants() {
            last = self.build(runner, &variant, source.language.flags)?;
            if last.as_ref().is_none_or(|build| {
                build.words.is_some() || !build.complaint().is_of_a_missing_part()
            }) {
                break;
            }
        }
        Ok(last)
    }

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
        source.copy_to(path).map_err(unwritable)?;
        let mut command = Command::new(self.compiler);
        command
            .args([self.dialect.flags, flags].iter().flat_map(|words| words.split_whitespace()))
            .args(source.arguments())
            .args(language.arguments.split_whitespace());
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
        Ok(Some(Build {
            source: source.clone(),
            toolchain: self,
            folder,
            words,
            ended,
            first_refusal: None,
        }))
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

    pub fn complaint(&self) -> Complaint<'_> {
        let said = (!self.ended.status.success())
            .then(|| self.source.renamed_in(&self.said(), self.folder.path()));
        Complaint::new(&self.source, self.toolchain.compiler, said)
    }
}
