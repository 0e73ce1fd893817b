//! Puzzles as text.

pub mod board;
pub mod contest;
pub mod draft;
#[doc(hidden)]
pub mod json;
pub mod line;
