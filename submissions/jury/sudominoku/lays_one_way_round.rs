//! Wrong: always lays the lower digit on the left, or on top.

use crate::shared::board;

pub fn main() {
    let mut dominoes = board::dominoes_on(&board::edges());
    dominoes.retain(|piece| piece.halves[0].0 < piece.halves[1].0);
    board::answer_with(&dominoes);
}
