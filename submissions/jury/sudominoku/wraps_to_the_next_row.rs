//! Wrong: takes `cell + 1` for a neighbour even at the end of a row, as `board[row][9]` does in C.

use crate::shared::board;

pub fn main() {
    let mut edges = board::edges();
    edges.extend((0..8).map(|row| [9 * row + 8, 9 * row + 9]));
    board::answer_with(&board::dominoes_on(&edges));
}
