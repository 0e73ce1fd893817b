//! There is one of each domino, so two written digits whose domino is used are not joined.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::Domino;
use crate::sudominoku::logic::sets::Edges;

pub fn find(position: &Position, found: &mut Found<'_>) {
    for edge in (position.undecided() - Edges::touching(position.empty())).iter() {
        if let [Some(a), Some(b)] = edge.cells().map(|cell| position.digit(cell))
            && !position.lacks(a).has(b)
        {
            found.add([Effect::Wall(edge)], || Reason::UsedDomino {
                edge,
                dominoes: vec![Domino::new(a, b)],
            });
        }
    }
}
