//! Compiling and running someone's program, within limits, and leaving no process or file behind.

mod capture;
mod compile;
mod complaint;
mod copies;
mod crash;
mod diagnose;
mod environment;
mod folder;
#[cfg_attr(unix, path = "group/unix.rs")]
#[cfg_attr(windows, path = "group/windows.rs")]
mod group;
mod java;
mod languages;
mod limits;
mod not_run;
mod process;
mod program;
pub mod project;
mod python;
mod sandbox;
mod source;
mod temporary;
pub mod tokens;
#[cfg(any(windows, test))]
mod windows_stack;

pub use self::folder::Files;
pub use self::languages::SourceLanguage;
pub use self::limits::{Limits, Usage};
pub use self::not_run::NotRun;
pub use self::process::Runner;
pub use self::program::Program;
pub use self::sandbox::Sandbox;
pub use self::source::Source;
pub use self::temporary::lack_of_room;
