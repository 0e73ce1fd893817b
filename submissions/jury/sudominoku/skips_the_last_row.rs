//! Wrong: guards the step down by leaving out row I, and so loses the dominoes along it.

use crate::shared::board;

pub fn main() {
    let mut edges = board::edges();
    edges.retain(|[first, _]| first / 9 < 8);
    board::answer_with(&board::dominoes_on(&edges));
}
