//! The two problems as a judge sees them: valid inputs, verdicts, tests and packages.

pub mod case;
pub mod judge;
#[cfg(feature = "cli")]
pub mod package;
pub mod plan;
mod problem;
pub mod strict;

pub use self::problem::Rules;
use crate::input::Problem;

/// `1 puzzle`, `2 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
