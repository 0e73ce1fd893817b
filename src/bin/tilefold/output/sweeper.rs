//! Removing a file if this process is killed.
//!
//! A signal handler would miss SIGKILL and a crash, and one for SIGHUP would undo `nohup`. So a
//! shell waits for this process's end of a pipe to close.

use std::path::Path;
use std::process::Child;

/// Removes the file if the process ends before this is dropped. Without a Unix shell, it does nothing.
pub struct Sweeper(Option<Child>);

impl Sweeper {
    #[cfg(unix)]
    pub fn of(path: &Path) -> Self {
        use std::os::unix::process::CommandExt;
        use std::process::{Command, Stdio};

        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", r#"trap '' HUP INT TERM; read -r _; command -p rm -f -- "$0""#])
            .arg(path);
        // In a group of its own, so that a signal to a whole job spares it.
        Self(shell.stdin(Stdio::piped()).process_group(0).spawn().ok())
    }

    #[cfg(not(unix))]
    pub fn of(_: &Path) -> Self {
        Self(None)
    }
}

impl Drop for Sweeper {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            // It is gone already if this fails.
            let _ = shell.kill().and_then(|()| shell.wait());
        }
    }
}
