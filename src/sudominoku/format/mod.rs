//! Puzzles as text.

pub mod board;
pub mod contest;
pub mod json;
pub mod line;
