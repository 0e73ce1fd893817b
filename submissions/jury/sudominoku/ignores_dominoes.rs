//! Wrong: solves a plain Sudoku, one cell at a time.

use crate::shared::board::{self, Piece};

pub fn main() {
    let digits = (0..81).flat_map(|cell| (0..9).map(move |digit| Piece::new(&[(digit, cell)])));
    board::answer_with(&digits.collect::<Vec<_>>());
}
