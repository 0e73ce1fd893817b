//! What is still possible at one node of the search.

use fearless_simd::prelude::*;

use super::bits::{BOARD, Moves, Sets, Spot, Stored};
use super::edges::Edges;
use crate::sudominoku::{Cell, Domino, Grid, Puzzle};

/// A placement, as the search sees it.
#[derive(Clone, Copy)]
pub struct Lay {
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
    pub unused: Unused,
}

/// The dominoes still to lay.
#[derive(Clone, Copy)]
pub struct Unused {
    /// A bit for each domino, at its index.
    pub dominoes: u64,
    /// Bit `b` of entry `a`: the domino whose digits have the indices `a` and `b`.
    pub partners: [u16; 9],
}

impl Unused {
    const ALL: Self = Self {
        dominoes: (1 << Domino::COUNT) - 1,
        partners: [0x1fe, 0x1fd, 0x1fb, 0x1f7, 0x1ef, 0x1df, 0x1bf, 0x17f, 0x0ff],
    };

    /// Takes a domino, and says whether it was there. A double never is.
    #[inline(always)]
    pub fn take(&mut self, [a, b]: [usize; 2]) -> bool {
        let was_there = self.partners[a] >> b & 1 == 1;
        self.dominoes &= !(1 << Domino::index_of(a.min(b), a.max(b)));
        self.partners[a] &= !(1 << b);
        self.partners[b] &= !(1 << a);
        was_there
    }
}

/// For each digit, every bit of the sets of the other eight.
static OTHER_DIGITS: [[Stored; 5]; 9] = {
    let (mut masks, mut digit) = ([[Stored([!0; 8]); 5]; 9], 0);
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
        let mut state = Self {
            digits: [board, board, board, board, board.beside(Sets::splat(simd, 0))],
            free: board,
            live: Edges::within(board),
            matching: Edges::none(simd),
            unused: Unused::ALL,
        };
        for (digit, cell) in puzzle.singles().into_iter().enumerate() {
            let single = state.write(Spot::of(cell), digit);
            state.free &= !single;
        }
        state.live = Edges::within(state.free);
        for placement in puzzle.placements() {
            let [(a, first), (b, second)] = placement.halves();
            let down = second.index() - first.index() == 9;
            state.lay(Lay { first: Spot::of(first), down, digits: [a.index(), b.index()] });
        }
        state
    }

    /// Rules out every grid but this one.
    #[inline(always)]
    pub fn fix_grid(&mut self, grid: &Grid) {
        for cell in Cell::all() {
            self.write(Spot::of(cell), grid[cell].index());
        }
    }

    /// Lays an unused domino. Returns whether its cells were free; the rules see to the rest.
    #[inline(always)]
    pub fn lay(&mut self, Lay { first, down, digits }: Lay) -> bool {
        let cells = self.write(first, digits[0]) | self.write(first.next(down), digits[1]);
        let were_free = (cells & !self.free).is_empty();
        self.unused.take(digits);
        self.join(Edges::within(cells), cells);
        were_free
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
            unused: *unused,
        }
    }
}
