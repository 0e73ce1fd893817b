//! What Python needs that other languages do not.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::compile::run_tool;
use super::process::Ended;
use super::{Limits, Runner, Source};
use crate::output::console::Stop;

const PRINT_OWN_PATH: &str = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// The command that runs a script whose syntax is sound; or else the run in which Python refused it.
pub fn command(
    runner: &Runner,
    launcher: &str,
    folder: &Path,
    source: &Source,
) -> Result<Result<Vec<OsString>, Ended>, Stop> {
    // A launcher, such as `py` or a shim of pyenv, would be timed and weighed in the program's place.
    let asked = run_tool(runner, Command::new(launcher).args(["-c", PRINT_OWN_PATH]), folder)?;
    let own_path = asked.ok().and_then(|ended| String::from_utf8(ended.stdout).ok());
    let python =
        own_path.map(PathBuf::from).filter(|path| path.is_file()).unwrap_or(launcher.into());
    let script = folder.join(source.language.copy);

    // Python checks the encoding of a file that it runs more strictly than that of one it only compiles.
    if !source.is_utf8() {
        let mut command = Command::new(&python);
        command.arg(&script).current_dir(folder).stdin(Stdio::null());
        let limits = Limits::new(Duration::from_secs(1), 256);
        if let Ok(ended) = runner.run(&mut command, None, limits, &|| false)?
            && is_refusal(&String::from_utf8_lossy(&ended.stderr))
        {
            return Ok(Err(ended));
        }
    }
    Ok(Ok(vec![python.into(), script.into()]))
}

/// An error with no traceback came before the first statement ran.
fn is_refusal(stderr: &str) -> bool {
    stderr.contains("SyntaxError") && !stderr.contains("Traceback")
}
