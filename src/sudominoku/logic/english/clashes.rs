//! Broken rules as sentences.

use std::fmt::{self, Display};

use super::{list, sentence};
use crate::sudominoku::Edge;
use crate::sudominoku::logic::review::{Clash, ClashKind};

impl Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(&match &self.0 {
            ClashKind::RepeatedDigit(unit, digit, cells) => {
                format!("{unit} has more than one {digit}: in {}", list(cells, "and"))
            }
            ClashKind::RepeatedDomino(domino, edges) => {
                format!("the {domino} domino is used more than once: on {}", list(edges, "and"))
            }
            ClashKind::SeveralDigits(cell) => format!("{cell} has more than one digit"),
            ClashKind::SeveralJoins(cell, edges) => {
                format!("{cell} is in more than one domino: {}", list(edges, "and"))
            }
            ClashKind::JoinedSingle(cell) => format!("{cell} is a single, which stands alone"),
            ClashKind::JoinedWall(Edge([a, b])) => {
                format!("{a} and {b} are joined, and also marked as not joined")
            }
            ClashKind::Stranded(cell) => {
                format!("{cell} has no neighbour left to share a domino with")
            }
        }))
    }
}
