//! Drawing the consequences at one node, cheapest rule first.

use fearless_simd::prelude::*;

use super::bits::{BOARD, Moves, Sets};
use super::edges::Edges;
use super::places::{Ends, Places};
use super::state::State;
use super::sudoku;
use super::unused::Unions;

/// With fewer dominoes than this to lay, the matching costs more than the nodes that it saves.
pub const MIN_UNUSED_FOR_MATCHING: u32 = 27;

pub enum Outcome {
    Solved,
    /// The places of the domino that has the fewest. Every solution from here has one of them.
    Branch(Places),
}

/// Applies the rules until they force nothing more. `None` is a contradiction.
#[inline(always)]
pub fn propagate<S: Simd>(state: &mut State<Sets<S>>, unions: &mut Unions) -> Option<Outcome> {
    loop {
        settle(state, unions)?;
        if state.unused.dominoes == 0 {
            return Some(Outcome::Solved);
        }
        if state.unused.dominoes.count_ones() >= MIN_UNUSED_FOR_MATCHING {
            state.complete_matching()?;
            state.drop_unmatchable_edges();
        }
        let ends = Ends::new(state);
        let mut scarcest = ends.scarcest(state.unused.dominoes);
        if scarcest.len() > 1 {
            return Some(Outcome::Branch(scarcest));
        }
        state.lay(scarcest.pop()?);
    }
}

/// Repeats the rules that work on the whole board at once, until they change nothing.
#[inline(always)]
fn settle<S: Simd>(state: &mut State<Sets<S>>, unions: &mut Unions) -> Option<()> {
    let board = BOARD.load(state.free.simd);
    let mut known = !sudoku::tally(&state.digits).1;
    let mut last_sum = Sets::splat(board.simd, !0);
    loop {
        // Forced edges come in chains, and a second step costs far less than a second round. The
        // step below meets again any contradiction that this one meets.
        state.force_edges();
        sudoku::narrow(&mut state.digits, known);
        // This comes before the hidden singles, which then run while these stores complete.
        unions.fill(&state.digits, &state.unused);
        let taken = sudoku::place_hidden_singles(&mut state.digits);
        state.keep_supported(unions.partner_cells(board.simd));
        let (some, several) = sudoku::tally(&state.digits);
        if !((board & !some) | (taken & several)).is_empty() {
            return None;
        }
        known = !several;
        let ready = state.force_edges()? & Edges::within(known);
        if !ready.cells().is_empty() {
            state.lay_known(ready)?;
        }
        // The sets only shrink, and are too small to overflow, so their sum shows any change.
        let [a, b, c, d, e] = state.digits;
        let sum = a + b + c + d + e + state.live.across + state.live.down;
        if (sum ^ std::mem::replace(&mut last_sum, sum)).is_empty() {
            return Some(());
        }
    }
}
