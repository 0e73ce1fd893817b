//! A digit is joined to each of the other eight exactly once. So a written digit is joined to one
//! that it still lacks: a neighbour that can be none of those is walled off, and its only neighbour
//! is one of them.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::Digits;
use crate::sudominoku::{Cell, Edge};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for cell in (position.free() - position.empty()).iter() {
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
pub fn needing(position: &Position, cell: Cell, partners: Digits) -> impl Iterator<Item = Effect> {
    let neighbours = position.neighbours(cell);
    let has_choice = neighbours.has_more_than(1);
    neighbours.iter().flat_map(move |neighbour| {
        let marks = position.marks(neighbour);
        let struck = if has_choice { Digits::NONE } else { marks - partners };
        let is_walled = has_choice && (marks & partners).is_empty();
        let wall = is_walled.then(|| Edge::new(cell, neighbour)).flatten().map(Effect::Wall);
        struck.iter().map(move |digit| Effect::Strike(neighbour, digit)).chain(wall)
    })
}
