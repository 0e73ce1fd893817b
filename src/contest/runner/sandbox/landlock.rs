//! Confining compilers and programs with Landlock. `docs/marking.md` says what that prevents.

mod readable;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::words::{Phrase, phrase};

/// The newest version whose rights are used. An older kernel enforces those that it has.
const VERSION: ABI = ABI::V6;
const WRITABLE_DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

pub struct Sandbox {
    readable: Vec<PathBuf>,
}

impl Sandbox {
    /// A sandbox that hides the `private` paths and the home folder, if the kernel can make one; and a
    /// note on whatever the kernel cannot prevent.
    pub fn new(private: &[PathBuf]) -> (Option<Self>, Option<Phrase>) {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        if strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_err() {
            return (None, Some(phrase!("sandbox-missing")));
        }
        let is_partial = strict().handle_access(AccessNet::from_all(ABI::V4)).is_err();
        (
            Some(Self { readable: readable::paths(private) }),
            is_partial.then(|| phrase!("sandbox-partial")),
        )
    }

    /// Has `start` start the command, which may then write only in its own folder, and read the `build` too.
    pub(super) fn confine<T: Send>(
        &self,
        command: &mut Command,
        build: Option<&Path>,
        start: impl FnOnce(&mut Command) -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let own = command.get_current_dir().expect("it has a folder of its own").to_owned();
        // A compiler's cache is outside that folder.
        command.env("TMPDIR", &own).env("CCACHE_DISABLE", "1");
        // Landlock binds a thread for good, and all that it starts. So this one is made to be thrown away.
        thread::scope(|scope| {
            let confined = thread::Builder::new().spawn_scoped(scope, || {
                self.restrict_this_thread(&own, build).map_err(io::Error::other)?;
                start(command)
            });
            confined?.join().expect("it does not panic")
        })
    }

    fn restrict_this_thread(&self, own: &Path, build: Option<&Path>) -> Result<(), RulesetError> {
        let readable = self.readable.iter().map(PathBuf::as_path).chain(build);
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
            .add_rules(path_beneath_rules(WRITABLE_DEVICES, AccessFs::from_all(VERSION)))?
            .add_rules(path_beneath_rules([own], AccessFs::from_all(VERSION) & !devices))?
            .restrict_self()
            .map(drop)
    }
}
