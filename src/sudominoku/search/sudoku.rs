//! Sudoku's rules, applied to all nine digits at once.

use fearless_simd::prelude::*;

use super::bits::{EACH_ROW, Moves, Sets, WHOLE_ROWS};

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

/// One pass of naked singles, locked candidates and hidden singles. `known` holds the cells with
/// one candidate.
///
/// Singles are sought in rows alone, because locked candidates carry them into boxes and columns.
/// They also wipe out a digit that some unit has no room for, and with it the cell of its single,
/// so every contradiction ends as a cell with no candidate.
#[inline(always)]
pub fn narrow<S: Simd>(digits: &mut [Sets<S>; 5], known: Sets<S>) {
    // A loop a rule: five short chains of work side by side run faster than five long ones.
    for cells in &mut *digits {
        *cells = clear_known_rows(*cells, known);
    }
    for cells in &mut *digits {
        *cells = lock_rows(*cells);
    }
    for cells in &mut *digits {
        *cells = lock_columns(*cells);
    }
    let mut hidden = *digits;
    for cells in &mut hidden {
        *cells = alone_in_row(*cells);
    }
    // A cell that two digits both need is left with neither.
    let (taken, contested) = tally(&hidden);
    for (cells, hidden) in digits.iter_mut().zip(hidden) {
        *cells = (*cells & !taken) | (hidden & !contested);
    }
}

/// Fills each row whose spare bit is set.
#[inline(always)]
fn marked_rows<S: Simd>(marks: Sets<S>) -> Sets<S> {
    let marks = marks & SPARE_BITS;
    marks - (marks >> 9)
}

/// Where a row has the digit in a known cell, keeps that cell alone. Of two, it keeps the first.
#[inline(always)]
fn clear_known_rows<S: Simd>(cells: Sets<S>, known: Sets<S>) -> Sets<S> {
    let placed = cells & known;
    let borrowed = (placed | SPARE_BITS) - EACH_ROW;
    (cells & !marked_rows(borrowed)) | (placed & !borrowed)
}

/// The cells that are the digit's only place in their row. An empty row spoils the next, but then
/// the node is lost anyway.
#[inline(always)]
fn alone_in_row<S: Simd>(cells: Sets<S>) -> Sets<S> {
    let all_but_first = cells & (cells - EACH_ROW);
    cells & !marked_rows(all_but_first + WHOLE_ROWS)
}

/// A digit pairs the three rows of a band with its three boxes, one to one. Keeps the meetings of
/// a row and a box that are part of such a pairing.
#[inline(always)]
fn lock_rows<S: Simd>(cells: Sets<S>) -> Sets<S> {
    const FIRST_BOX: u32 = EACH_ROW;
    const SECOND_BOX: u32 = EACH_ROW << 3;
    const THIRD_BOX: u32 = EACH_ROW << 6;
    // Only the bit at the first column of each box counts.
    let meets = cells | cells >> 1 | cells >> 2;
    let next_box = (meets >> 3 & (FIRST_BOX | SECOND_BOX)) | (meets << 6 & THIRD_BOX);
    let previous_box = (meets << 3 & (SECOND_BOX | THIRD_BOX)) | (meets >> 6 & FIRST_BOX);
    let paired = crossed(next_box, previous_box);
    cells & ((paired << 3) - paired)
}

/// The same for the three columns and three boxes of each stack.
#[inline(always)]
fn lock_columns<S: Simd>(cells: Sets<S>) -> Sets<S> {
    const FIRST_COLUMNS: u32 = 0b001_001_001 * EACH_ROW;
    let lane = Sets::load_array(cells.simd, [0, 1, 2, 0, 0, 1, 2, 0]);
    // Lane `i` takes column `i` of each box, so that the next column is one shuffle away.
    let meets = (cells | cells.next_tier() | cells.previous_tier()) >> lane & FIRST_COLUMNS;
    let next_band = meets >> 10 | meets << 20;
    let previous_band = meets << 10 | meets >> 20;
    let paired = crossed(next_band, previous_band) << lane;
    cells & (paired | paired.next_tier() | paired.previous_tier())
}

/// Whether the other two lanes can share out the other two boxes, one way round or the other.
#[inline(always)]
fn crossed<S: Simd>(one_box: Sets<S>, other_box: Sets<S>) -> Sets<S> {
    ((one_box & other_box.next_tier()) | (other_box & one_box.next_tier())).next_tier()
}
