//! A puzzle as exact cover, solved by dlx-rs. It shares no code with the engine.

use std::collections::BTreeSet;

use tilefold::sudominoku::{Cell, Digit, Placement, Puzzle};

pub type Digits = [u8; 81];

/// The constraints that the givens leave open, numbered from 1, and the placements that fit.
pub struct ExactCover {
    pub givens: Digits,
    pub constraints: usize,
    /// Each meets a cell, a row, a column and a box for each half, and then its domino.
    pub options: Vec<(Placement, [usize; 9])>,
}

fn of_half((digit, cell): (Digit, Cell)) -> [usize; 4] {
    let (row, column, digit) = (cell.row(), cell.column(), usize::from(digit.get() - 1));
    let block = row / 3 * 3 + column / 3;
    [row * 9 + column, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + block * 9 + digit]
}

fn of_domino(a: Digit, b: Digit) -> usize {
    let (low, high) = (usize::from(a.min(b).get() - 1), usize::from(a.max(b).get() - 1));
    324 + high * (high - 1) / 2 + low
}

impl ExactCover {
    /// `None` if the givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (mut givens, mut met) = ([0; 81], [false; 360]);
        let halves = puzzle.placements().iter().flat_map(|placement| placement.halves());
        for half in Digit::all().zip(puzzle.singles()).chain(halves) {
            givens[of_half(half)[0]] = half.0.get();
            if of_half(half).into_iter().any(|index| std::mem::replace(&mut met[index], true)) {
                return None;
            }
        }
        for [(a, _), (b, _)] in puzzle.placements().iter().map(|placement| placement.halves()) {
            met[of_domino(a, b)] = true;
        }
        let mut constraints = 0;
        let numbers = met.map(|met| {
            constraints += usize::from(!met);
            constraints
        });

        let fitting = |cell| {
            Digit::all()
                .map(move |digit| (digit, cell))
                .filter(|&half| of_half(half).iter().all(|&index| !met[index]))
        };
        let mut options = Vec::new();
        for first in Cell::all().flat_map(fitting) {
            let (row, column) = (first.1.row(), first.1.column());
            let neighbours = [Cell::new(row, column + 1), Cell::new(row + 1, column)];
            for second in neighbours.into_iter().flatten().flat_map(fitting) {
                if first.0 != second.0 && !met[of_domino(first.0, second.0)] {
                    let ([a, b, c, d], [e, f, g, h]) = (of_half(first), of_half(second));
                    let meets = [a, b, c, d, e, f, g, h, of_domino(first.0, second.0)];
                    options.push((
                        Placement::new(first, second).unwrap(),
                        meets.map(|index| numbers[index]),
                    ));
                }
            }
        }
        Some(Self { givens, constraints, options })
    }

    pub fn grid(&self, placements: impl IntoIterator<Item = Placement>) -> Digits {
        let mut grid = self.givens;
        for half in placements.into_iter().flat_map(Placement::halves) {
            grid[of_half(half)[0]] = half.0.get();
        }
        grid
    }

    /// The grid of each solution.
    pub fn solutions(self) -> impl Iterator<Item = Digits> {
        let mut solver = dlx_rs::Solver::new(self.constraints);
        for (placement, meets) in &self.options {
            solver.add_option(*placement, meets);
        }
        solver.map(move |placements| self.grid(placements))
    }
}

/// The numbers of grids and of solutions.
pub fn count(puzzle: &Puzzle) -> (u64, u64) {
    let all: Vec<_> = ExactCover::new(puzzle).into_iter().flat_map(ExactCover::solutions).collect();
    (all.iter().collect::<BTreeSet<_>>().len() as u64, all.len() as u64)
}
