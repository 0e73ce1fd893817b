//! Confining compilers and programs. `docs/marking.md` says what that prevents.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "."]
mod system {
    mod landlock;
    mod readable;
    mod seccomp;

    pub use self::landlock::Sandbox;
}
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "other.rs"]
mod system;

pub use self::system::Sandbox;

/// What a process is run for, which decides its rights.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A compiler runs none of the pupil's code, and may change the permissions of what it makes.
    Compiling,
    Judging,
    /// Checks at run time must read `/proc`. Nothing that such a run prints is shown to anyone.
    Diagnosing,
}
