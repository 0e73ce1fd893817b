//! A digit is joined to each of the other eight exactly once. So a written digit is joined to one
//! that it still lacks: a neighbour that can be none of those is walled off, and its only neighbour
//! is one of them.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::Digits;
use crate::sudominoku::{Cell, Edge};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for cell in position.free().iter() {
        if let Some(digit) = position.digit(cell) {
            let lacks = position.lacks(digit);
            found.add(needing(position, cell, lacks), || Reason::MissingPartners {
                cell,
                digit,
                lacks,
                claim: None,
            });
        }
    }
}

/// What follows if the other half of the cell's domino is one of `partners`.
pub fn needing(position: &Position, cell: Cell, partners: Digits) -> Vec<Effect> {
    let neighbours = position.neighbours(cell);
    if let Some(mate) = neighbours.only() {
        return (position.marks(mate) - partners)
            .iter()
            .map(|digit| Effect::Strike(mate, digit))
            .collect();
    }
    let unfit =
        neighbours.iter().filter(|&neighbour| (position.marks(neighbour) & partners).is_empty());
    unfit.filter_map(|neighbour| Edge::new(cell, neighbour)).map(Effect::Wall).collect()
}
