//! What Python needs that other languages do not.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::process::{Ended, Launch};
use super::sandbox::Purpose;
use super::{Limits, Runner, Source, environment};
use crate::contest::Error;

const PRINT_OWN_PATH: &str = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";

pub enum Script {
    /// The command that runs it.
    Runs(Vec<OsString>),
    /// The run in which Python refused it.
    Refused(Ended),
}

/// Finds how to run a script whose syntax is sound.
pub fn check(
    runner: &Runner,
    launcher: &str,
    folder: &Path,
    source: &Source,
) -> Result<Script, Error> {
    // A launcher, such as `py` or a shim of pyenv, would be timed and weighed in the program's place.
    let asked = runner.run_compiler(Command::new(launcher).args(["-c", PRINT_OWN_PATH]), folder)?;
    let own_path = asked.ended().and_then(|ended| String::from_utf8(ended.stdout).ok());
    let python =
        own_path.map(PathBuf::from).filter(|path| path.is_file()).unwrap_or(launcher.into());
    let script = folder.join(source.language.copy);

    // Python checks the encoding of a file that it runs more strictly than that of one it only compiles.
    if !source.is_utf8() {
        let mut command = Command::new(&python);
        environment::isolate(command.arg(&script).stdin(Stdio::null()), folder);
        let limits = Limits::new(Duration::from_secs(1), 256);
        if let Launch::Ended(ended) =
            runner.run(&mut command, None, Purpose::Judging, limits, &|| false)?
            && is_refusal(&String::from_utf8_lossy(&ended.stderr))
        {
            return Ok(Script::Refused(ended));
        }
    }
    Ok(Script::Runs(vec![python.into(), script.into()]))
}

/// An error with no traceback came before the first statement ran.
fn is_refusal(stderr: &str) -> bool {
    stderr.contains("SyntaxError") && !stderr.contains("Traceback")
}
