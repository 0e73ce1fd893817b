//! An unused domino lies in one of its places. So whatever would spoil them all is ruled out: another
//! domino that overlaps each, or a digit that is in the way of each or clashes with it.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::logic::sets::{Cells, Edges};
use crate::sudominoku::{Digit, Placement};

/// People do not keep more places than this in their heads.
const MOST_PLACES: usize = 4;

pub fn find(position: &Position, found: &mut Found<'_>) {
    for (domino, places) in position.scarce_dominoes(MOST_PLACES) {
        let walls = places.iter().fold(position.undecided(), |walls, place| {
            let edge = Edges::of(place.edge());
            walls & (Edges::touching(edge.cells()) - edge)
        });
        let strikes = Digit::all().flat_map(|digit| {
            let cells = places
                .iter()
                .fold(position.spots(digit), |cells, &place| cells & spoiling(place, digit));
            cells.iter().map(move |cell| Effect::Strike(cell, digit))
        });
        found.add(strikes.chain(walls.iter().map(Effect::Wall)), || Reason::Overlap {
            domino,
            places: places.clone(),
        });
    }
}

/// The cells that cannot hold the digit if a domino lies in this place.
fn spoiling(place: Placement, digit: Digit) -> Cells {
    let by_half = |(own, cell)| if own == digit { Cells::peers(cell) } else { Cells::of(cell) };
    place.halves().into_iter().map(by_half).collect()
}
