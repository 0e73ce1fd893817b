//! Wrong: takes 2-5 and 5-2 for two dominoes, so it may lay a domino once each way round.

use crate::shared::board::{self, DOMINO_ITEMS, Piece};

pub fn main() {
    let dominoes = board::dominoes_on(&board::edges());
    let marked = |piece: &Piece| {
        let mark = DOMINO_ITEMS.start + 9 * piece.halves[0].0 + piece.halves[1].0;
        piece.without(DOMINO_ITEMS).with_optional(mark)
    };
    for (number, given) in (1..).zip(board::read()) {
        let free = dominoes.iter().filter(|piece| given.iter().all(|other| piece.fits_with(other)));
        board::print(number, &board::first_grid(&given, &free.map(marked).collect::<Vec<_>>()));
    }
}
