//! Wrong: covers the board with dominoes, but keeps no record of which are used.

use crate::shared::board::{self, DOMINO_ITEMS};

pub fn main() {
    let dominoes = board::dominoes_on(&board::edges());
    let unrecorded = dominoes.iter().map(|piece| piece.without(DOMINO_ITEMS));
    board::answer_with(&unrecorded.collect::<Vec<_>>());
}
