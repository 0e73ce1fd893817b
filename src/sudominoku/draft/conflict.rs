//! A few givens that cannot stand together.

use crate::sudominoku::Puzzle;
use crate::sudominoku::draft::Draft;

/// For each try without a piece. One whose absence is not refuted in time is kept.
const NODES: u64 = 60_000;

/// The puzzle must have no solution. Each piece is dropped in turn, if the rest still have none.
pub fn find(puzzle: &Puzzle) -> Draft {
    let mut kept = Draft::from(puzzle);
    let is_plain = kept.flaw().is_some();
    let is_impossible = |rest: &Draft| {
        let is_refuted = |puzzle: Puzzle| puzzle.count_within(1, &mut { NODES }) == (0, true);
        if is_plain { rest.flaw().is_some() } else { rest.known_part().is_some_and(is_refuted) }
    };
    let dominoes = kept.dominoes.len();
    for piece in 0..dominoes + 9 {
        let mut rest = kept.clone();
        // From the last, so that the places of those still to be tried stay as they are.
        match piece.checked_sub(dominoes) {
            None => _ = rest.dominoes.remove(dominoes - 1 - piece),
            Some(single) => _ = rest.singles.remove(8 - single),
        }
        if is_impossible(&rest) {
            kept = rest;
        }
    }
    kept
}
