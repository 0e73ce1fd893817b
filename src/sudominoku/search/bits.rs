//! Sets of cells as bits, and the moves that shift a whole set at once.
//!
//! A *band* is a row of boxes (A-C, D-F, G-I), and a row's *tier* is its place in its band.
//! A set is four 32-bit lanes, one for each tier and one unused:
//!
//! ```text
//! bit       29 28.....20 19 18.....10 9 8......0
//! lane 0     - G9.....G1  - D9.....D1 - A9....A1
//! lane 1     - H9.....H1  - E9.....E1 - B9....B1
//! lane 2     - I9.....I1  - F9.....F1 - C9....C1
//! lane 3     nothing
//! ```
//!
//! So the rows of a box are one shuffle apart, and the spare bit above each row keeps sideways
//! shifts and borrows out of the next. A 256-bit vector holds two sets, one in each *half*.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x4, u32x8};

use crate::sudominoku::{Cell, Placement};

/// Two sets of cells in a register.
pub type Sets<S> = u32x8<S>;

/// Two sets of cells in memory.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Stored(pub [u32; 8]);

impl Stored {
    pub const fn new(low: [u32; 4], high: [u32; 4]) -> Self {
        Self([low[0], low[1], low[2], low[3], high[0], high[1], high[2], high[3]])
    }

    /// The set with these lanes, in both halves.
    pub const fn twice([a, b, c]: [u32; 3]) -> Self {
        Self::new([a, b, c, 0], [a, b, c, 0])
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Sets<S> {
        Sets::load_array_ref(simd, &self.0)
    }
}

/// The first cell of each row of a lane. Times a row's bits, it repeats them in each band.
pub const EACH_ROW: u32 = 1 | 1 << 10 | 1 << 20;
pub const WHOLE_ROWS: u32 = 0x1ff * EACH_ROW;
pub const BOARD: Stored = Stored::twice([WHOLE_ROWS; 3]);

/// A cell by its bit in a set: 32 × lane + bit.
#[derive(Clone, Copy, Debug)]
pub struct Spot(pub u8);

/// The two spots of each `edge` of a [`Placement`].
static EDGE_ENDS: [[Spot; 2]; 256] = {
    const fn spot(index: usize) -> Spot {
        let (row, column) = (index / 9, index % 9);
        Spot((row % 3 * 32 + row / 3 * 10 + column) as u8)
    }
    let mut ends = [[Spot(0); 2]; 256];
    let mut cell = 0;
    while cell < 81 {
        ends[2 * cell] = [spot(cell), spot(cell + 1)];
        ends[2 * cell + 1] = [spot(cell), spot(cell + 9)];
        cell += 1;
    }
    ends
};

impl Spot {
    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        EDGE_ENDS[2 * cell.index()][0]
    }

    /// The spots of the two halves.
    #[inline(always)]
    pub fn under(placement: Placement) -> [Self; 2] {
        EDGE_ENDS[usize::from(placement.edge)]
    }

    #[inline(always)]
    pub fn lane(self) -> usize {
        usize::from(self.0 / 32 % 4)
    }

    #[inline(always)]
    pub fn bit(self) -> u32 {
        u32::from(self.0 % 32)
    }

    /// The neighbour below if `down`, or else the one on the right.
    #[inline(always)]
    pub fn next(self, down: bool) -> Self {
        let below = select_unpredictable(self.0 < 64, self.0 + 32, self.0.wrapping_sub(64 - 10));
        Self(select_unpredictable(down, below, self.0 + 1))
    }

    /// The set of this cell alone, in both halves.
    #[inline(always)]
    pub fn alone<S: Simd>(self, simd: S) -> Sets<S> {
        static ALONE: [[u32; 4]; 128] = {
            let mut sets = [[0; 4]; 128];
            let mut spot = 0;
            while spot < 128 {
                sets[spot][spot / 32] = 1 << (spot % 32);
                spot += 1;
            }
            sets
        };
        Sets::block_splat(u32x4::load_array_ref(simd, &ALONE[usize::from(self.0 % 128)]))
    }
}

/// The positions of the bits that are set.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Moves on two sets of cells at once.
pub trait Moves<S: Simd>: Sized {
    /// Each cell takes the bit of the cell one tier on, round and round within its band.
    fn next_tier(self) -> Self;
    /// The reverse of [`next_tier`](Self::next_tier).
    fn previous_tier(self) -> Self;
    /// One lane of each half, in all of its lanes.
    fn lane<const LANE: u8>(self) -> Self;
    /// The cells whose neighbour on the right is in the set. It may set spare bits.
    fn left_neighbours(self) -> Self;
    /// The cells whose neighbour on the left is in the set. It may set spare bits.
    fn right_neighbours(self) -> Self;
    /// The cells whose neighbour below is in the set.
    fn upper_neighbours(self) -> Self;
    /// The cells whose neighbour above is in the set. It may set spare bits.
    fn lower_neighbours(self) -> Self;
    fn swap_halves(self) -> Self;
    /// The union of the two sets, in both halves.
    fn either_half(self) -> Self;
    /// The low half of `self` beside the high half of `other`.
    fn beside(self, other: Self) -> Self;
    fn is_empty(&self) -> bool;
    /// The set in the low half, with each cell at its [`Spot`].
    fn low_bits(self) -> u128;
}

impl<S: Simd> Moves<S> for Sets<S> {
    #[inline(always)]
    fn next_tier(self) -> Self {
        shuffle(self, &const { lane_bytes([1, 2, 0, 3]) })
    }

    #[inline(always)]
    fn previous_tier(self) -> Self {
        shuffle(self, &const { lane_bytes([2, 0, 1, 3]) })
    }

    #[inline(always)]
    fn lane<const LANE: u8>(self) -> Self {
        shuffle(self, &const { lane_bytes([LANE; 4]) })
    }

    #[inline(always)]
    fn left_neighbours(self) -> Self {
        self >> 1
    }

    #[inline(always)]
    fn right_neighbours(self) -> Self {
        self << 1
    }

    #[inline(always)]
    fn upper_neighbours(self) -> Self {
        self.next_tier() >> const { Stored::twice([0, 0, 10]) }.load(self.simd)
    }

    #[inline(always)]
    fn lower_neighbours(self) -> Self {
        self.previous_tier() << const { Stored::twice([10, 0, 0]) }.load(self.simd)
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        let (low, high) = self.split();
        high.combine(low)
    }

    #[inline(always)]
    fn either_half(self) -> Self {
        self | self.swap_halves()
    }

    #[inline(always)]
    fn low_bits(self) -> u128 {
        let [a, b, c, ..] = self.to_array();
        u128::from(a) | u128::from(b) << 32 | u128::from(c) << 64
    }

    #[inline(always)]
    fn beside(self, other: Self) -> Self {
        self.split().0.combine(other.split().1)
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.simd_eq(0).all_true()
    }
}

/// In each half, lane `i` is the union of the tiers of vector `i`.
#[inline(always)]
pub fn any_tier<S: Simd>([a, b, c, d]: [Sets<S>; 4]) -> Sets<S> {
    fold_lanes(fold_lanes(a, b), fold_lanes(c, d))
}

/// In each half, lane `i` of vector `j` trades places with lane `j` of vector `i`.
#[inline(always)]
pub fn transposed<S: Simd>([a, b, c, d]: [Sets<S>; 4]) -> [Sets<S>; 4] {
    let ([even_ab, odd_ab], [even_cd, odd_cd]) = (dealt(a, b), dealt(c, d));
    let ([first, third], [second, fourth]) = (dealt(even_ab, even_cd), dealt(odd_ab, odd_cd));
    [first, second, third, fourth]
}

/// In each half, the even lanes of `a` and then of `b`; and likewise the odd lanes.
#[inline(always)]
fn dealt<S: Simd>(a: Sets<S>, b: Sets<S>) -> [Sets<S>; 2] {
    let first_two = const { Stored::new([!0, !0, 0, 0], [!0, !0, 0, 0]) }.load(a.simd);
    let (even, odd) = (&const { lane_bytes([0, 2, 0, 2]) }, &const { lane_bytes([1, 3, 1, 3]) });
    [
        (shuffle(a, even) & first_two) | (shuffle(b, even) & !first_two),
        (shuffle(a, odd) & first_two) | (shuffle(b, odd) & !first_two),
    ]
}

/// In each half, the unions of the two pairs of lanes of `a`, then those of `b`.
#[inline(always)]
fn fold_lanes<S: Simd>(a: Sets<S>, b: Sets<S>) -> Sets<S> {
    let [even, odd] = dealt(a, b);
    even | odd
}

#[inline(always)]
fn shuffle<S: Simd>(sets: Sets<S>, bytes: &[u8; 32]) -> Sets<S> {
    sets.swizzle_dyn_within_blocks(u8x32::load_array_ref(sets.simd, bytes))
}

/// The byte shuffle that takes these lanes, in each half.
const fn lane_bytes(lanes: [u8; 4]) -> [u8; 32] {
    let mut bytes = [0; 32];
    let mut index = 0;
    while index < 32 {
        bytes[index] = lanes[index / 4 % 4] * 4 + index as u8 % 4;
        index += 1;
    }
    bytes
}
