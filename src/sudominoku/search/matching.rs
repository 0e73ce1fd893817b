//! The layout as a perfect matching of the free cells, whatever digits they hold.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::bits::{Moves, Sets, Spot, Stored};
use super::edges::Edges;
use super::state::State;
use crate::sudominoku::{Domino, Draft};

/// The cells of `A1`'s colour on a chessboard. Every edge joins a dark cell to a light one.
pub const DARK: Stored = {
    const ODD_COLUMNS: u32 = 0b1_0101_0101;
    const EVEN_COLUMNS: u32 = 0b0_1010_1010;
    const OUTER_TIER: u32 = ODD_COLUMNS | EVEN_COLUMNS << 10 | ODD_COLUMNS << 20;
    const MIDDLE_TIER: u32 = EVEN_COLUMNS | ODD_COLUMNS << 10 | EVEN_COLUMNS << 20;
    Stored::twice([OUTER_TIER, MIDDLE_TIER, OUTER_TIER])
};

impl<S: Simd> State<Sets<S>> {
    /// Extends the matching over every free cell, or returns `None` if the live edges cannot.
    #[inline(always)]
    pub fn complete_matching(&mut self) -> Option<()> {
        self.match_all_but(0)
    }

    /// The same, but it may leave so many cells unmatched.
    #[inline(always)]
    pub fn match_all_but(&mut self, spare: u32) -> Option<()> {
        self.matching = self.matching & (self.live | Edges::within(!self.free));
        loop {
            let unmatched = self.free & !self.matching.covered();
            if unmatched.is_empty() || (spare > 0 && unmatched.low_bits().count_ones() <= spare) {
                return Some(());
            }
            self.augment(unmatched)?;
        }
    }

    /// Matches two more cells, by flipping a shortest path of unmatched and matched edges in turn.
    #[inline(always)]
    fn augment(&mut self, unmatched: Sets<S>) -> Option<()> {
        let nothing = Sets::splat(unmatched.simd, 0);
        // The dark cells at each distance. All but the first use up a matched edge.
        let mut layers = [nothing; Domino::COUNT + 1];
        layers[0] = unmatched & DARK.load(unmatched.simd);
        let mut depth = 0;
        let mut seen = nothing;
        let mut light = loop {
            let reached = self.live.step(layers[depth]) & !seen;
            if reached.is_empty() {
                return None;
            }
            if !(reached & unmatched).is_empty() {
                break first(reached & unmatched);
            }
            seen |= reached;
            depth += 1;
            layers[depth] = self.matching.step(reached);
        };
        for layer in layers[..=depth].iter().rev() {
            let dark = first(self.live.step(light) & *layer);
            let pair = dark | light;
            let former_mate = self.matching.step(dark);
            self.matching = (self.matching & Edges::within(!pair)) | Edges::within(pair);
            light = former_mate;
        }
        Some(())
    }

    /// Drops the live edges that lie in no perfect matching. The matching must be complete.
    ///
    /// An unmatched edge lies in one exactly when it is on a cycle of unmatched and matched edges
    /// in turn: when its ends are in one strongly connected component (Dulmage and Mendelsohn).
    #[inline(always)]
    pub fn drop_unmatchable_edges(&mut self) {
        let live = self.live;
        let matching = self.matching;
        let loose = live.without(matching).covered();
        let mut pivots = loose & matching.step(loose) & DARK.load(loose.simd);
        let mut kept = matching;
        while !pivots.is_empty() {
            // From a dark cell the walk runs with the arrows, and from its light mate against them.
            let pivot = first(pivots);
            let mut reached = pivot.beside(matching.step(pivot));
            let both_colours = loop {
                let neighbours = live.step(reached);
                let further = matching.step(neighbours);
                if (further ^ reached).is_empty() {
                    break reached | neighbours;
                }
                reached = further;
            };
            let component = both_colours & both_colours.swap_halves();
            kept = kept | Edges::within(component);
            pivots &= !component;
        }
        self.live = live & kept;
    }
}

impl Draft {
    /// How many edges between free cells are in some layout, if there is any. The more there are,
    /// the less the pieces force. All nine singles must have their cells.
    pub(in crate::sudominoku) fn open_edges(&self) -> Option<u32> {
        let mut taken = [0; 3];
        for spot in self.halves().map(|(_, cell)| Spot::of(cell)) {
            taken[spot.lane()] |= 1 << spot.bit();
        }
        dispatch!(Level::new(), simd => {
            let mut state = State::empty(simd);
            state.join(Edges::none(simd), Stored::twice(taken).load(simd));
            state.complete_matching()?;
            state.drop_unmatchable_edges();
            Some(state.live.across.low_bits().count_ones() + state.live.down.low_bits().count_ones())
        })
    }
}

/// One cell of a set that is not empty.
#[inline(always)]
fn first<S: Simd>(cells: Sets<S>) -> Sets<S> {
    Spot(cells.low_bits().trailing_zeros() as u8).alone(cells.simd)
}
