//! Puzzles as text.

pub mod board;
pub mod contest;
#[doc(hidden)]
pub mod json;
pub mod line;
