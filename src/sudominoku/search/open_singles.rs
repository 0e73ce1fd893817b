//! The rules at a node where some singles have no cell yet, or no digit.
//!
//! A single is then one more piece to lay, and any cell that may take one can do without an edge.
//! These rules are apart from [`propagate`](super::propagate), so that a puzzle pays nothing for them.

use fearless_simd::prelude::*;

use super::bits::{BOARD, Moves, Sets, Spot, Stored, ones};
use super::edges::Edges;
use super::matching::DARK;
use super::propagate::MIN_UNUSED_FOR_MATCHING;
use super::state::State;
use super::sudoku;
use super::unused::Unions;
use crate::sudominoku::draft::Draft;

#[derive(Clone, Copy)]
pub struct OpenState<T> {
    pub state: State<T>,
    /// The free cells that may take a single, in both halves.
    pub may_be_single: T,
    /// A bit for each digit whose single is still to lay.
    pub unused_singles: u64,
}

impl<S: Simd> OpenState<Sets<S>> {
    /// The draft's pieces must lie on different cells.
    #[inline(always)]
    pub fn new(simd: S, draft: &Draft) -> Self {
        let mut state = State::empty(simd);
        let mut may_be_single = state.free;
        for &(_, cell) in &draft.singles {
            state.live = state.live & Edges::within(!Spot::of(cell).alone(simd));
        }
        for &[(_, first), (_, second)] in &draft.dominoes {
            may_be_single &= !state.keep_together([first, second]);
        }
        for (digit, cell) in draft.halves() {
            if let Some(digit) = digit {
                state.write(Spot::of(cell), digit.index());
            }
        }
        Self { state, may_be_single, unused_singles: (1 << 9) - 1 }
    }

    /// Lays an unused single on a cell that may take it.
    #[inline(always)]
    pub fn lay_single(&mut self, spot: Spot, digit: usize) {
        let cell = self.state.write(spot, digit);
        self.state.join(Edges::none(cell.simd), cell);
        self.unused_singles &= !(1 << digit);
    }

    /// The cells that may hold the digit with this index, each at its [`Spot`].
    #[inline(always)]
    pub fn cells_of(&self, digit: usize) -> u128 {
        let pair = self.state.digits[digit / 2];
        if digit.is_multiple_of(2) { pair.low_bits() } else { pair.swap_halves().low_bits() }
    }

    /// The free cells that have no edge left.
    #[inline(always)]
    pub fn must_be_single(&self) -> Sets<S> {
        self.state.free & !self.state.live.covered()
    }

    /// Applies the rules until they force nothing more. `None` is a contradiction.
    #[inline(always)]
    pub fn propagate(&mut self, unions: &mut Unions) -> Option<()> {
        let board = BOARD.load(self.state.free.simd);
        let mut known = !sudoku::tally(&self.state.digits).1;
        let mut last_sum = Sets::splat(board.simd, !0);
        loop {
            sudoku::narrow(&mut self.state.digits, known);
            unions.fill(&self.state.digits, &self.state.unused);
            let taken = sudoku::place_hidden_singles(&mut self.state.digits);
            self.keep_supported(unions.partner_cells(board.simd));
            let (some, several) = sudoku::tally(&self.state.digits);
            if !((board & !some) | (taken & several)).is_empty() {
                return None;
            }
            known = !several;
            self.lay_forced_pieces(known)?;
            // The sets only shrink, and are too small to overflow, so their sum shows any change.
            let State { digits: [a, b, c, d, e], free, live, .. } = self.state;
            let sum = a + b + c + d + e + live.across + live.down + free + self.may_be_single;
            if (sum ^ std::mem::replace(&mut last_sum, sum)).is_empty() {
                break;
            }
        }
        if self.state.unused.dominoes.count_ones() >= MIN_UNUSED_FOR_MATCHING {
            self.state.match_all_but(self.unused_singles.count_ones())?;
            if self.unused_singles == 0 {
                self.state.drop_unmatchable_edges();
            }
        }
        Some(())
    }

    /// Keeps the candidates that an unused domino or single needs, and the cells that fit a single.
    #[inline(always)]
    fn keep_supported(&mut self, partners: [Sets<S>; 5]) {
        /// For two digits, each half is full if that digit's bit is set.
        static HALVES: [Stored; 4] = [
            Stored([0; 8]),
            Stored::new([!0; 4], [0; 4]),
            Stored::new([0; 4], [!0; 4]),
            Stored([!0; 8]),
        ];
        let simd = self.state.free.simd;
        let before = self.state.digits;
        let may_be_single = self.may_be_single & self.state.free;
        self.state.keep_supported(partners);
        let mut fitting = Sets::splat(simd, 0);
        for (pair, cells) in self.state.digits.iter_mut().enumerate() {
            let unused = HALVES[(self.unused_singles >> (2 * pair) & 3) as usize].load(simd);
            let as_single = before[pair] & may_be_single & unused;
            *cells |= as_single;
            fitting |= as_single;
        }
        self.may_be_single = fitting.either_half();
    }

    /// Lays each piece whose cells are forced, and have one candidate each.
    #[inline(always)]
    fn lay_forced_pieces(&mut self, known: Sets<S>) -> Option<()> {
        let forced = self.state.force_edges_except(self.may_be_single)?;
        self.may_be_single &= !forced.covered();
        let ready = forced & Edges::within(known);
        if !ready.cells().is_empty() {
            self.state.lay_known(ready)?;
        }
        if self.unused_singles == 0 {
            return Some(());
        }
        let ready = (self.must_be_single() & known).low_bits();
        if ready != 0 {
            // A second cell with the same digit is left with no candidate in the next round.
            for digit in ones(self.unused_singles).map(|digit| digit as usize) {
                if let Some(spot) = spots(ready & self.cells_of(digit)).next() {
                    self.lay_single(spot, digit);
                }
            }
        }
        self.balance_colours()
    }

    /// Each domino covers one cell of each colour, so the singles must take the rest.
    #[inline(always)]
    fn balance_colours(&mut self) -> Option<()> {
        let count = |cells: Sets<S>| cells.low_bits().count_ones();
        let dark = DARK.load(self.state.free.simd);
        let forced = self.must_be_single();
        for colour in [dark, !dark] {
            let colour = colour & self.state.free;
            let singles = count(colour).checked_sub(self.state.unused.dominoes.count_ones())?;
            if !(count(forced & colour)..=count(self.may_be_single & colour)).contains(&singles) {
                return None;
            }
            if singles == count(forced & colour) {
                self.may_be_single &= forced | !colour;
            }
        }
        Some(())
    }

    #[inline(always)]
    pub fn store(&self) -> OpenState<Stored> {
        OpenState {
            state: self.state.store(),
            may_be_single: Stored(self.may_be_single.to_array()),
            unused_singles: self.unused_singles,
        }
    }
}

impl OpenState<Stored> {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> OpenState<Sets<S>> {
        OpenState {
            state: self.state.load(simd),
            may_be_single: self.may_be_single.load(simd),
            unused_singles: self.unused_singles,
        }
    }
}

/// The members of a set that has each cell at its [`Spot`].
#[inline(always)]
pub fn spots(cells: u128) -> impl Iterator<Item = Spot> {
    let high = ones((cells >> 64) as u64).map(|bit| bit + 64);
    ones(cells as u64).chain(high).map(|bit| Spot(bit as u8))
}
