//! Digits, cells, edges and units.

use std::fmt;

/// One of the digits 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        match value {
            1..=9 => Some(Self(value)),
            _ => None,
        }
    }

    /// Its value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The nine digits, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::from_index)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn to_ascii(self) -> u8 {
        b'0' + self.0
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One of the 81 squares. It displays as `A1` to `I9`, and is ordered row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell in this row and column, if both are 0 to 8. `A1` is row 0, column 0.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::from_index(row * 9 + column)) } else { None }
    }

    /// Its row, from 0 (`A`) to 8 (`I`).
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, from 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The 81 cells, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self::from_index)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn to_ascii(self) -> [u8; 2] {
        [b'A' + self.0 / 9, b'1' + self.0 % 9]
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        let first = self.min(other);
        let gap = self.0.abs_diff(other.0);
        // There is no branch, since the processor could not predict whether a domino lies across or down.
        let gaps = 1 << 9 | u32::from(first.column() != 8) << 1;
        gaps >> gap.min(10) & 1 == 1
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |(down, across)| {
            Self::new(
                self.row().checked_add_signed(down)?,
                self.column().checked_add_signed(across)?,
            )
        })
    }

    /// Its colour on a chessboard whose corners are dark. A domino covers one cell of each.
    pub(crate) const fn is_dark(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// Its row, column and box.
    pub(crate) const fn units(self) -> [Unit; 3] {
        static UNITS: [[Unit; 3]; 81] = {
            let mut units = [[Unit(0); 3]; 81];
            let mut index = 0;
            while index < 81 {
                let (row, column) = (index / 9, index % 9);
                let block = row / 3 * 3 + column / 3;
                units[index] = [Unit::row(row), Unit::column(column), Unit::of_box(block)];
                index += 1;
            }
            units
        };
        UNITS[self.index()]
    }

    /// The first of row, column and box that holds both cells.
    pub(crate) fn shared_unit(self, other: Self) -> Option<Unit> {
        self.units().into_iter().find(|unit| other.units().contains(unit))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_ascii(f, &self.to_ascii())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Two cells that share a side. It displays as `B2-B3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge(pub(super) [Cell; 2]);

impl Edge {
    /// The edge between these cells, in either order, if they share a side.
    pub fn new(a: Cell, b: Cell) -> Option<Self> {
        a.touches(b).then(|| Self([a.min(b), a.max(b)]))
    }

    /// Its cells, the left or upper one first.
    pub const fn cells(self) -> [Cell; 2] {
        self.0
    }

    /// The 144 edges, in order.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let onwards = |first: Cell| {
            first
                .neighbours()
                .filter(move |&next| next > first)
                .map(move |next| Self([first, next]))
        };
        Cell::all().flat_map(onwards)
    }

    /// A number below 162 that is its own. Some numbers belong to no edge.
    pub(crate) fn index(self) -> usize {
        2 * self.0[0].index() + usize::from(self.is_down())
    }

    pub(crate) fn is_down(self) -> bool {
        self.0[1].0 - self.0[0].0 == 9
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[0], self.0[1])
    }
}

/// A row, a column or a 3×3 box. It displays as `row A`, `column 1` or `the top left box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

impl Unit {
    pub(crate) const fn row(row: usize) -> Self {
        Self(row as u8)
    }

    pub(crate) const fn column(column: usize) -> Self {
        Self(9 + column as u8)
    }

    /// The boxes are counted from 0, in reading order.
    pub(crate) const fn of_box(index: usize) -> Self {
        Self(18 + index as u8)
    }

    /// The boxes, the rows and the columns: the order in which people look.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(|place| Self((place + 18) % 27))
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 >= 18
    }

    /// Its nine cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all().filter(move |cell| cell.units().contains(&self))
    }
}

/// Programs match on these names in JSON, so they come from no catalogue.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index() {
            row @ 0..9 => write!(f, "row {}", row_letter(row)),
            column @ 9..18 => write!(f, "column {}", column - 8),
            22 => f.write_str("the centre box"),
            index => {
                let band = ["top", "middle", "bottom"][(index - 18) / 3];
                write!(f, "the {band} {} box", ["left", "middle", "right"][index % 3])
            }
        }
    }
}

/// One write, not one a character: printing would otherwise take longer than solving.
pub(super) fn write_ascii(to: &mut impl fmt::Write, text: &[u8]) -> fmt::Result {
    to.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)
}

pub(crate) fn row_letter(row: usize) -> char {
    char::from(b'A' + row as u8)
}
