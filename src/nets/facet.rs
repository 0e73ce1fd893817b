//! The facets of a cube, and the faces of a shape's cells.

use std::fmt;
use std::ops::Neg;

/// One of the 2n cubes that bound the n-cube: the one at one end of one axis.
///
/// It displays as a sign and the axis: `x`, `y`, `z`, `w`, then `x5`, `x6` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Facet(pub(super) usize);

impl Facet {
    /// The facet at one end of an axis, which counts from 0.
    pub const fn new(axis: usize, positive: bool) -> Self {
        Self(2 * axis + positive as usize)
    }

    /// The axis that it faces along, from 0.
    pub const fn axis(self) -> usize {
        self.0 / 2
    }

    /// Whether it is at the positive end of its axis.
    pub const fn is_positive(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Neg for Facet {
    type Output = Self;

    /// The opposite facet.
    fn neg(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Display for Facet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_positive() { '+' } else { '-' };
        match ['x', 'y', 'z', 'w'].get(self.axis()) {
            Some(letter) => write!(f, "{sign}{letter}"),
            None => write!(f, "{sign}x{}", self.axis() + 1),
        }
    }
}

/// One face of one cell of a flat shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face {
    /// The cell's place in [`Shape::cells`](super::Shape::cells), from 0.
    pub cell: usize,
    /// Which way it faces. A cell is a cube too, so its faces are named as facets are.
    pub side: Facet,
}
