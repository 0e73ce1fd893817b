//! From sets of cells back to the digit in each cell.

use fearless_simd::i32x8;
use fearless_simd::prelude::*;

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
    static BITS_TO_BYTES: [u64; 256] = {
        let mut table = [0; 256];
        let mut bits = 1;
        while bits < 256 {
            table[bits] = table[bits / 2] << 8 | (bits % 2) as u64;
            bits += 1;
        }
        table
    };
    // The cells whose digit's index has bit 0, 1, 2 and 3.
    let [d12, d34, d56, d78, d9] = state.digits;
    let planes = [
        (d12 | d34 | d56 | d78).swap_halves().to_array(),
        (d34 | d78).either_half().to_array(),
        (d56 | d78).either_half().to_array(),
        d9.to_array(),
    ];
    let (across, down) = (state.matching.across.to_array(), state.matching.down.to_array());
    let mut solution = Solution { grid: Grid([Digit::from_index(0); 81]), across: 0, down: 0 };
    for (row, digits) in solution.grid.0.chunks_exact_mut(9).enumerate() {
        let (tier, shift) = (row % 3, row / 3 * 10);
        let mut first_eight = 0;
        let mut ninth = 0;
        for (bit, plane) in planes.iter().enumerate() {
            first_eight |= BITS_TO_BYTES[(plane[tier] >> shift & 0xff) as usize] << bit;
            ninth |= (plane[tier] >> (shift + 8) & 1) << bit;
        }
        for (digit, index) in digits.iter_mut().zip(first_eight.to_le_bytes()) {
            *digit = Digit::from_index(usize::from(index));
        }
        digits[8] = Digit::from_index(ninth as usize);
        solution.across |= u128::from(across[tier] >> shift & 0x1ff) << (9 * row);
        solution.down |= u128::from(down[tier] >> shift & 0x1ff) << (9 * row);
    }
    solution
}
