//! Sudoku's rules, applied to all nine digits at once.

use fearless_simd::prelude::*;

use super::bits::{EACH_ROW, Moves, Sets, WHOLE_ROWS, any_tier};

/// The first column of each box.
const FIRST_COLUMNS: u32 = 0o111 * EACH_ROW;
const SPARE_BITS: u32 = EACH_ROW << 9;

/// The cells with at least one candidate, and those with at least two, in both halves.
#[inline(always)]
pub fn tally<S: Simd>(digits: &[Sets<S>; 5]) -> (Sets<S>, Sets<S>) {
    let [a, b, c, d, e] = *digits;
    let (ab, cd) = (a | b, c | d);
    let once = ab | cd | e;
    let twice = (a & b) | (c & d) | (ab & cd) | ((ab | cd) & e);
    let other = once.swap_halves();
    (once | other, twice.either_half() | (once & other))
}

/// One pass of naked singles and locked candidates. `known` holds the cells with one candidate.
///
/// Singles are sought in rows alone, because locked candidates carry them into boxes and columns.
/// They also wipe out a digit that some unit has no room for, and with it the cell of its single,
/// which is then left with no candidate.
#[inline(always)]
pub fn narrow<S: Simd>(digits: &mut [Sets<S>; 5], known: Sets<S>) {
    // A loop a rule: five short chains of work side by side run faster than five long ones.
    for cells in &mut *digits {
        *cells = clear_known_rows(*cells, known);
    }
    let [a, b, c, d, e] = *digits;
    let ([a, b, c], [d, e]) = (lock_rows([a, b, c]), lock_rows([d, e]));
    *digits = lock_columns([a, b, c, d, e]);
}

/// Returns the cells that some digit needs. One that two digits need is left with both.
#[inline(always)]
pub fn place_hidden_singles<S: Simd>(digits: &mut [Sets<S>; 5]) -> Sets<S> {
    let mut hidden = *digits;
    for cells in &mut hidden {
        *cells = alone_in_row(*cells);
    }
    let [a, b, c, d, e] = hidden;
    let taken = (a | b | c | d | e).either_half();
    for (cells, hidden) in digits.iter_mut().zip(hidden) {
        *cells = (*cells & !taken) | hidden;
    }
    taken
}

/// Fills each row whose spare bit is clear.
#[inline(always)]
fn unmarked_rows<S: Simd>(marks: Sets<S>) -> Sets<S> {
    let unmarked = !marks & SPARE_BITS;
    unmarked - (unmarked >> 9)
}

/// Where a row has the digit in a known cell, keeps that cell alone. Of two, it keeps the first.
#[inline(always)]
fn clear_known_rows<S: Simd>(cells: Sets<S>, known: Sets<S>) -> Sets<S> {
    let placed = cells & known;
    let carried = placed + WHOLE_ROWS;
    (cells & unmarked_rows(carried)) | (placed & !carried)
}

/// The cells that are the digit's only place in their row. An empty row spoils the next, but then
/// the node is lost anyway.
#[inline(always)]
fn alone_in_row<S: Simd>(cells: Sets<S>) -> Sets<S> {
    let all_but_first = cells & (cells - EACH_ROW);
    cells & unmarked_rows(all_but_first + WHOLE_ROWS)
}

/// A digit pairs the three rows of a band with its three boxes, one to one. Keeps the meetings of
/// a row and a box that are part of such a pairing.
#[inline(always)]
fn lock_rows<S: Simd, const N: usize>(mut digits: [Sets<S>; N]) -> [Sets<S>; N] {
    // A meeting needs one bit and has three columns, so up to three vectors share the work.
    let mut meets = Sets::splat(digits[0].simd, 0);
    for slot in 0..N as u32 {
        let cells = digits[slot as usize];
        // Either of a box's first two columns carries into its third.
        let carried = (cells & (3 * FIRST_COLUMNS)) + 3 * FIRST_COLUMNS;
        meets |= ((carried | cells) & (4 * FIRST_COLUMNS)) >> slot;
    }
    let next_box = (meets >> 3 & (0o077 * EACH_ROW)) | (meets << 6 & (0o700 * EACH_ROW));
    let previous_box = (meets << 3 & (0o770 * EACH_ROW)) | (meets >> 6 & (0o007 * EACH_ROW));
    let paired = crossed(next_box, previous_box);
    for slot in 0..N as u32 {
        let paired = paired >> (2 - slot) & FIRST_COLUMNS;
        digits[slot as usize] &= (paired << 3) - paired;
    }
    digits
}

/// The same for the three columns and three boxes of each stack.
#[inline(always)]
fn lock_columns<S: Simd>([a, b, c, d, e]: [Sets<S>; 5]) -> [Sets<S>; 5] {
    // A digit's columns fit one lane, so four vectors share the work.
    let four = paired_columns(any_tier([a, b, c, d]));
    let fifth = paired_columns(e | e.next_tier() | e.previous_tier());
    [
        a & four.lane::<0>(),
        b & four.lane::<1>(),
        c & four.lane::<2>(),
        d & four.lane::<3>(),
        e & fifth,
    ]
}

/// In each lane, keeps the meetings of a column and a band that are part of a pairing.
#[inline(always)]
fn paired_columns<S: Simd>(meets: Sets<S>) -> Sets<S> {
    let (next_band, previous_band) = (meets >> 10 | meets << 20, meets << 10 | meets >> 20);
    next_column((next_band & next_column(previous_band)) | (previous_band & next_column(next_band)))
}

/// Each cell takes the bit one column on, round and round within its box.
#[inline(always)]
fn next_column<S: Simd>(cells: Sets<S>) -> Sets<S> {
    (cells >> 1 & (3 * FIRST_COLUMNS)) | (cells << 2 & (4 * FIRST_COLUMNS))
}

/// Whether the other two lanes can share out the other two boxes, one way round or the other.
#[inline(always)]
fn crossed<S: Simd>(one_box: Sets<S>, other_box: Sets<S>) -> Sets<S> {
    ((one_box & other_box.next_tier()) | (other_box & one_box.next_tier())).next_tier()
}
