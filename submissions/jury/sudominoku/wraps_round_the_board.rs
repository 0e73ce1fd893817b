//! Wrong: takes the two ends of a row for neighbours, as `board[row][-1]` does in Python.

use crate::shared::board;

pub fn main() {
    let mut edges = board::edges();
    edges.extend((0..9).map(|row| [9 * row, 9 * row + 8]));
    board::answer_with(&board::dominoes_on(&edges));
}
