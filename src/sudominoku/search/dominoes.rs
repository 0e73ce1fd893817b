//! The dominoes' rules, applied to the whole board at once. `None` is always a contradiction.

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::bits::{Moves, Sets, Spot};
use super::edges::Edges;
use super::readout::Readout;
use super::state::State;

impl<S: Simd> State<Sets<S>> {
    /// Keeps the candidates and edges that some placement of an unused domino needs.
    #[inline(always)]
    pub fn keep_supported(&mut self) {
        let mut needed = Edges::none(self.free.simd);
        let partners = self.partner_cells();
        for (cells, partners) in self.digits.iter_mut().zip(partners) {
            needed = needed | (Edges::starting_in(*cells) & Edges::ending_in(partners));
            *cells &= !self.free | self.live.step(partners);
        }
        self.live = self.live & (needed | needed.swap_halves());
    }

    /// For each digit, the cells that may hold a digit with which it has an unused domino.
    #[inline(always)]
    fn partner_cells(&self) -> [Sets<S>; 5] {
        let [d12, d34, d56, d78, d9] = self.digits;
        let ((d1, d2), (d3, d4)) = (d12.split(), d34.split());
        let ((d5, d6), (d7, d8), (d9, nothing)) = (d56.split(), d78.split(), d9.split());
        // With every union of each three digits at hand, any union of the nine is three look-ups.
        let (low, middle, high) = (unions(d1, d2, d3), unions(d4, d5, d6), unions(d7, d8, d9));
        let mut cells = [nothing; 9];
        for (cells, partners) in cells.iter_mut().zip(self.unused.partners) {
            let partners = usize::from(partners);
            *cells = low[partners & 7] | middle[partners >> 3 & 7] | high[partners >> 6 & 7];
        }
        let [p1, p2, p3, p4, p5, p6, p7, p8, p9] = cells;
        [p1.combine(p2), p3.combine(p4), p5.combine(p6), p7.combine(p8), p9.combine(nothing)]
    }

    /// A cell with one edge left must use it, so the cell at its other end can use no other.
    /// Returns those forced edges.
    #[inline(always)]
    pub fn force_edges(&mut self) -> Option<Edges<Sets<S>>> {
        let (touched, shared) = ends(self.live);
        let forced = self.live.without(Edges::within(shared));
        let (covered, covered_twice) = ends(forced);
        self.live = forced | (self.live & Edges::within(!covered));
        ((self.free & !touched) | covered_twice).is_empty().then_some(forced)
    }

    /// Lays a domino on each of these forced edges, whose cells have one candidate each.
    #[inline(always)]
    pub fn lay_known(&mut self, edges: Edges<Sets<S>>) -> Option<()> {
        self.join(edges, edges.covered());
        let readout = Readout::new(&self.digits);
        let (mut firsts, down) = (edges.cells().low_bits(), edges.down.to_array());
        while firsts != 0 {
            let first = Spot(firsts.trailing_zeros() as u8);
            firsts &= firsts - 1;
            let second = first.next(down[first.lane()] >> first.bit() & 1 == 1);
            if !self.unused.take([readout.at(first), readout.at(second)]) {
                return None;
            }
        }
        Some(())
    }
}

/// The cells with at least one of these edges, and those with at least two.
#[inline(always)]
fn ends<S: Simd>(edges: Edges<Sets<S>>) -> (Sets<S>, Sets<S>) {
    let far = edges.far_ends();
    let either = edges | far;
    (either.cells(), (edges & far).cells() | (either.across & either.down))
}

#[inline(always)]
fn unions<S: Simd>(a: u32x4<S>, b: u32x4<S>, c: u32x4<S>) -> [u32x4<S>; 8] {
    [u32x4::splat(a.simd, 0), a, b, a | b, c, a | c, b | c, a | b | c]
}
