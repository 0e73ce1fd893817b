//! Right. Each wrong answer here is this program with one mistake.

use crate::shared::board;

pub fn main() {
    board::answer_with(&board::dominoes_on(&board::edges()));
}
