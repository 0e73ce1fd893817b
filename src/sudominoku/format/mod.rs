//! Puzzles as text.

pub mod board;
pub mod contest;
pub mod draft;
pub mod exact;
#[doc(hidden)]
pub mod json;
pub mod line;
