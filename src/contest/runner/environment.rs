//! The environment of a compiler, and of a program that we have compiled.
//!
//! The user's own may hold secrets, and settings such as `JAVA_TOOL_OPTIONS` that no judge has.

use std::env;
use std::path::Path;
use std::process::Command;

/// These say where toolchains are, and which of several to use.
const KEPT: &str = "PATH HOME LD_LIBRARY_PATH JAVA_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN PYENV_ROOT \
    PYENV_VERSION ASDF_DATA_DIR DEVELOPER_DIR SDKROOT";
const KEPT_ON_WINDOWS: &str = "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA \
    LOCALAPPDATA PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) INCLUDE LIB";

/// Has the command run in this folder, with nothing of the user's environment but what toolchains need.
pub fn isolate(command: &mut Command, folder: &Path) {
    let on_windows = if cfg!(windows) { KEPT_ON_WINDOWS } else { "" };
    let names = KEPT.split(' ').chain(on_windows.split_whitespace());
    command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
    // What tools print is read by its English words, and a compiler's cache is outside the folder.
    command.env("LC_ALL", "C.UTF-8").env("CCACHE_DISABLE", "1");
    // A process that is ended leaves its temporary files.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder))).current_dir(folder);
}
