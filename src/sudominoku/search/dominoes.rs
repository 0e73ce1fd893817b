//! The dominoes' rules, applied to the whole board at once. `None` is always a contradiction.

use fearless_simd::prelude::*;

use super::bits::{Moves, Sets, Spot};
use super::edges::Edges;
use super::readout::Pairs;
use super::state::State;

impl<S: Simd> State<Sets<S>> {
    /// Keeps the candidates and edges that some placement of an unused domino needs. `partners`
    /// has, for each digit, at least the cells that may hold the other half of one.
    #[inline(always)]
    pub fn keep_supported(&mut self, partners: [Sets<S>; 5]) {
        let mut needed = Edges::none(self.free.simd);
        for (cells, partners) in self.digits.iter_mut().zip(partners) {
            needed = needed | (Edges::starting_in(*cells) & Edges::ending_in(partners));
            *cells &= !self.free | self.live.step(partners);
        }
        self.live = self.live & (needed | needed.swap_halves());
    }

    /// A cell with one edge left must use it, so the cell at its other end can use no other.
    /// Returns those forced edges.
    #[inline(always)]
    pub fn force_edges(&mut self) -> Option<Edges<Sets<S>>> {
        self.force_edges_except(Sets::splat(self.free.simd, 0))
    }

    /// The same, where the cells of `spared` may do without any edge.
    #[inline(always)]
    pub fn force_edges_except(&mut self, spared: Sets<S>) -> Option<Edges<Sets<S>>> {
        let (touched, shared) = ends(self.live);
        let forced = self.live.without(Edges::within(shared | spared));
        let (covered, covered_twice) = ends(forced);
        self.live = forced | (self.live & Edges::within(!covered));
        ((self.free & !(touched | spared)) | covered_twice).is_empty().then_some(forced)
    }

    /// Lays a domino on each of these forced edges, whose cells have one candidate each.
    #[inline(always)]
    pub fn lay_known(&mut self, edges: Edges<Sets<S>>) -> Option<()> {
        self.join(edges, edges.covered());
        let pairs = Pairs::new(&self.digits, edges);
        let mut firsts = edges.cells().low_bits();
        let mut were_there = true;
        while firsts != 0 {
            let first = Spot(firsts.trailing_zeros() as u8);
            firsts &= firsts - 1;
            were_there &= self.unused.take(pairs.domino_at(first));
        }
        were_there.then_some(())
    }
}

/// The cells with at least one of these edges, and those with at least two.
#[inline(always)]
fn ends<S: Simd>(edges: Edges<Sets<S>>) -> (Sets<S>, Sets<S>) {
    let far = edges.far_ends();
    let either = edges | far;
    (either.cells(), (edges & far).cells() | (either.across & either.down))
}
