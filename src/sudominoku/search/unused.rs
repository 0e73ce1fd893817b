//! The dominoes still to lay, and where each digit may find the other half of one.
//!
//! The nine digits fall into three *trios*: `1 3 5`, `2 4 6` and `7 8 9`. With the cells of every
//! subset of each trio at hand, those of any subset of the nine are three look-ups.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x4};

use super::bits::{Moves, Sets};
use crate::sudominoku::Domino;

/// Stands for the index of a domino with equal halves, which is never unused.
pub const DOUBLE: u8 = Domino::COUNT as u8;

/// The index of the domino whose digits have these indices.
pub static DOMINO_OF: [[u8; 9]; 9] = {
    let mut indices = [[DOUBLE; 9]; 9];
    let mut index = 0;
    while index < Domino::COUNT {
        let [a, b] = Domino::ALL[index].digits();
        indices[a.index()][b.index()] = index as u8;
        indices[b.index()][a.index()] = index as u8;
        index += 1;
    }
    indices
};

/// Where each trio's empty subset starts in [`Unions`]. The first two share their vectors.
const TRIO_STARTS: [u8; 3] = [0, 4, 64];

/// The trio of the digit with this index, and how much further on the subsets that have it start.
const fn trio(digit: usize) -> (usize, u8) {
    if digit < 6 { (digit % 2, 8 << (digit / 2)) } else { (2, 8 << (digit - 6)) }
}

#[derive(Clone, Copy)]
pub struct Unused<T> {
    /// A bit for each domino, at its index.
    pub dominoes: u64,
    /// Byte `3 × digit + trio`: where [`Unions`] has the cells of the digit's partners in the trio.
    pub partners: T,
}

impl<S: Simd> Unused<Sets<S>> {
    #[inline(always)]
    pub fn all(simd: S) -> Self {
        static PARTNERS: [u8; 32] = {
            let mut partners = [0; 32];
            let mut byte = 0;
            while byte < 27 {
                let (own_trio, itself) = trio(byte / 3);
                let whole_trio = TRIO_STARTS[byte % 3] + 8 + 16 + 32;
                partners[byte] = whole_trio - if own_trio == byte % 3 { itself } else { 0 };
                byte += 1;
            }
            partners
        };
        let partners = u8x32::load_array_ref(simd, &PARTNERS).bitcast();
        Self { dominoes: (1 << Domino::COUNT) - 1, partners }
    }

    /// Takes the domino with this index, and says whether it was there.
    #[inline(always)]
    pub fn take(&mut self, domino: u8) -> bool {
        static KEPT: [[u8; 32]; 64] = {
            let mut masks = [[!0; 32]; 64];
            let mut index = 0;
            while index < Domino::COUNT {
                let [a, b] = Domino::ALL[index].digits();
                let (a, b) = (a.index(), b.index());
                masks[index][3 * a + trio(b).0] = !trio(b).1;
                masks[index][3 * b + trio(a).0] = !trio(a).1;
                index += 1;
            }
            masks
        };
        let domino = usize::from(domino % 64);
        let was_there = self.dominoes >> domino & 1 == 1;
        self.dominoes &= !(1 << domino);
        self.partners &=
            u8x32::load_array_ref(self.partners.simd, &KEPT[domino]).bitcast::<Sets<S>>();
        was_there
    }
}

/// Scratch space: the cells of every subset of each trio, and which of them to look up.
#[repr(align(32))]
pub struct Unions {
    starts: [u8; 32],
    /// Longer than it need be, so that no start is out of bounds.
    words: [u32; 260],
}

impl Unions {
    pub const EMPTY: Self = Self { starts: [0; 32], words: [0; 260] };

    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, digits: &[Sets<S>; 5], unused: &Unused<Sets<S>>) {
        let [d12, d34, d56, d78, d9] = *digits;
        self.fill_trios(TRIO_STARTS[0].into(), [d12, d34, d56]);
        self.fill_trios(TRIO_STARTS[2].into(), [d78, d78.swap_halves(), d9]);
        self.starts = unused.partners.bitcast::<u8x32<S>>().to_array();
        // Without this, each start is picked out of the register, which is slower than loading it.
        std::hint::black_box(self);
    }

    #[inline(always)]
    fn fill_trios<S: Simd>(&mut self, mut start: usize, [a, b, c]: [Sets<S>; 3]) {
        for union in [a, b, a | b, c, a | c, b | c, a | b | c] {
            start += 8;
            union.store_slice(&mut self.words[start..start + 8]);
        }
    }

    /// For each digit, the cells that may hold a digit with which it has an unused domino.
    #[inline(always)]
    pub fn partner_cells<S: Simd>(&self, simd: S) -> [Sets<S>; 5] {
        let mut cells = [u32x4::splat(simd, 0); 10];
        for (digit, cells) in cells[..9].iter_mut().enumerate() {
            for trio in 0..3 {
                let start = usize::from(self.starts[3 * digit + trio]);
                *cells |= u32x4::from_slice(simd, &self.words[start..start + 4]);
            }
        }
        let [p1, p2, p3, p4, p5, p6, p7, p8, p9, nothing] = cells;
        [p1.combine(p2), p3.combine(p4), p5.combine(p6), p7.combine(p8), p9.combine(nothing)]
    }
}
