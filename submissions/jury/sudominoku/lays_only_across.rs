//! Wrong: never lays a domino down a column.

use crate::shared::board;

pub fn main() {
    let mut edges = board::edges();
    edges.retain(|[first, second]| first / 9 == second / 9);
    board::answer_with(&board::dominoes_on(&edges));
}
