//! Wrong: prints from inside the search, and does not stop at the first solution.

use crate::shared::board;

pub fn main() {
    let dominoes = board::dominoes_on(&board::edges());
    for (number, given) in (1..).zip(board::read()) {
        board::solve(&given, &dominoes, &mut |grid| {
            board::print(number, &grid);
            true
        });
    }
}
