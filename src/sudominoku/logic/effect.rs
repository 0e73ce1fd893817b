//! What a deduction does to a position.

use std::fmt;

use crate::sudominoku::{Cell, Digit, Edge};

/// One thing that a deduction shows. It displays as a move is typed: `A1=8`, `A1!8`, `A1-B1`, `A1/B1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// The cell holds this digit.
    Write(Cell, Digit),
    /// The cell does not hold this digit.
    Strike(Cell, Digit),
    /// A domino covers this edge.
    Join(Edge),
    /// No domino covers this edge.
    Wall(Edge),
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Write(cell, digit) => write!(f, "{cell}={digit}"),
            Self::Strike(cell, digit) => write!(f, "{cell}!{digit}"),
            Self::Join(edge) => edge.fmt(f),
            Self::Wall(Edge([first, second])) => write!(f, "{first}/{second}"),
        }
    }
}
