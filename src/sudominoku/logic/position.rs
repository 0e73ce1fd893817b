//! What a person has on the paper: digits, pencil marks, joins and walls.

use super::effect::Effect;
use super::room::Room;
use super::sets::{Cells, Digits, Edges};
use crate::sudominoku::{Cell, Digit, Domino, Edge, Placement, Puzzle, Unit};

/// Effects only ever narrow a position, so the order of applying them does not matter, even when
/// they contradict each other.
///
/// Three things happen without a deduction, as they do for a person: a written digit is struck from
/// its row, column and box; joined cells take no other partner; and two joined cells with their
/// digits written use up that domino.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The pencil marks by cell, and the same by digit. A written digit is its cell's only mark.
    marks: [Digits; 81],
    cells: [Cells; 9],
    room: Room,
    written: Cells,
    singles: Cells,
    /// The edges that are not walls, joined ones among them.
    open: Edges,
    joined: Edges,
    /// The joined edges with both digits written.
    laid: Edges,
    /// For each digit, those with which it has no laid domino.
    lacks: [Digits; 9],
    used_twice: Option<Domino>,
}

/// Why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    NoDigit(Cell),
    NoRoom(Digit, Unit),
    NoNeighbour(Cell),
    NoPlace(Domino),
    UsedTwice(Domino),
}

impl Position {
    pub fn new(puzzle: &Puzzle) -> Self {
        let singles: Cells = puzzle.singles().into_iter().collect();
        let mut position = Self {
            marks: [Digits::ALL; 81],
            cells: [Cells::ALL; 9],
            room: Room::EMPTY_BOARD,
            written: Cells::NONE,
            singles,
            open: Edges::touching(Cells::ALL) - Edges::touching(singles),
            joined: Edges::default(),
            laid: Edges::default(),
            lacks: std::array::from_fn(|digit| Digits::ALL - Digits::of(Digit::from_index(digit))),
            used_twice: None,
        };
        let digits = puzzle.givens().map(|(digit, cell)| Effect::Write(cell, digit));
        position.apply(
            digits
                .chain(puzzle.placements().iter().map(|placement| Effect::Join(placement.edge()))),
        );
        position
    }

    pub fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    /// The cells that hold the digit, or may.
    pub fn cells(&self, digit: Digit) -> Cells {
        self.cells[digit.index()]
    }

    /// The empty cells that may hold the digit.
    pub fn spots(&self, digit: Digit) -> Cells {
        self.cells(digit) - self.written
    }

    pub fn empty(&self) -> Cells {
        Cells::ALL - self.written
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.marks(cell).only().filter(|_| self.written.has(cell))
    }

    /// The cells that are neither singles nor under a laid domino.
    pub fn free(&self) -> Cells {
        Cells::ALL - self.singles - self.laid.cells()
    }

    /// The edges that an unused domino may cover, joined or not.
    pub fn live(&self) -> Edges {
        self.open - self.laid
    }

    /// The edges that are neither joined nor walls.
    pub fn undecided(&self) -> Edges {
        self.open - self.joined
    }

    /// The cells that may share an unused domino with this one.
    pub fn neighbours(&self, cell: Cell) -> Cells {
        self.live().step(Cells::of(cell))
    }

    /// The digits with which this one has an unused domino.
    pub fn lacks(&self, digit: Digit) -> Digits {
        self.lacks[digit.index()]
    }

    pub fn unused(&self) -> impl Iterator<Item = Domino> {
        let is_unused = |domino: &Domino| self.lacks(domino.digits()[0]).has(domino.digits()[1]);
        Domino::ALL.iter().copied().filter(is_unused)
    }

    /// Each unit with a digit that is not written in it, and has one cell left there.
    pub fn with_one_spot(&self) -> impl Iterator<Item = (Unit, Digit)> {
        self.room.one_left()
    }

    /// The empty cells that have one digit left.
    pub fn with_one_mark(&self) -> Cells {
        Cells::in_just_one(self.cells) - self.written
    }

    /// Each unused domino that has at most `most` places, with them.
    pub fn scarce_dominoes(&self, most: usize) -> impl Iterator<Item = (Domino, Vec<Placement>)> {
        let beside = self.cells.map(|cells| self.live().step(cells));
        // Nearly every domino has too many cells for its low half alone, and that is quick to see.
        let may_be_scarce = move |domino: &Domino| {
            let [low, high] = domino.digits();
            !(self.cells(low) & beside[high.index()]).has_more_than(most)
                && self.lacks(low).has(high)
        };
        let likely = Domino::ALL.iter().copied().filter(may_be_scarce);
        likely.filter_map(move |domino| Some((domino, self.places(domino, most)?)))
    }

    /// The places of a domino, if there are at most `most`.
    fn places(&self, domino: Domino, most: usize) -> Option<Vec<Placement>> {
        let [low, high] = domino.digits();
        let ways = [(low, high), (high, low)];
        let edges = |(a, b)| self.live() & Edges::from_to(self.cells(a), self.cells(b));
        let placements = ways.into_iter().flat_map(|(a, b)| {
            edges((a, b)).iter().filter_map(move |Edge([first, second])| {
                Placement::new((a, first), (b, second)).ok()
            })
        });
        (edges(ways[0]).len() + edges(ways[1]).len() <= most).then(|| placements.collect())
    }

    /// Whether the effect would add nothing.
    pub fn has(&self, effect: Effect) -> bool {
        match effect {
            Effect::Write(cell, digit) => self.digit(cell) == Some(digit),
            Effect::Strike(cell, digit) => !self.marks(cell).has(digit),
            Effect::Join(edge) => self.joined.has(edge),
            Effect::Wall(edge) => !self.open.has(edge),
        }
    }

    pub fn apply(&mut self, effects: impl IntoIterator<Item = Effect>) {
        for effect in effects {
            match effect {
                Effect::Write(cell, digit) => self.write(cell, digit),
                Effect::Strike(cell, digit) if self.marks(cell).has(digit) => {
                    self.strike(cell, digit)
                }
                Effect::Strike(..) => {}
                Effect::Join(edge) => {
                    let edge = Edges::of(edge);
                    self.joined = self.joined | edge;
                    self.open = self.open - (Edges::touching(edge.cells()) - edge);
                }
                Effect::Wall(edge) => self.open = self.open - Edges::of(edge),
            }
        }
        self.use_up_dominoes();
    }

    fn write(&mut self, cell: Cell, digit: Digit) {
        self.written = self.written | Cells::of(cell);
        self.room.write(cell, digit);
        for other in (self.marks(cell) - Digits::of(digit)).iter() {
            self.strike(cell, other);
        }
        for peer in (self.cells(digit) & Cells::peers(cell)).iter() {
            self.strike(peer, digit);
        }
    }

    /// The cell must still have that mark.
    fn strike(&mut self, cell: Cell, digit: Digit) {
        self.room.strike(cell, digit);
        self.marks[cell.index()] = self.marks(cell) - Digits::of(digit);
        self.cells[digit.index()] = self.cells(digit) - Cells::of(cell);
    }

    fn use_up_dominoes(&mut self) {
        let ready = (self.joined - self.laid) & Edges::from_to(self.written, self.written);
        for edge in ready.iter() {
            // A cell with no digit left is a contradiction of its own.
            let [Some(a), Some(b)] = edge.cells().map(|cell| self.digit(cell)) else { continue };
            if !self.lacks(a).has(b) {
                self.used_twice = Some(Domino::new(a, b));
            }
            self.lacks[a.index()] = self.lacks(a) - Digits::of(b);
            self.lacks[b.index()] = self.lacks(b) - Digits::of(a);
        }
        self.laid = self.laid | ready;
    }

    /// The plainest sign that there is no solution from here, if one shows.
    pub fn contradiction(&self) -> Option<Contradiction> {
        let no_digit = || (Cells::ALL - self.cells.into_iter().collect()).iter().next();
        let no_neighbour = || (Cells::ALL - self.singles - self.open.cells()).iter().next();
        let no_room =
            || self.room.none_left().map(|(unit, digit)| Contradiction::NoRoom(digit, unit));
        let no_place = || self.scarce_dominoes(0).next().map(|(domino, _)| domino);
        (self.used_twice.map(Contradiction::UsedTwice))
            .or_else(|| no_digit().map(Contradiction::NoDigit))
            .or_else(|| no_neighbour().map(Contradiction::NoNeighbour))
            .or_else(no_room)
            .or_else(|| no_place().map(Contradiction::NoPlace))
    }
}
