//! Small sets of digits, cells and edges, and the board's geometry as tables.

use std::ops::{BitAnd, BitOr, Sub};

use crate::sudominoku::{Cell, Digit, Edge, Unit};

macro_rules! bit_set {
    ($set:ident, $bits:ty, $member:ident, $size:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set($bits);

        impl $set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self((1 << $size) - 1);

            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub fn has(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// For a small number, this is quicker than counting.
            pub fn has_more_than(self, number: usize) -> bool {
                (0..number).fold(self.0, |bits, _| bits & bits.wrapping_sub(1)) != 0
            }

            /// The member, if there is exactly one.
            pub fn only(self) -> Option<$member> {
                self.iter().next().filter(|_| !self.has_more_than(1))
            }

            pub fn iter(self) -> impl Iterator<Item = $member> + Clone {
                let mut bits = self.0;
                std::iter::from_fn(move || {
                    let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
                    bits &= bits - 1;
                    Some($member::from_index(lowest as usize))
                })
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().map(Self::of).collect()
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, BitOr::bitor)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

bit_set!(Digits, u16, Digit, 9);
bit_set!(Cells, u128, Cell, 81);

static UNITS: [Cells; 27] = {
    let mut units = [Cells::NONE; 27];
    let mut index = 0;
    while index < 3 * 81 {
        units[Cell::from_index(index / 3).units()[index % 3].index()].0 |= 1 << (index / 3);
        index += 1;
    }
    units
};

impl Cells {
    /// The cells of `A1`'s colour on a chessboard.
    pub const DARK: Self = Self(Self::ALL.0 & (u128::MAX / 3));

    pub fn in_unit(unit: Unit) -> Self {
        UNITS[unit.index()]
    }

    /// The other cells that share a unit with this one.
    pub fn peers(cell: Cell) -> Self {
        cell.units().into_iter().map(Self::in_unit).collect::<Self>() - Self::of(cell)
    }

    /// The cells that are in exactly one of the sets.
    pub fn in_just_one(sets: impl IntoIterator<Item = Self>) -> Self {
        let mut some = Self::NONE;
        let mut several = Self::NONE;
        for cells in sets {
            several = several | (some & cells);
            some = some | cells;
        }
        some - several
    }
}

/// A set of edges, each standing at its left or upper cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges {
    across: Cells,
    down: Cells,
}

impl Edges {
    pub fn of(edge: Edge) -> Self {
        let first = Cells::of(edge.cells()[0]);
        let (across, down) =
            if edge.is_down() { (Cells::NONE, first) } else { (first, Cells::NONE) };
        Self { across, down }
    }

    /// The edges with their left or upper cell in `first`, and the other in `second`.
    pub fn from_to(first: Cells, second: Cells) -> Self {
        let last_column = Cells::in_unit(Unit::column(8));
        Self {
            across: (first & Cells(second.0 >> 1)) - last_column,
            down: first & Cells(second.0 >> 9),
        }
    }

    /// The edges with one cell in each set.
    pub fn between(a: Cells, b: Cells) -> Self {
        Self::from_to(a, b) | Self::from_to(b, a)
    }

    pub fn touching(cells: Cells) -> Self {
        Self::between(cells, Cells::ALL)
    }

    pub fn has(self, edge: Edge) -> bool {
        !(self & Self::of(edge)).is_empty()
    }

    pub fn len(self) -> usize {
        self.across.len() + self.down.len()
    }

    pub fn is_empty(self) -> bool {
        (self.across | self.down).is_empty()
    }

    /// The cells that have exactly one of these edges.
    pub fn dead_ends(self) -> Cells {
        let far_ends = [Cells(self.across.0 << 1), Cells(self.down.0 << 9)];
        Cells::in_just_one([self.across, self.down].into_iter().chain(far_ends))
    }

    /// The cells at either end.
    pub fn cells(self) -> Cells {
        self.across | self.down | Cells(self.across.0 << 1 | self.down.0 << 9)
    }

    /// The cells one of these edges away from `cells`.
    pub fn step(self, cells: Cells) -> Cells {
        let forwards = (cells & self.across).0 << 1 | (cells & self.down).0 << 9;
        Cells(forwards) | (Cells(cells.0 >> 1) & self.across) | (Cells(cells.0 >> 9) & self.down)
    }

    pub fn iter(self) -> impl Iterator<Item = Edge> + Clone {
        let edge = |step| move |first: Cell| Edge([first, Cell::from_index(first.index() + step)]);
        self.across.iter().map(edge(1)).chain(self.down.iter().map(edge(9)))
    }
}

impl BitOr for Edges {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self { across: self.across | other.across, down: self.down | other.down }
    }
}

impl BitAnd for Edges {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }
}

impl Sub for Edges {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { across: self.across - other.across, down: self.down - other.down }
    }
}

/// Every way to choose `size` of at most nine items, each in the items' order.
pub fn choices<T: Copy>(
    items: &[T],
    size: usize,
) -> impl Iterator<Item = impl Iterator<Item = T> + Clone> {
    // The next number with as many bits set (Gosper).
    let next = |&bits: &u16| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried) >> (2 + bits.trailing_zeros()))
    };
    let subsets = std::iter::successors(Some((1 << size) - 1), next);
    subsets.take_while(|&bits| bits < 1 << items.len()).map(|bits| {
        items.iter().enumerate().filter(move |(at, _)| bits >> at & 1 == 1).map(|(_, &item)| item)
    })
}
