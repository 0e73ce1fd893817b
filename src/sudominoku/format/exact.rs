//! A puzzle exactly as the contest writes it, read straight from the bytes. Anything else gives `None`.

use std::hint::select_unpredictable;

use crate::sudominoku::{Cell, Digit, Domino, Placement, Puzzle};
use crate::text::exact::{LineEnd, Span};

const DOMINO: usize = "1 A1 2 A2".len();
const SINGLES: usize = "A1 A2 A3 A4 A5 A6 A7 A8 A9".len();

/// It takes no count of 0, which may be the end of the input.
#[inline(always)]
pub fn read<const N: usize>(text: &[u8], end: LineEnd<N>) -> Option<(Puzzle, Span)> {
    let (count, rest) = match text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
            (10 * (tens - b'0') + (ones - b'0'), rest)
        }
        [ones @ b'1'..=b'9', rest @ ..] => (ones - b'0', rest),
        _ => return None,
    };
    let (lines, rest) =
        rest.strip_prefix(end)?.split_at_checked(usize::from(count) * (DOMINO + N))?;
    let mut placements = [Placement::FILLER; Domino::COUNT];
    // A cell or a domino that is used twice, or that does not exist, leaves these sets too small.
    let mut cells = 0;
    let mut dominoes = 0;
    for (placement, line) in
        placements.get_mut(..count.into())?.iter_mut().zip(lines.chunks_exact(DOMINO + N))
    {
        *placement = placement_in(line, end)?;
        cells |= CELLS_UNDER[usize::from(placement.edge)];
        dominoes |= 1u64 << placement.domino_index();
    }
    let (line, rest) = rest.split_first_chunk()?;
    let singles = singles_in(line)?;
    for single in singles {
        cells |= 1 << single.index();
    }
    let are_distinct = cells.count_ones() == 9 + 2 * u32::from(count)
        && (dominoes % (1 << Domino::COUNT)).count_ones() == u32::from(count);
    let length = text.len() - rest.len();
    let span = Span { length, lines: usize::from(count) + 2, last_line: SINGLES, last_token: 2 };
    (are_distinct && rest.starts_with(end))
        .then(|| (Puzzle::unchecked(singles, placements, count), span))
}

/// A bit for each cell of a placement's `edge`, or none if it leaves the board.
static CELLS_UNDER: [u128; 256] = {
    let mut all = [0; 256];
    let mut cell = 0;
    while cell < 81 {
        all[2 * cell] = if cell % 9 < 8 { 0b11 << cell } else { 0 };
        all[2 * cell + 1] = if cell / 9 < 8 { (1 | 1 << 9) << cell } else { 0 };
        cell += 1;
    }
    all
};

/// For the second cell's index minus the first's, what to add to twice the first to get the `edge`.
/// It is negative if the second half is the left or upper one.
static EDGE_OFFSETS: [Option<i8>; 256] = {
    let mut all = [None; 256];
    all[1] = Some(0);
    all[9] = Some(1);
    all[256 - 1] = Some(-2);
    all[256 - 9] = Some(-18 + 1);
    all
};

/// It may leave the board, or have equal digits: the caller finds that out.
#[inline(always)]
fn placement_in<const N: usize>(line: &[u8], end: LineEnd<N>) -> Option<Placement> {
    let (&[first_digit], rest) = line.split_first_chunk()?;
    let (rest, line_end) = rest.split_first_chunk()?;
    let heights = const { Pattern::new(b" A1 1 A1") }.heights(rest)?;
    let digits =
        Digit::new(first_digit.wrapping_sub(b'0'))?.get() | ((heights >> 32) as u8 + 1) << 4;
    let (first, second) = (cell_at(heights, 1).index() as u8, cell_at(heights, 6).index() as u8);
    let offset = EDGE_OFFSETS[usize::from(second.wrapping_sub(first))]?;
    let digits = select_unpredictable(offset < 0, digits.rotate_left(4), digits);
    (line_end == end).then_some(Placement { edge: (2 * first).wrapping_add_signed(offset), digits })
}

#[inline(always)]
fn singles_in(line: &[u8; SINGLES]) -> Option<[Cell; 9]> {
    let mut singles = [Cell::from_index(0); 9];
    for (three, start) in singles.chunks_exact_mut(3).zip([0, 9, 18]) {
        let heights = const { Pattern::new(b"A1 A1 A1") }.heights(line[start..].first_chunk()?)?;
        three.copy_from_slice(&[cell_at(heights, 0), cell_at(heights, 3), cell_at(heights, 6)]);
    }
    (line[8] == b' ' && line[17] == b' ').then_some(singles)
}

/// The cell whose row is in this byte, and whose column is in the next.
#[inline(always)]
fn cell_at(heights: u64, byte: u32) -> Cell {
    let indices = heights.wrapping_mul(9 << 8 | 1);
    Cell::from_index(usize::from((indices >> (8 * byte + 8)) as u8))
}

/// Eight bytes of text, each of which is a space, or one of nine characters in a row.
struct Pattern {
    lowest: u64,
    /// What takes the greatest height of each byte to 127.
    room: u64,
}

impl Pattern {
    const fn new(lowest: &[u8; 8]) -> Self {
        let mut room = [0x7f; 8];
        let mut at = 0;
        while at < 8 {
            room[at] -= if lowest[at] == b' ' { 0 } else { 8 };
            at += 1;
        }
        Self { lowest: u64::from_le_bytes(*lowest), room: u64::from_le_bytes(room) }
    }

    /// How far each byte is above its lowest, if the text fits.
    #[inline(always)]
    fn heights(&self, text: &[u8; 8]) -> Option<u64> {
        // All eight at once: a byte that is too low borrows into its top bit, and one too high carries.
        let heights = u64::from_le_bytes(*text).wrapping_sub(self.lowest);
        let strays = (heights | heights.wrapping_add(self.room)) & u64::from_le_bytes([0x80; 8]);
        (strays == 0).then_some(heights)
    }
}
