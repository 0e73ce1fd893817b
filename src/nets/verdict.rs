//! Whether a shape folds, without the record of how.
//!
//! For eight cubes it works on bits, with no allocation, and no branch
//! that depends on the shape.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x8};

use super::{NotANet, Shape};

impl Shape {
    /// Whether the shape is a net, as [`fold`](Self::fold) tells, but many times as fast for eight cubes.
    ///
    /// # Errors
    /// If the shape is not a net. The error says why.
    pub fn verdict(&self) -> Result<(), NotANet> {
        let quick = dispatch!(Level::new(), simd => Some(Octocube::new(simd, self)?.verdict()));
        quick.unwrap_or_else(|| self.fold().map(drop))
    }

    /// Whether it has a net's number of cells, all in one piece.
    pub(crate) fn is_one_piece_of_net_size(&self) -> bool {
        let quick =
            dispatch!(Level::new(), simd => Some(Octocube::new(simd, self)?.is_in_one_piece()));
        quick.unwrap_or_else(|| {
            !matches!(self.fold(), Err(NotANet::CellCount { .. } | NotANet::InPieces))
        })
    }
}

struct Octocube {
    /// Each is `x + (y << 8) + (z << 16)`. The coordinates are small, so a step never carries.
    cells: [i32; 8],
    /// A byte for each cell, with a bit for each cell that it shares a face with.
    neighbours: u64,
}

impl Octocube {
    /// It takes only eight cubes whose coordinates are from -64 to 63.
    #[inline(always)]
    fn new<S: Simd>(simd: S, shape: &Shape) -> Option<Self> {
        let coordinates: &[i32; 24] = shape.coordinates().try_into().ok()?;
        let mut all_bits = 0;
        for x in coordinates {
            all_bits |= x.wrapping_add(64) as u32;
        }
        if shape.dimension() != 3 || all_bits >= 128 {
            return None;
        }
        let mut cells = [0; 8];
        for (cell, [x, y, z]) in cells.iter_mut().zip(coordinates.as_chunks().0) {
            *cell = x + (y << 8) + (z << 16);
        }
        let all = i32x8::from_slice(simd, &cells);
        let mut neighbours = 0;
        for (place, cell) in cells.into_iter().enumerate() {
            let steps = (all - cell).max(-(all - cell));
            let touch = steps.simd_eq(1) | steps.simd_eq(1 << 8) | steps.simd_eq(1 << 16);
            neighbours |= touch.to_bitmask() << (8 * place);
        }
        Some(Self { cells, neighbours })
    }

    #[inline(always)]
    fn is_in_one_piece(&self) -> bool {
        self.hinges().is_some()
    }

    /// Each cell knows the facets that it and all that hangs on it cover, as seen from itself. The
    /// farthest hinges fold first, and pass those facets on towards the first cell.
    #[inline(always)]
    fn verdict(&self) -> Result<(), NotANet> {
        let hinges = self.hinges().ok_or(NotANet::InPieces)?;
        if self.neighbours.count_ones() > 2 * 7 {
            return Err(NotANet::Loop);
        }
        let mut covered = u64::from_le_bytes([1 << DOWN; 8]);
        for at in (0..7).rev() {
            let [from, to] = hinges[at];
            let step = self.cells[to] - self.cells[from];
            let side = step.trailing_zeros() as usize / 4 + usize::from(step > 0);
            let seen = SEEN_ACROSS[side % 8][usize::from(byte(covered, to))];
            covered |= u64::from(seen) << (8 * from);
        }
        select_unpredictable(byte(covered, 0) == u8::MAX, Ok(()), Err(NotANet::Overlap))
    }

    /// Seven steps from the first cell, each from a cell that is reached to a new one.
    #[inline(always)]
    fn hinges(&self) -> Option<[[usize; 2]; 7]> {
        let lowest = |cells: u64| cells.trailing_zeros() as usize % 8;
        let mut hinges = [[0; 2]; 7];
        let mut reached = 1;
        let mut around = self.neighbours & 0xff;
        for hinge in &mut hinges {
            let new = around & !reached;
            let neighbours = u64::from(byte(self.neighbours, lowest(new)));
            *hinge = [lowest(neighbours & reached), lowest(new)];
            reached |= new & new.wrapping_neg();
            around |= neighbours;
        }
        (reached == 0xff).then_some(hinges)
    }
}

#[inline(always)]
fn byte(bytes: u64, place: usize) -> u8 {
    (bytes >> (8 * place)) as u8
}

/// A cell's own facet. The facets beyond its six sides are 0 to 5, and opposites differ in the last bit.
const DOWN: usize = 6;

/// For each side of a cell, what a set of facets of the neighbour on that side is to the cell itself.
static SEEN_ACROSS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut side = 0;
    while side < 6 {
        // The fold is a quarter turn, which moves four facets on by one.
        let mut turned = [0, 1, 2, 3, 4, 5, 6, 7];
        turned[DOWN] = side;
        turned[side] = DOWN ^ 1;
        turned[DOWN ^ 1] = side ^ 1;
        turned[side ^ 1] = DOWN;
        let mut set = 1usize;
        while set < 256 {
            table[side][set] =
                table[side][set & (set - 1)] | 1 << turned[set.trailing_zeros() as usize];
            set += 1;
        }
        side += 1;
    }
    table
};
