//! From sets of cells back to the digit in each cell.

use fearless_simd::prelude::*;

use super::bits::{Moves, Sets, Spot};
use super::state::State;
use crate::sudominoku::{Digit, Grid, Solution};

/// The digits of the cells with one candidate: set `k` has the cells whose digit's index has bit `k`.
pub struct Readout([[u32; 4]; 4]);

impl Readout {
    #[inline(always)]
    pub fn new<S: Simd>(digits: &[Sets<S>; 5]) -> Self {
        let [d12, d34, d56, d78, d9] = *digits;
        Self([
            (d12 | d34 | d56 | d78).split().1.to_array(),
            (d34 | d78).either_half().split().0.to_array(),
            (d56 | d78).either_half().split().0.to_array(),
            d9.split().0.to_array(),
        ])
    }

    /// The index of a cell's digit.
    #[inline(always)]
    pub fn at(&self, spot: Spot) -> usize {
        let bit = |k: usize| (self.0[k][spot.lane()] >> spot.bit() & 1) << k;
        (bit(0) | bit(1) | bit(2) | bit(3)) as usize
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
        for (k, set) in self.0.iter().enumerate() {
            let row = set[tier] >> shift;
            first_eight |= BITS_TO_BYTES[(row & 0xff) as usize] << k;
            ninth |= (row >> 8 & 1) << k;
        }
        let mut row = [ninth as u8; 9];
        row[..8].copy_from_slice(&first_eight.to_le_bytes());
        row
    }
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
