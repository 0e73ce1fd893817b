//! The two problems as a judge sees them: valid inputs, verdicts, tests and packages.

pub mod case;
pub mod cause;
pub mod judge;
#[cfg(feature = "cli")]
pub mod package;
pub mod plan;
mod problem;
pub mod shrink;
pub mod strict;
#[cfg(feature = "_zip")]
pub mod unzip;
pub mod windows_stack;

pub use self::problem::{Rules, Source};
use crate::input::Problem;
