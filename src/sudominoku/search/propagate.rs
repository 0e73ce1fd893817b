//! Drawing the consequences at one node, cheapest rule first.

use fearless_simd::prelude::*;

use super::bits::{BOARD, Moves, Sets};
use super::edges::Edges;
use super::places::{Ends, Places};
use super::state::State;
use super::sudoku;

/// With fewer dominoes than this to lay, the matching costs more than the nodes that it saves.
const MATCHING_PAYS: u32 = 27;

pub enum Outcome {
    Solved,
    /// The places of the domino that has the fewest. Every solution from here has one of them.
    Branch(Places),
}

/// Applies the rules until they force nothing more. `None` is a contradiction.
#[inline(always)]
pub fn propagate<S: Simd>(state: &mut State<Sets<S>>) -> Option<Outcome> {
    loop {
        settle(state)?;
        if state.unused.dominoes == 0 {
            return Some(Outcome::Solved);
        }
        if state.unused.dominoes.count_ones() >= MATCHING_PAYS {
            state.complete_matching()?;
            state.drop_unmatchable_edges();
        }
        let ends = Ends::new(state);
        let (mut fewest, mut forced) = (u32::MAX, 0);
        for domino in ones(state.unused.dominoes) {
            let places = ends.places(domino).len();
            fewest = fewest.min(places << 8 | domino);
            forced |= u64::from(places <= 1) << domino;
        }
        if forced == 0 {
            return Some(Outcome::Branch(ends.places(fewest & 0xff)));
        }
        for domino in ones(forced) {
            if !state.lay(ends.places(domino).pop()?) {
                return None;
            }
        }
    }
}

/// Repeats the rules that work on the whole board at once, until they change nothing.
#[inline(always)]
pub fn settle<S: Simd>(state: &mut State<Sets<S>>) -> Option<()> {
    let board = BOARD.load(state.free.simd);
    let mut known = !sudoku::tally(&state.digits).1;
    loop {
        let (digits_before, live_before) = (state.digits, state.live);
        sudoku::narrow(&mut state.digits, known);
        state.keep_supported();
        let (some, several) = sudoku::tally(&state.digits);
        if !(board & !some).is_empty() {
            return None;
        }
        known = !several;
        // Forced edges come in chains, and a second step costs far less than a second round.
        state.force_edges()?;
        let ready = state.force_edges()? & Edges::within(known);
        let mut changed = Sets::splat(board.simd, 0);
        for (before, now) in digits_before.into_iter().zip(state.digits) {
            changed |= before ^ now;
        }
        if !ready.cells().is_empty() {
            state.lay_known(ready)?;
        }
        // Once every domino is laid, only the digits are left to check.
        let edges_changed = live_before.without(state.live).cells();
        if (if state.unused.dominoes == 0 { changed } else { changed | edges_changed }).is_empty() {
            return Some(());
        }
    }
}

#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
