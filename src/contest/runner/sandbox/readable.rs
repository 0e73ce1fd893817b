//! What a confined program may read: the system, and the toolchains, wherever they are installed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::contest::runner::SourceLanguage;

/// Of `/proc`, only what is about the machine: a command line there may hold a seed or a password.
const SYSTEM: &str = "/bin /dev/random /dev/urandom /etc /gnu /lib /lib32 /lib64 /nix /opt \
    /proc/cpuinfo /proc/meminfo /proc/stat /sbin /snap /sys /usr";
/// Compilers start these.
const HELPERS: [&str; 3] = ["as", "cc", "ld"];
/// Where toolchains keep, under the home folder, what is not beside their programs.
const IN_HOME: [&str; 4] = [".rustup", ".fpc.cfg", ".local/lib", ".tool-versions"];
/// These name the folders of toolchains.
const VARIABLES: [&str; 4] = ["RUSTUP_HOME", "PYENV_ROOT", "JAVA_HOME", "LD_LIBRARY_PATH"];

/// No path among them has the home folder, the temporary folder, our own program or a `private` path
/// inside it.
pub fn paths(private: &[PathBuf]) -> Vec<PathBuf> {
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    let ourselves = on_the_path("tilefold").chain(env::current_exe());
    let private =
        private.iter().cloned().chain(home.clone()).chain([env::temp_dir()]).chain(ourselves);
    let private: Vec<_> = private.filter_map(|path| path.canonicalize().ok()).collect();

    let mut wanted: Vec<_> = SYSTEM.split(' ').map(PathBuf::from).collect();
    wanted.extend(home.iter().flat_map(|home| IN_HOME.map(|name| home.join(name))));
    wanted.extend(VARIABLES.into_iter().flat_map(listed_in));
    for tool in SourceLanguage::tools().chain(HELPERS).flat_map(on_the_path) {
        // A tool may be a link into another toolchain.
        let Ok(target) = tool.canonicalize() else { continue };
        let folders = [&tool, &target].map(|path| path.parent()?.canonicalize().ok());
        wanted
            .extend(folders.into_iter().flatten().flat_map(|bin| toolchain(bin, home.as_deref())));
        wanted.push(target);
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

fn on_the_path(name: &str) -> impl Iterator<Item = PathBuf> {
    listed_in("PATH").into_iter().map(move |folder| folder.join(name)).filter(|path| path.exists())
}

/// A folder of programs and the libraries beside it, if they make a toolchain. Any other folder may
/// hold the user's own scripts, and the whole folder above it may hold secrets, as `~/.cargo` does.
fn toolchain(programs: PathBuf, home: Option<&Path>) -> Vec<PathBuf> {
    let is_personal =
        |prefix: &&Path| home.is_some_and(|home| *prefix == home || *prefix == home.join(".local"));
    let Some(prefix) = programs.parent().filter(|prefix| !is_personal(prefix)) else {
        return Vec::new();
    };
    if programs.ends_with("shims") {
        // It is a manager of versions, such as pyenv, with the real tools beside the shims.
        return vec![prefix.to_owned()];
    } else if !programs.ends_with("bin") || !prefix.join("lib").is_dir() {
        return Vec::new();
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
