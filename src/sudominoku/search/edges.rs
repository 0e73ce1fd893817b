//! Sets of edges.

use std::ops::{BitAnd, BitOr};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::bits::{Moves, Sets};

/// A set of edges, each standing at its left or upper cell, in both halves.
#[derive(Clone, Copy)]
pub struct Edges<T> {
    pub across: T,
    pub down: T,
}

/// A set of edges as a word for each tier: those across in the low 32 bits, those down in the high.
pub type Packed = [u64; 3];

impl<S: Simd> Edges<Sets<S>> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        let nothing = Sets::splat(simd, 0);
        Self { across: nothing, down: nothing }
    }

    /// The edges whose left or upper cell is one of these, whether or not the board has them.
    #[inline(always)]
    pub fn starting_in(cells: Sets<S>) -> Self {
        Self { across: cells, down: cells }
    }

    /// The edges whose right or lower cell is one of these, whether or not the board has them.
    #[inline(always)]
    pub fn ending_in(cells: Sets<S>) -> Self {
        Self { across: cells.left_neighbours(), down: cells.upper_neighbours() }
    }

    /// The edges between these cells.
    #[inline(always)]
    pub fn within(cells: Sets<S>) -> Self {
        Self::starting_in(cells) & Self::ending_in(cells)
    }

    /// The same edges, each standing at its right or lower cell.
    #[inline(always)]
    pub fn far_ends(self) -> Self {
        Self { across: self.across.right_neighbours(), down: self.down.lower_neighbours() }
    }

    /// The cells that the edges stand at.
    #[inline(always)]
    pub fn cells(self) -> Sets<S> {
        self.across | self.down
    }

    /// The cells at either end.
    #[inline(always)]
    pub fn covered(self) -> Sets<S> {
        self.cells() | self.far_ends().cells()
    }

    /// The cells one of these edges away from `cells`. Each half goes its own way.
    #[inline(always)]
    pub fn step(self, cells: Sets<S>) -> Sets<S> {
        (self & Self::starting_in(cells)).far_ends().cells()
            | (self & Self::ending_in(cells)).cells()
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self { across: self.across & !other.across, down: self.down & !other.down }
    }

    #[inline(always)]
    pub fn swap_halves(self) -> Self {
        Self { across: self.across.swap_halves(), down: self.down.swap_halves() }
    }

    /// The edges of each half, [`Packed`] into the first three lanes of a vector.
    #[inline(always)]
    pub fn pack(self) -> [u64x4<S>; 2] {
        let (low, high) = self.across.interleave(self.down);
        [low.bitcast(), high.bitcast()]
    }
}

impl<S: Simd> BitAnd for Edges<Sets<S>> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }
}

impl<S: Simd> BitOr for Edges<Sets<S>> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { across: self.across | other.across, down: self.down | other.down }
    }
}
