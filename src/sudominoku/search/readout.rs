//! From sets of cells back to the digit in each cell.

use fearless_simd::prelude::*;

use super::bits::{Moves, Sets, Spot};
use super::edges::Edges;
use super::state::State;
use crate::sudominoku::{Digit, Grid, Placement, Solution};

/// The digits of the cells with one candidate, as the sets of cells whose digit's index has bit 0,
/// 1, 2 and 3. Two sets share the words of each lane: bits 0 and 1, then bits 2 and 3.
pub struct Readout([[u64; 4]; 2]);

impl Readout {
    #[inline(always)]
    pub fn new<S: Simd>(digits: &[Sets<S>; 5]) -> Self {
        let [d12, d34, d56, d78, d9] = *digits;
        let low = side_by_side((d12 | d34 | d56 | d78).swap_halves(), (d34 | d78).either_half());
        Self([low, side_by_side((d56 | d78).either_half(), d9)])
    }

    /// The index of a cell's digit.
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> usize {
        let two_bits = |pair: usize| self.0[pair][spot.lane()] >> spot.bit() & (1 << 32 | 1);
        let spread = two_bits(0) | two_bits(1) << 2;
        (spread | spread >> 31) as u8 as usize
    }

    /// The indices of the digits of the row at `shift` in the lane `tier`.
    #[inline(always)]
    fn row(&self, tier: usize, shift: usize) -> [u8; 9] {
        static BITS_TO_BYTES: [u64; 256] = {
            let (mut table, mut bits) = ([0; 256], 1);
            while bits < 256 {
                table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
                bits += 1;
            }
            table
        };
        let (mut first_eight, mut ninth) = (0, 0);
        for k in 0..4 {
            let row = self.0[k / 2][tier] >> (k % 2 * 32 + shift);
            first_eight |= BITS_TO_BYTES[(row & 0xff) as usize] << k;
            ninth |= (row >> 8 & 1) << k;
        }
        let mut row = [ninth as u8; 9];
        row[..8].copy_from_slice(&first_eight.to_le_bytes());
        row
    }
}

/// The low halves, lane by lane.
#[inline(always)]
fn side_by_side<S: Simd>(low: Sets<S>, high: Sets<S>) -> [u64; 4] {
    let [a, b, c] = Edges { across: low, down: high }.pack();
    [a, b, c, 0]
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
    let (readout, layout) = (Readout::new(&state.digits), state.matching.pack());
    let mut solution = Solution { grid: Grid([Digit::from_index(0); 81]), across: 0, down: 0 };
    for (row, digits) in solution.grid.0.chunks_exact_mut(9).enumerate() {
        let (tier, shift) = (row % 3, row / 3 * 10);
        for (digit, index) in digits.iter_mut().zip(readout.row(tier, shift)) {
            *digit = Digit::from_index(usize::from(index));
        }
        solution.across |= u128::from(layout[tier] >> shift & 0x1ff) << (9 * row);
        solution.down |= u128::from(layout[tier] >> (32 + shift) & 0x1ff) << (9 * row);
    }
    solution
}
