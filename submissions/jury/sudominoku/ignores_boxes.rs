//! Wrong: checks rows and columns, but not boxes.

use crate::shared::board::{self, BOX_ITEMS};

pub fn main() {
    let dominoes = board::dominoes_on(&board::edges());
    let unchecked = dominoes.iter().map(|piece| piece.without(BOX_ITEMS));
    board::answer_with(&unchecked.collect::<Vec<_>>());
}
