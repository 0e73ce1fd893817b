//! Symmetric patterns: where the pieces lie, before they have digits.

use super::none_found::Cause;
use super::{NoneFound, Resources};
use crate::sudominoku::{Cell, Domino, Draft, Edge};

/// What checking one draft for evident faults costs, in nodes.
const COST_OF_CHECK: u64 = 10;

/// A turn or a mirror image of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// A turn by 180°.
    HalfTurn,
    /// A turn by 90°, clockwise.
    QuarterTurn,
    /// The mirror image in column 5.
    LeftRight,
    /// The mirror image in row E.
    TopBottom,
    /// The mirror image in the line from A1 to I9.
    Diagonal,
    /// The mirror image in the line from A9 to I1.
    AntiDiagonal,
}

impl Symmetry {
    const ALL: [Self; 6] = [
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// Where it takes a cell.
    pub(crate) fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::HalfTurn => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::LeftRight => (row, 8 - column),
            Self::TopBottom => (8 - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (8 - column, 8 - row),
        };
        Cell::from_index(9 * row + column)
    }
}

/// A set of symmetries, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetries(u8);

impl Symmetries {
    pub const NONE: Self = Self(0);

    pub fn with(self, symmetry: Symmetry) -> Self {
        Self(self.0 | 1 << symmetry as u8)
    }

    fn has(self, symmetry: Symmetry) -> bool {
        self.with(symmetry) == self
    }

    /// A piece and all its images. A single is taken for a domino with both halves on one cell.
    fn orbit(self, piece: [Cell; 2]) -> Vec<[Cell; 2]> {
        let mut orbit = vec![piece];
        let mut done = 0;
        while let Some(&piece) = orbit.get(done) {
            for symmetry in Symmetry::ALL.into_iter().filter(|&symmetry| self.has(symmetry)) {
                let [a, b] = piece.map(|cell| symmetry.image(cell));
                if !orbit.contains(&[a, b]) && !orbit.contains(&[b, a]) {
                    orbit.push([a, b]);
                }
            }
            done += 1;
        }
        orbit
    }

    /// Given dominoes come in sets of images, so their number is a multiple of this.
    pub fn step(self) -> usize {
        if self == Self::NONE {
            return 1;
        }
        let orbits = Edge::all().map(|edge| self.orbit(edge.cells()));
        let fitting =
            orbits.filter(|orbit| with_pieces(&Draft::new(), orbit).evident_fault().is_none());
        fitting.map(|orbit| orbit.len()).min().unwrap_or(Domino::COUNT + 1)
    }

    /// It is an error if no pattern with these symmetries has this many dominoes.
    pub fn check(self, dominoes: usize) -> Result<(), NoneFound> {
        let step = self.step();
        if !dominoes.is_multiple_of(step) {
            return Err(NoneFound(Cause::NotAMultiple { step, dominoes }));
        }
        if dominoes > 34 && (self.has(Symmetry::Diagonal) || self.has(Symmetry::AntiDiagonal)) {
            return Err(NoneFound(Cause::DiagonalTooFull));
        }
        Ok(())
    }
}

fn with_pieces(draft: &Draft, pieces: &[[Cell; 2]]) -> Draft {
    let mut grown = draft.clone();
    for &[first, second] in pieces {
        if first == second {
            grown.singles.push((None, first));
        } else {
            grown.dominoes.push([(None, first.min(second)), (None, first.max(second))]);
        }
    }
    grown
}

/// One try at nine singles and so many dominoes, with no digits, that leave the rest coverable.
pub fn draw(dominoes: usize, symmetries: Symmetries, resources: &mut Resources) -> Option<Draft> {
    let mut singles: Vec<_> = Cell::all().map(|cell| [cell; 2]).collect();
    let mut edges: Vec<_> = Edge::all().map(Edge::cells).collect();
    resources.random.shuffle(&mut singles);
    resources.random.shuffle(&mut edges);
    let mut kept = Draft::new();
    for piece in singles.into_iter().chain(edges) {
        let trial = with_pieces(&kept, &symmetries.orbit(piece));
        if trial.dominoes.len() <= dominoes && trial.singles.len() <= 9 {
            resources.spend(COST_OF_CHECK);
            if trial.evident_fault().is_none() {
                kept = trial;
            }
        }
        if kept.singles.len() == 9 && kept.dominoes.len() == dominoes {
            return Some(kept);
        }
    }
    None
}
