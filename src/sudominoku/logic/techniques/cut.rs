//! A domino covers one dark and one light cell of a chessboard, so a region that dominoes fill has
//! as many of each. A domino that would cut off a region that does not, such as one with an odd
//! number of cells, is not there.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::{Cells, Edges};

pub fn find(position: &Position, found: &mut Found<'_>) {
    let undecided = position.undecided();
    for edge in undecided.iter() {
        let covered = Edges::of(edge).cells();
        let rest = undecided - Edges::touching(covered);
        let around = undecided.step(covered) - covered;
        let uneven = regions(rest, around)
            .filter(|&region| 2 * (region & Cells::DARK).len() != region.len());
        if let Some(region) = uneven.min_by_key(|region| region.len()) {
            found.add([Effect::Wall(edge)], || Reason::Cut { edge, region });
        }
    }
}

/// The regions, joined by `edges`, that hold the cells of `seeds`.
fn regions(edges: Edges, mut seeds: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let mut region = Cells::of(seeds.iter().next()?);
        loop {
            let grown = region | edges.step(region);
            if grown == region {
                seeds = seeds - region;
                return Some(region);
            }
            region = grown;
        }
    })
}
