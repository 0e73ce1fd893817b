//! The contest kit: the two problems as a judge sees them.
//!
//! [`stress`] tries one program, and [`rank`] marks a [`class`]. Both take a request and return
//! values. Only `runner` starts a process, and nothing here prints, or writes outside a temporary folder.

pub mod case;
mod cause;
pub mod class;
mod explain;
pub mod judge;
mod judging;
pub mod package;
pub mod plan;
mod problem;
pub mod rank;
mod runner;
mod shrink;
pub mod stress;
pub mod strict;
pub mod trial;

pub use self::judging::Conditions;
pub use self::problem::{Rules, Submission};
pub use self::runner::{Limits, Sandbox, Usage};
use crate::input::Problem;
use crate::words::Phrase;

/// Why the kit could not finish its work. What a program does wrong is a verdict, and never this.
#[derive(Debug)]
pub enum Error {
    /// The [`Observer`] asked for it.
    Stopped,
    Failed(Phrase),
}

/// Whoever waits while programs are judged.
pub trait Observer {
    /// It is told what is being done now.
    fn progress(&self, doing: Phrase);
    /// Once this is true, the running program is ended, and so is the work.
    fn wants_to_stop(&self) -> bool;
}
