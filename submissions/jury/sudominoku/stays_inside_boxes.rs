//! Wrong: never lays a domino across the border of a box.

use crate::shared::board;

pub fn main() {
    let box_of = |cell: usize| (cell / 27, cell % 9 / 3);
    let mut edges = board::edges();
    edges.retain(|&[first, second]| box_of(first) == box_of(second));
    board::answer_with(&board::dominoes_on(&edges));
}
