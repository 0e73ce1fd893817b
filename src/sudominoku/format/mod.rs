//! Puzzles as text.

pub mod board;
pub mod contest;
