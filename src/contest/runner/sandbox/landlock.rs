//! The sandbox on Linux. Landlock limits the files, and a seccomp filter refuses what that cannot.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};

use super::{readable, seccomp};
use crate::contest::runner::sandbox::Purpose;

/// The newest version whose rights are used. An older kernel enforces those that it has.
const VERSION: ABI = ABI::V6;
const WRITABLE_DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

pub struct Sandbox {
    readable: Vec<PathBuf>,
    /// Whether Landlock keeps signals inside the sandbox. If not, none may be sent.
    scopes_signals: bool,
}

impl Sandbox {
    /// A sandbox that hides the `private` paths and the home folder, if the kernel can make one.
    pub fn new(private: &[PathBuf]) -> Option<Self> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).ok()?;
        let scopes_signals = strict().scope(Scope::Signal).is_ok();
        Some(Self { readable: readable::paths(private), scopes_signals })
    }

    /// Starts the command, which may then write only in its own folder, and read the `build` too.
    pub(crate) fn spawn(
        &self,
        command: &mut Command,
        build: Option<&Path>,
        purpose: Purpose,
    ) -> io::Result<Child> {
        let own = command.get_current_dir().expect("it has a folder of its own").to_owned();
        let processes = (purpose == Purpose::Diagnosing).then_some(Path::new("/proc"));
        let readable = self.readable.iter().map(PathBuf::as_path).chain(build).chain(processes);
        // Both bind a thread for good, and all that it starts. So this one is made to be thrown away.
        thread::scope(|scope| {
            let confined = thread::Builder::new().spawn_scoped(scope, || {
                restrict_files(readable, &own).map_err(io::Error::other)?;
                seccomp::restrict_calls(purpose, self.scopes_signals).map_err(io::Error::other)?;
                command.spawn()
            });
            confined?.join().expect("it does not panic")
        })
    }
}

fn restrict_files<'a>(
    readable: impl Iterator<Item = &'a Path>,
    own: &Path,
) -> Result<(), RulesetError> {
    let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules(WRITABLE_DEVICES, AccessFs::from_all(VERSION)))?
        .add_rules(path_beneath_rules([own], AccessFs::from_all(VERSION) & !devices))?
        .restrict_self()
        .map(drop)
}
