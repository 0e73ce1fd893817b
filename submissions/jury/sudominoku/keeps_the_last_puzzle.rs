//! Wrong: a domino that one puzzle gives stays used in the next.

use crate::shared::board::{self, Piece};

pub fn main() {
    let digits = |piece: &Piece| piece.halves.iter().map(|half| 1 << half.0).sum::<u32>();
    let mut unused = board::dominoes_on(&board::edges());
    for (number, given) in (1..).zip(board::read()) {
        unused.retain(|piece| given.iter().all(|other| digits(other) != digits(piece)));
        board::print(number, &board::first_grid(&given, &unused));
    }
}
