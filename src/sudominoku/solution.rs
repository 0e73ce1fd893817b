//! Grids and solutions.

use std::fmt;
use std::ops::Index;

use super::board::write_ascii;
use super::{Cell, Digit, Edge, Placement};

/// The 81 digits. Index it by [`Cell`]. It displays as nine lines of nine digits, with no line
/// break after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub(super) [Digit; 81]);

impl Grid {
    /// Nine lines of nine digits, each with its line feed.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 90] {
        let mut text = [b'\n'; 90];
        for (line, row) in text.chunks_exact_mut(10).zip(self.0.chunks_exact(9)) {
            for (byte, digit) in line[..9].iter_mut().zip(row) {
                *byte = digit.to_ascii();
            }
        }
        text
    }
}

impl Index<Cell> for Grid {
    type Output = Digit;

    fn index(&self, cell: Cell) -> &Digit {
        &self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_ascii(f, &self.to_ascii()[..89])
    }
}

/// A grid with a layout: the digits, and which cells are joined into dominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(super) grid: Grid,
    /// Bit `i` is set if cell `i` is joined to the cell on its right.
    pub(super) across: u128,
    /// Bit `i` is set if cell `i` is joined to the cell below it.
    pub(super) down: u128,
}

impl Solution {
    /// The digits.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The layout: all 36 placements, ordered by their first cell.
    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.edges().map(|Edge([first, second])| {
            let placement = Placement::new((self.grid[first], first), (self.grid[second], second));
            placement.expect("a solution joins neighbours with different digits")
        })
    }

    /// The edges of the layout, in order.
    pub(super) fn edges(&self) -> impl Iterator<Item = Edge> {
        let mut firsts = self.across | self.down;
        std::iter::from_fn(move || {
            let first = (firsts != 0).then(|| firsts.trailing_zeros() as usize)?;
            firsts &= firsts - 1;
            let step = 1 + 8 * (self.down >> first & 1) as usize;
            Some(Edge([Cell::from_index(first), Cell::from_index(first + step)]))
        })
    }

    /// The cells of the singles 1 to 9.
    pub(super) fn singles(&self) -> [Cell; 9] {
        let covered = self.across | self.across << 1 | self.down | self.down << 9;
        let mut singles = [Cell::from_index(0); 9];
        for cell in Cell::all().filter(|cell| covered >> cell.index() & 1 == 0) {
            singles[self.grid[cell].index()] = cell;
        }
        singles
    }
}
