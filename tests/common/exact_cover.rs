//! A puzzle as exact cover, solved by dlx-rs. It shares no code with the engine.

use std::collections::BTreeSet;

use tilefold::sudominoku::{Cell, Digit, Draft, Edge, Placement, Puzzle};

pub type Digits = [u8; 81];

/// The constraints that the givens leave open, numbered from 1, and the placements that fit.
pub struct ExactCover {
    pub givens: Digits,
    pub constraints: usize,
    /// Each meets a cell, a row, a column and a box for each half, and then its domino.
    pub options: Vec<(Placement, [usize; 9])>,
}

fn of_half((digit, cell): (Digit, Cell)) -> [usize; 4] {
    let row = cell.row();
    let column = cell.column();
    let digit = usize::from(digit.get() - 1);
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
        let mut givens = [0; 81];
        let mut met = [false; 360];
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

    /// Drops the placements that overlap an edge which some cell must use, again and again.
    pub fn keep_to_forced_edges(&mut self) {
        loop {
            let edges: BTreeSet<_> = self.options.iter().map(|option| option.0.edge()).collect();
            let edges_of = |cell| edges.iter().filter(move |edge| edge.cells().contains(&cell));
            let is_forced =
                |edge: &&Edge| edge.cells().iter().any(|&cell| edges_of(cell).count() == 1);
            let forced: Vec<_> = edges.iter().filter(is_forced).collect();
            let overlaps =
                |a: Edge, b: Edge| a != b && a.cells().iter().any(|cell| b.cells().contains(cell));
            let before = self.options.len();
            self.options
                .retain(|option| !forced.iter().any(|&&edge| overlaps(edge, option.0.edge())));
            if self.options.len() == before {
                return;
            }
        }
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

/// The number of solutions that have all of a draft, with the singles as pieces of the cover.
pub fn count_completions(draft: &Draft) -> usize {
    const FIRST_SINGLE: usize = 360;
    let halves: Vec<_> = draft.singles().iter().chain(draft.dominoes().as_flattened()).collect();
    let fits = |(digit, cell): (Digit, Cell)| {
        halves.iter().all(|half| half.1 != cell || half.0.is_none_or(|given| given == digit))
    };
    // The other half of the piece that the draft has on a cell. A single is its own.
    let mate = |cell: Cell| {
        let singles = draft.singles().iter().map(|half| [half.1; 2]);
        let dominoes = draft.dominoes().iter().flat_map(|[a, b]| [[a.1, b.1], [b.1, a.1]]);
        singles.chain(dominoes).find(|pair| pair[0] == cell).map(|pair| pair[1])
    };
    let may_join = |a, b| mate(a).is_none_or(|own| own == b) && mate(b).is_none_or(|own| own == a);
    let fitting = |cell| Digit::all().map(move |digit| (digit, cell)).filter(|&half| fits(half));

    let mut solver = dlx_rs::Solver::new(FIRST_SINGLE + 9);
    let mut add = |meets: Vec<usize>| {
        solver.add_option((), &Vec::from_iter(meets.iter().map(|index| index + 1)));
    };
    for first in Cell::all().flat_map(fitting) {
        if may_join(first.1, first.1) {
            add([&of_half(first)[..], &[FIRST_SINGLE + usize::from(first.0.get() - 1)]].concat());
        }
        let (row, column) = (first.1.row(), first.1.column());
        let neighbours = [Cell::new(row, column + 1), Cell::new(row + 1, column)];
        for second in neighbours.into_iter().flatten().flat_map(fitting) {
            if first.0 != second.0 && may_join(first.1, second.1) {
                add([&of_half(first)[..], &of_half(second), &[of_domino(first.0, second.0)]]
                    .concat());
            }
        }
    }
    solver.count()
}
