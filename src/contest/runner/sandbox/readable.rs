//! What a confined program may read: the system, and the toolchains, wherever they are installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::contest::runner::SourceLanguage;

const SYSTEM: [&str; 15] = [
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/etc",
    "/gnu",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix",
    "/opt",
    "/proc",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
];
/// Where toolchains keep, under the home folder, what is not beside their programs.
const IN_HOME: [&str; 4] = [".rustup", ".fpc.cfg", ".local/lib", ".tool-versions"];
/// These name the folders of toolchains.
const VARIABLES: [&str; 4] = ["RUSTUP_HOME", "PYENV_ROOT", "JAVA_HOME", "LD_LIBRARY_PATH"];

/// No path among them has the home folder, the temporary folder or a `private` path inside it.
pub fn paths(private: &[PathBuf]) -> Vec<PathBuf> {
    let home = env::home_dir();
    let private = private.iter().cloned().chain(home.clone()).chain([env::temp_dir()]);
    let private: Vec<_> = private.filter_map(|path| path.canonicalize().ok()).collect();

    let mut wanted = Vec::from(SYSTEM.map(PathBuf::from));
    wanted.extend(home.iter().flat_map(|home| IN_HOME.map(|name| home.join(name))));
    wanted.extend(VARIABLES.into_iter().flat_map(listed_in));
    for folder in listed_in("PATH") {
        // A tool may be a link into another toolchain.
        let tools =
            SourceLanguage::tools().filter_map(|tool| folder.join(tool).canonicalize().ok());
        let folders: BTreeSet<_> =
            tools.filter_map(|tool| Some(tool.parent()?.to_owned())).collect();
        // A compiler may need a linker from another `bin`. Any other folder may hold the user's own work.
        if !folders.is_empty() || folder.ends_with("bin") {
            wanted.extend(folders.into_iter().chain([folder]).flat_map(with_libraries));
        }
    }
    let wanted: BTreeSet<_> =
        wanted.into_iter().filter_map(|path| path.canonicalize().ok()).collect();
    let allowed: BTreeSet<_> =
        wanted.into_iter().flat_map(|path| without(path, &private)).collect();
    let is_outermost =
        |path: &&PathBuf| !path.ancestors().skip(1).any(|outer| allowed.contains(outer));
    allowed.iter().filter(is_outermost).cloned().collect()
}

fn listed_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter(|path| path.is_absolute()).collect()
}

/// A folder of programs, and the parts of its toolchain. The whole folder above it may hold secrets, as
/// `~/.cargo` and `~/.local` do.
fn with_libraries(programs: PathBuf) -> Vec<PathBuf> {
    let Some(prefix) = programs.parent() else { return Vec::new() };
    if programs.ends_with("shims") {
        // It is a manager of versions, such as pyenv, with the real tools beside the shims.
        return vec![prefix.to_owned()];
    }
    let is_part = |name: &str| {
        ["lib", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg"].contains(&name)
            || name.contains("-linux-")
    };
    let parts = entries(prefix)
        .filter(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_part));
    parts.chain([programs.clone()]).collect()
}

/// The path; or, if it has a private one inside it, its other parts. Landlock can only allow, and not forbid.
fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.contains(&path) {
        Vec::new()
    } else if private.iter().any(|private| private.starts_with(&path)) {
        entries(&path)
            .filter(|part| !part.is_symlink())
            .flat_map(|part| without(part, private))
            .collect()
    } else {
        vec![path]
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
