//! What is still possible at one node of the search.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::bits::{BOARD, Moves, Sets, Spot, Stored};
use super::edges::Edges;
use super::unused::{DOMINO_OF, Unused};
use crate::sudominoku::{Cell, Grid, Puzzle};

/// A placement, as the search sees it.
#[derive(Clone, Copy)]
pub struct RawPlacement {
    /// The left or upper cell.
    pub first: Spot,
    pub down: bool,
    /// The index of the digit on the first cell, and on the other.
    pub digits: [usize; 2],
}

/// `T` is [`Stored`] on the stack of the search, and [`Sets`] while the rules work on it.
#[derive(Clone, Copy)]
pub struct State<T> {
    /// Where each digit may lie: `[1|2, 3|4, 5|6, 7|8, 9|nothing]`.
    pub digits: [T; 5],
    /// The cells that hold neither a single nor a laid domino, in both halves.
    pub free: T,
    /// The edges that an unused domino may still cover.
    pub live: Edges<T>,
    /// The edges of the laid dominoes, and a guess at the rest of the layout: live edges that
    /// share no cell. Keeping the guess makes the next one cheap.
    pub matching: Edges<T>,
    pub unused: Unused<T>,
}

/// For each digit, every bit of the sets of the other eight.
static OTHER_DIGITS: [[Stored; 5]; 9] = {
    let mut masks = [[Stored([!0; 8]); 5]; 9];
    let mut digit = 0;
    while digit < 9 {
        masks[digit][digit / 2] = match digit % 2 {
            0 => Stored::new([0; 4], [!0; 4]),
            _ => Stored::new([!0; 4], [0; 4]),
        };
        digit += 1;
    }
    masks
};

/// The spots whose byte has the first value, beside those whose byte has the second.
#[inline(always)]
fn spots_with<S: Simd>(simd: S, bytes: &[u8; 128], values: [u8; 2]) -> Sets<S> {
    let mut sets = [0; 8];
    for half in 0..2 {
        for lane in 0..3 {
            let bytes = u8x32::from_slice(simd, &bytes[32 * lane..][..32]);
            sets[4 * half + lane] = bytes.simd_eq(values[half]).to_bitmask() as u32;
        }
    }
    Stored(sets).load(simd)
}

impl<S: Simd> State<Sets<S>> {
    /// The puzzle's givens, with nothing deduced from them.
    #[inline(always)]
    pub fn new(simd: S, puzzle: &Puzzle) -> Self {
        let board = BOARD.load(simd);
        // A byte for each spot, so that no store waits for another. Comparing them gives the sets.
        let mut digits = [0; 128];
        let mut ways = [0; 128];
        for (digit, cell) in (1..).zip(puzzle.singles()) {
            digits[usize::from(Spot::of(cell).0 % 128)] = digit;
        }
        let mut unused = Unused::all(simd);
        for placement in puzzle.placements() {
            let [first, second] = Spot::under(*placement).map(|spot| usize::from(spot.0 % 128));
            digits[first] = placement.digits % 16;
            digits[second] = placement.digits / 16;
            ways[first] = 1 + placement.edge % 2;
            unused.take(placement.domino_index());
        }
        let a = spots_with(simd, &digits, [1, 2]);
        let b = spots_with(simd, &digits, [3, 4]);
        let c = spots_with(simd, &digits, [5, 6]);
        let d = spots_with(simd, &digits, [7, 8]);
        let e = spots_with(simd, &digits, [9, 10]);
        let free = board & !(a | b | c | d | e).either_half();
        Self {
            digits: [a | free, b | free, c | free, d | free, e | free.beside(Sets::splat(simd, 0))],
            free,
            live: Edges::within(free),
            matching: Edges {
                across: spots_with(simd, &ways, [1, 1]),
                down: spots_with(simd, &ways, [2, 2]),
            },
            unused,
        }
    }

    /// A board with nothing on it.
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        let board = BOARD.load(simd);
        Self {
            digits: [board, board, board, board, board.beside(Sets::splat(simd, 0))],
            free: board,
            live: Edges::within(board),
            matching: Edges::none(simd),
            unused: Unused::all(simd),
        }
    }

    /// Rules out every other edge of these two cells, and returns them as a set.
    #[inline(always)]
    pub fn keep_together(&mut self, cells: [Cell; 2]) -> Sets<S> {
        let simd = self.free.simd;
        let pair = Spot::of(cells[0]).alone(simd) | Spot::of(cells[1]).alone(simd);
        self.live = self.live & (Edges::within(pair) | Edges::within(!pair));
        pair
    }

    /// Rules out every grid but this one.
    #[inline(always)]
    pub fn fix_grid(&mut self, grid: &Grid) {
        for cell in Cell::all() {
            self.write(Spot::of(cell), grid[cell].index());
        }
    }

    /// Lays an unused domino on a live edge.
    #[inline(always)]
    pub fn lay(&mut self, RawPlacement { first, down, digits }: RawPlacement) {
        let cells = self.write(first, digits[0]) | self.write(first.next(down), digits[1]);
        self.unused.take(DOMINO_OF[digits[0]][digits[1]]);
        self.join(Edges::within(cells), cells);
    }

    /// Makes `edges`, which cover `cells`, part of the layout.
    #[inline(always)]
    pub fn join(&mut self, edges: Edges<Sets<S>>, cells: Sets<S>) {
        let elsewhere = Edges::within(!cells);
        self.free &= !cells;
        self.live = self.live & elsewhere;
        self.matching = (self.matching & elsewhere) | edges;
    }

    /// Rules out the other digits in a cell, and returns the cell as a set.
    #[inline(always)]
    pub fn write(&mut self, spot: Spot, digit: usize) -> Sets<S> {
        let simd = self.free.simd;
        let cell = spot.alone(simd);
        for (cells, others) in self.digits.iter_mut().zip(&OTHER_DIGITS[digit]) {
            *cells &= !(cell & others.load(simd));
        }
        cell
    }

    #[inline(always)]
    pub fn store(&self) -> State<Stored> {
        self.map(
            #[inline(always)]
            |sets| Stored(sets.to_array()),
        )
    }
}

impl State<Stored> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> State<Sets<S>> {
        self.map(
            #[inline(always)]
            |stored| stored.load(simd),
        )
    }
}

impl<T> State<T> {
    #[inline(always)]
    fn map<U>(&self, convert: impl Fn(&T) -> U) -> State<U> {
        let Self { digits: [a, b, c, d, e], free, live, matching, unused } = self;
        State {
            digits: [convert(a), convert(b), convert(c), convert(d), convert(e)],
            free: convert(free),
            live: Edges { across: convert(&live.across), down: convert(&live.down) },
            matching: Edges { across: convert(&matching.across), down: convert(&matching.down) },
            unused: Unused { dominoes: unused.dominoes, partners: convert(&unused.partners) },
        }
    }
}
