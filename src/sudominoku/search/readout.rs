//! From sets of cells back to the digit in each cell.

use fearless_simd::prelude::*;
use fearless_simd::{i32x8, mask8x32, u8x32};

use super::bits::{Moves, Sets, Spot, transposed};
use super::edges::Edges;
use super::state::State;
use super::unused::{DOMINO_OF, DOUBLE};
use crate::sudominoku::{Digit, Grid, Placement, Solution};

/// The digits at both ends of some edges, as a code of eight bits at each edge's first cell. There
/// is a vector for each tier, with a lane for each bit of the code.
pub struct Pairs<S: Simd>([Sets<S>; 4]);

impl<S: Simd> Pairs<S> {
    /// The edges must share no cell, and their cells must have one candidate each.
    #[inline(always)]
    pub fn new(digits: &[Sets<S>; 5], edges: Edges<Sets<S>>) -> Self {
        // Each digit is in a different choice of these four sets.
        let [d12, d34, d56, d78, _] = *digits;
        let (x, y) = (d12 | d56 | d78, d34 | d56 | d78.swap_halves());
        let (far_x, far_y) = (edges & Edges::ending_in(x), edges & Edges::ending_in(y));
        Self(transposed([x, y, far_x.cells(), far_y.cells()]))
    }

    /// The index of the domino on the edge that starts here.
    #[inline(always)]
    pub fn domino_at(&self, first: Spot) -> u8 {
        static DOMINOES: [u8; 256] = {
            // Bits 0 and 4 are the halves of `x`, and bits 1 and 5 those of `y`.
            const CODES: [usize; 9] = [0x01, 0x10, 0x02, 0x20, 0x03, 0x30, 0x21, 0x12, 0x00];
            let mut dominoes = [DOUBLE; 256];
            let mut pair = 0;
            while pair < 81 {
                dominoes[CODES[pair / 9] | CODES[pair % 9] << 2] = DOMINO_OF[pair / 9][pair % 9];
                pair += 1;
            }
            dominoes
        };
        let signs = (self.0[first.lane()] << (31 - first.bit())).bitcast::<i32x8<S>>();
        DOMINOES[usize::from(signs.simd_lt(0).to_bitmask() as u8)]
    }
}

/// The dominoes laid so far, givens too.
#[inline(always)]
pub fn laid<S: Simd>(mut state: State<Sets<S>>) -> Vec<Placement> {
    for cells in &mut state.digits {
        *cells &= !state.free;
    }
    state.matching = state.matching & Edges::within(!state.free);
    solution(&state).placements().collect()
}

/// The solution of a state in which every domino is laid.
#[inline(always)]
pub fn solution<S: Simd>(state: &State<Sets<S>>) -> Solution {
    let simd = state.free.simd;
    // The cells whose digit's index has bit 0, 1, 2 and 3.
    let [d12, d34, d56, d78, d9] = state.digits;
    let planes = [
        (d12 | d34 | d56 | d78).swap_halves().to_array(),
        (d34 | d78).either_half().to_array(),
        (d56 | d78).either_half().to_array(),
        d9.to_array(),
    ];
    let mut grid = Grid([Digit::from_index(0); 81]);
    for tier in 0..3 {
        // A byte for each bit of the lane.
        let mut indices = u8x32::splat(simd, 0);
        for (bit, plane) in planes.iter().enumerate() {
            let has_bit = mask8x32::from_bitmask(simd, plane[tier].into());
            indices |= has_bit.select(u8x32::splat(simd, 1 << bit), u8x32::splat(simd, 0));
        }
        let indices = indices.to_array();
        for band in 0..3 {
            for column in 0..9 {
                let index = indices[10 * band + column];
                grid.0[27 * band + 9 * tier + column] = Digit::from_index(index.into());
            }
        }
    }
    let Edges { across, down } = state.matching;
    Solution { grid, across: in_reading_order(across), down: in_reading_order(down) }
}

/// The first of two sets, with a bit for each cell at its index.
#[inline(always)]
fn in_reading_order<S: Simd>(sets: Sets<S>) -> u128 {
    let lanes = sets.to_array();
    let mut cells = 0;
    for (tier, &lane) in lanes[..3].iter().enumerate() {
        let row = |band: u32| u64::from(lane >> (10 * band) & 0x1ff) << (27 * band);
        cells |= u128::from(row(0) | row(1) | row(2)) << (9 * tier);
    }
    cells
}
