//! From a source file to a program, as a judge does it: alone, under a fixed name, within limits.

use std::env::consts::EXE_EXTENSION;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use tilefold::internal::contest::Decoded;
use tilefold::internal::contest::judge::{Fault, Verdict, printable};

use super::languages::{Product, SourceLanguage};
use super::process::Ended;
use super::{Files, Limits, Program, Runner, crash, folder, java};
use crate::language::{Phrase, lines, phrase};
use crate::output::console::Stop;

const MOST_MEBIBYTES: usize = 1;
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

pub fn compile<'a>(
    runner: &'a Runner,
    source: &Path,
    language: &SourceLanguage,
    files: &'a Files,
) -> Result<Program<'a>, NotBuilt> {
    let text = read(source)?;
    let text = if language.product == Product::Classes { java::for_any_name(&text) } else { text };
    let unwritable = |error| NotBuilt::Stopped(Stop::error(phrase!("cannot-copy-source", error)));
    let built = folder::temporary().map_err(unwritable)?;
    let folder = built.path();
    fs::write(folder.join(language.copy), text).map_err(unwritable)?;

    let compiler = run_compiler(runner, language, folder)?;
    let words = match language.product {
        Product::Native => {
            let program = folder.join("main").with_extension(EXE_EXTENSION);
            program.is_file().then(|| vec![program.into()])
        }
        Product::Script => Some(vec![compiler.into(), folder.join(language.copy).into()]),
        Product::Classes => java::main_class(folder)
            .map(|class| vec!["java".into(), "-cp".into(), folder.into(), class.into()]),
    };
    let words = words.ok_or_else(|| rejected(phrase!("source-has-no-main")))?;
    Ok(Program::built(runner, words, files, built))
}

/// The source as a judge's form would get it: in UTF-8, whatever a comment was saved in.
fn read(source: &Path) -> Result<String, NotBuilt> {
    let mut bytes = Vec::new();
    let most = MOST_MEBIBYTES << 20;
    let read = match fs::metadata(source) {
        Ok(found) if !found.is_file() => Err(io::Error::other(phrase!("is-no-file"))),
        _ => File::open(source)
            .and_then(|file| Decoded::new(file).take(most as u64 + 1).read_to_end(&mut bytes)),
    };
    let file = printable(&source.to_string_lossy());
    if read.map_err(|error| NotBuilt::Unable(phrase!("cannot-read", file, error)))? > most {
        return Err(rejected(phrase!("source-too-large", most = MOST_MEBIBYTES)));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Returns the name of the one that is installed.
fn run_compiler(
    runner: &Runner,
    language: &SourceLanguage,
    folder: &Path,
) -> Result<&'static str, NotBuilt> {
    let limits = Limits::new(Duration::from_secs(COMPILER_SECONDS), COMPILER_MEBIBYTES);
    for &name in language.compilers {
        let mut command = Command::new(name);
        command.args(language.arguments.split(' ')).current_dir(folder).stdin(Stdio::null());
        // A compiler that is ended leaves its own temporary files.
        command.env("TMPDIR", folder);
        match runner.run(&mut command, limits, &|| false).map_err(NotBuilt::Stopped)? {
            Ok(ended) if ended.status.success() => return Ok(name),
            Ok(ended) if limits.broken_by(ended.usage).is_some() => {
                let seconds = COMPILER_SECONDS;
                let size = COMPILER_MEBIBYTES;
                return Err(rejected(phrase!("compiler-over-limits", seconds, size)));
            }
            Ok(ended) => return Err(NotBuilt::Rejected(complaint(name, &ended))),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(NotBuilt::Unable(phrase!("cannot-start", name, error))),
        }
    }
    let compiler = language.compilers[0];
    Err(NotBuilt::Unable(phrase!("compiler-missing", language = language.name, compiler)))
}

fn complaint(compiler: &str, ended: &Ended) -> Fault {
    let output = String::from_utf8_lossy(&[&ended.stdout[..], &ended.stderr].concat()).into_owned();
    let shown: Vec<_> =
        output.lines().filter(|line| !line.trim().is_empty()).take(LINES_SHOWN).collect();
    let summary =
        crash::error_line(&shown).map(|line| phrase!("compiler-says-line", compiler, line));
    let quoted = shown.into_iter().map(crash::quoted_line);
    let reason = lines([phrase!("compiler-says", compiler)].into_iter().chain(quoted));
    Fault { verdict: Verdict::CompileError, reason, summary }
}

fn rejected(reason: Phrase) -> NotBuilt {
    NotBuilt::Rejected(Fault::new(Verdict::CompileError, reason))
}
