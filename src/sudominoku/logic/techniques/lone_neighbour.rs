//! Every cell but a single is half of a domino, so a cell with one free neighbour is joined to it.

use super::{Effect, Found, Position, Reason};
use crate::sudominoku::Edge;

pub fn find(position: &Position, found: &mut Found<'_>) {
    for cell in (position.undecided().cells() & position.live().dead_ends()).iter() {
        if let Some(neighbour) = position.neighbours(cell).only() {
            found.add(Edge::new(cell, neighbour).map(Effect::Join), || Reason::LoneNeighbour {
                cell,
                neighbour,
            });
        }
    }
}
