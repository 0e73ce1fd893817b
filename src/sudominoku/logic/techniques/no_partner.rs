//! A digit in a free cell needs a neighbour to make an unused domino with. Where every neighbour
//! would repeat a used one, the digit is not there; and where every pair of digits across an edge
//! would, the edge is a wall.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::{Cells, Digits, Edges};
use crate::sudominoku::{Digit, Domino};

pub fn find(position: &Position, found: &mut Found<'_>) {
    let live = position.live();
    let mut useful = Edges::default();
    for digit in Digit::all() {
        let partners: Cells =
            position.lacks(digit).iter().map(|partner| position.cells(partner)).collect();
        useful = useful | Edges::from_to(position.cells(digit), partners);
        for cell in (position.spots(digit) - live.step(partners)).iter() {
            let neighbours = position.neighbours(cell);
            let offered = neighbours.iter().map(|neighbour| position.marks(neighbour)).collect();
            found.add([Effect::Strike(cell, digit)], || Reason::NoPartner {
                cell,
                digit,
                neighbours,
                dominoes: dominoes(Digits::of(digit), offered),
            });
        }
    }
    for edge in (live - useful).iter() {
        let [first, second] = edge.cells().map(|cell| position.marks(cell));
        found.add([Effect::Wall(edge)], || Reason::UsedDomino {
            edge,
            dominoes: dominoes(first, second),
        });
    }
}

/// The dominoes with one digit from each set.
fn dominoes(first: Digits, second: Digits) -> Vec<Domino> {
    let pairs =
        first.iter().flat_map(|a| (second - Digits::of(a)).iter().map(move |b| Domino::new(a, b)));
    let mut dominoes: Vec<_> = pairs.collect();
    dominoes.sort_unstable();
    dominoes.dedup();
    dominoes
}
