//! What is still possible at one node of the search.

use fearless_simd::prelude::*;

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

impl<S: Simd> State<Sets<S>> {
    /// The puzzle's givens, with nothing deduced from them.
    #[inline(always)]
    pub fn new(simd: S, puzzle: &Puzzle) -> Self {
        let board = BOARD.load(simd);
        // Gathered bit by bit, and then applied once: that is less work than laying each given.
        let mut digits = [Stored([0; 8]); 5];
        let mut ways = [[0; 4]; 2];
        let mut give = |digit: usize, cell| {
            let spot = Spot::of(cell);
            digits[digit / 2].0[digit % 2 * 4 + spot.lane()] |= 1 << spot.bit();
            spot
        };
        for (digit, cell) in puzzle.singles().into_iter().enumerate() {
            give(digit, cell);
        }
        let mut unused = Unused::all(simd);
        for placement in puzzle.placements() {
            let [(a, first), (b, second)] = placement.halves();
            let spot = give(a.index(), first);
            let _ = give(b.index(), second);
            ways[usize::from(second.index() - first.index() == 9)][spot.lane()] |= 1 << spot.bit();
            unused.take(DOMINO_OF[a.index()][b.index()]);
        }
        let [a, b, c, d, e] = &digits;
        let [a, b, c, d, e] =
            [a.load(simd), b.load(simd), c.load(simd), d.load(simd), e.load(simd)];
        let free = board & !(a | b | c | d | e).either_half();
        let [across, down] = ways;
        Self {
            digits: [a | free, b | free, c | free, d | free, e | free.beside(Sets::splat(simd, 0))],
            free,
            live: Edges::within(free),
            matching: Edges {
                across: Stored::new(across, across).load(simd),
                down: Stored::new(down, down).load(simd),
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
