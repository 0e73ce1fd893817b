//! A random solution, singles and all.
//!
//! Most Sudoku grids can be cut into the nine singles and the 36 dominoes in a great many ways, so
//! drawing the grid first and cutting it is far quicker than searching a bare board.

use super::Resources;
use crate::sudominoku::{Cell, Digit, Domino, Grid, Placement};

/// Nodes for one try at cutting a grid. Most tries end far sooner, and a few never would.
const NODES_TO_CUT: u64 = 400;

/// The cells of the singles 1 to 9 and the 36 placements, unless this try fails.
pub fn random(resources: &mut Resources) -> Option<([Cell; 9], Vec<Placement>)> {
    let mut grid = Grid([Digit::from_index(0); 81]);
    fill(&mut grid, 0, &mut [0; 27], resources);

    let mut cutter = Cutter { pieces: pieces(&grid), chosen: Vec::new(), nodes_left: NODES_TO_CUT };
    resources.random.shuffle(&mut cutter.pieces);
    let is_cut = cutter.cut(0, (1 << NEEDS) - 1);
    resources.spend(NODES_TO_CUT - cutter.nodes_left + 50);

    let mut singles = [Cell::from_index(0); 9];
    let mut placements = Vec::new();
    for piece in cutter.chosen {
        match piece {
            Piece::Single(cell) => singles[grid[cell].index()] = cell,
            Piece::Domino(placement) => placements.push(placement),
        }
    }
    is_cut.then_some((singles, placements))
}

/// Fills the cells from this index on. `held` has a bit for each digit in each unit.
fn fill(grid: &mut Grid, index: usize, held: &mut [u16; 27], resources: &mut Resources) -> bool {
    if index == 81 {
        return true;
    }
    let units = Cell::from_index(index).units().map(|unit| unit.index());
    let mut digits: Vec<_> =
        (0..9).filter(|digit| units.iter().all(|&unit| held[unit] >> digit & 1 == 0)).collect();
    resources.random.shuffle(&mut digits);
    digits.into_iter().any(|digit| {
        grid.0[index] = Digit::from_index(digit);
        units.iter().for_each(|&unit| held[unit] ^= 1 << digit);
        let is_filled = fill(grid, index + 1, held, resources);
        units.iter().for_each(|&unit| held[unit] ^= 1 << digit);
        is_filled
    })
}

#[derive(Clone, Copy)]
enum Piece {
    Single(Cell),
    Domino(Placement),
}

/// What the pieces must meet once each: the cells, then the dominoes, then the singles.
const NEEDS: usize = 81 + Domino::COUNT + 9;

/// Every piece that could be cut from the grid, with a bit for each need that it meets.
fn pieces(grid: &Grid) -> Vec<(Piece, u128)> {
    let mut pieces = Vec::new();
    for cell in Cell::all() {
        pieces.push((
            Piece::Single(cell),
            1 << cell.index() | 1 << (81 + Domino::COUNT + grid[cell].index()),
        ));
        for other in cell.neighbours().filter(|&other| other > cell) {
            let placement = Placement::new((grid[cell], cell), (grid[other], other))
                .expect("neighbours in a grid differ");
            pieces.push((
                Piece::Domino(placement),
                1 << cell.index() | 1 << other.index() | 1 << (81 + placement.domino().index()),
            ));
        }
    }
    pieces
}

struct Cutter {
    /// A stack of lists: for each level of the search, the pieces that still fit.
    pieces: Vec<(Piece, u128)>,
    chosen: Vec<Piece>,
    nodes_left: u64,
}

impl Cutter {
    /// Meets the `open` needs with the pieces from `start` on, trying the scarcest need first.
    fn cut(&mut self, start: usize, open: u128) -> bool {
        if open == 0 || self.nodes_left == 0 {
            return open == 0;
        }
        self.nodes_left -= 1;
        let end = self.pieces.len();
        let need = scarcest(open, self.pieces[start..].iter().map(|piece| piece.1));
        for index in start..end {
            let (piece, meets) = self.pieces[index];
            if meets & need == 0 {
                continue;
            }
            for other in start..end {
                if self.pieces[other].1 & meets == 0 {
                    self.pieces.push(self.pieces[other]);
                }
            }
            self.chosen.push(piece);
            if self.cut(end, open & !meets) {
                return true;
            }
            self.chosen.pop();
            self.pieces.truncate(end);
        }
        false
    }
}

/// The bit of an open need that the fewest pieces meet, counting up to three.
fn scarcest(open: u128, pieces: impl Iterator<Item = u128>) -> u128 {
    let (mut once, mut twice, mut thrice) = (0, 0, 0);
    for meets in pieces {
        thrice |= twice & meets;
        twice |= once & meets;
        once |= meets;
    }
    let scarce = [once, twice, thrice]
        .into_iter()
        .map(|met| open & !met)
        .find(|&needs| needs != 0)
        .unwrap_or(open);
    1 << scarce.trailing_zeros()
}
