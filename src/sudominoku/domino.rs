//! Dominoes, and the ways they lie on the board.

use std::fmt;

use super::board::write_ascii;
use super::{Cell, Digit, Edge, PuzzleError};

/// An unordered pair of different digits. It displays as `1-6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Domino([Digit; 2]);

impl Domino {
    pub(crate) const COUNT: usize = 36;

    /// Every domino, at its [`index`](Self::index).
    pub(crate) const ALL: [Self; Self::COUNT] = {
        let mut all = [Self([Digit::from_index(0); 2]); Self::COUNT];
        let mut index = 0;
        let mut low = 0;
        let mut high = 1;
        while index < Self::COUNT {
            all[index] = Self([Digit::from_index(low), Digit::from_index(high)]);
            (low, high) = if low + 1 == high { (0, high + 1) } else { (low + 1, high) };
            index += 1;
        }
        all
    };

    /// Its digits, the lower first.
    #[inline]
    pub const fn digits(self) -> [Digit; 2] {
        self.0
    }

    pub(crate) fn new(a: Digit, b: Digit) -> Self {
        debug_assert_ne!(a, b);
        Self([a.min(b), a.max(b)])
    }

    pub(crate) const fn index(self) -> usize {
        let (low, high) = (self.0[0].index(), self.0[1].index());
        (high * high - high) / 2 + low
    }
}

impl fmt::Display for Domino {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}

/// A domino lying on two adjacent cells, one way round. It displays as the contest writes it:
/// `6 B2 1 B3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Twice the index of the left or upper cell, plus 1 if the domino lies down. Two bytes in all keep
    /// a puzzle small enough to move in registers.
    pub(super) edge: u8,
    /// The digit on that cell, and the other in the upper four bits.
    pub(super) digits: u8,
}

impl Placement {
    /// This fills the unused end of an array.
    pub(super) const FILLER: Self = Self { edge: 0, digits: 0x21 };

    /// The placement with these halves, in either order.
    ///
    /// # Errors
    /// If the digits are the same, or the cells do not share a side.
    #[inline]
    pub fn new(a: (Digit, Cell), b: (Digit, Cell)) -> Result<Self, PuzzleError> {
        if a.0 == b.0 {
            Err(PuzzleError::Double(a.0))
        } else if !a.1.touches(b.1) {
            Err(PuzzleError::HalvesApart(a.1, b.1))
        } else {
            let [(a, first), (b, second)] =
                std::hint::select_unpredictable(a.1 < b.1, [a, b], [b, a]);
            let is_down = second.index() - first.index() == 9;
            Ok(Self {
                edge: 2 * first.index() as u8 + u8::from(is_down),
                digits: a.get() | b.get() << 4,
            })
        }
    }

    /// Each digit with its cell, the left or upper half first.
    #[inline]
    pub const fn halves(self) -> [(Digit, Cell); 2] {
        let first = self.edge as usize / 2;
        let second = first + 1 + 8 * (self.edge as usize % 2);
        let digits = self.digits as usize;
        [
            (Digit::from_index(digits % 16 - 1), Cell::from_index(first)),
            (Digit::from_index(digits / 16 - 1), Cell::from_index(second)),
        ]
    }

    /// The edge that it covers.
    pub fn edge(self) -> Edge {
        let [(_, first), (_, second)] = self.halves();
        Edge([first, second])
    }

    /// The domino that lies here.
    pub fn domino(self) -> Domino {
        let [(a, _), (b, _)] = self.halves();
        Domino::new(a, b)
    }

    /// The [index](Domino::index) of its domino, or the number of dominoes if its digits are equal.
    #[inline(always)]
    pub(super) fn domino_index(self) -> u8 {
        static INDICES: [u8; 256] = {
            let mut all = [Domino::COUNT as u8; 256];
            let mut index = 0;
            while index < Domino::COUNT {
                let [a, b] = Domino::ALL[index].digits();
                all[(a.get() | b.get() << 4) as usize] = index as u8;
                all[(b.get() | a.get() << 4) as usize] = index as u8;
                index += 1;
            }
            all
        };
        INDICES[usize::from(self.digits)]
    }

    pub(super) fn to_ascii(self) -> [u8; 9] {
        let [(a, [a_row, a_column]), (b, [b_row, b_column])] =
            self.halves().map(|(digit, cell)| (digit.to_ascii(), cell.to_ascii()));
        [a, b' ', a_row, a_column, b' ', b, b' ', b_row, b_column]
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Placement").field(&self.halves()).finish()
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_ascii(f, &self.to_ascii())
    }
}
