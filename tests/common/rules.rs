//! The rules of Su-domino-ku, as the statement gives them.

use std::collections::BTreeSet;

use tilefold::sudominoku::{Cell, Digit, Puzzle, Solution};

/// Panics unless the solution keeps every rule and every given of the puzzle.
pub fn check(puzzle: &Puzzle, solution: &Solution) {
    let grid = solution.grid();
    let units: [fn(Cell) -> usize; 3] =
        [Cell::row, Cell::column, |cell| cell.row() / 3 * 3 + cell.column() / 3];
    for unit in units {
        let held: BTreeSet<_> = Cell::all().map(|cell| (unit(cell), grid[cell])).collect();
        assert_eq!(held.len(), 81, "a digit repeats in a unit of\n{grid}");
    }
    for (digit, cell) in Digit::all().zip(puzzle.singles()) {
        assert_eq!(grid[cell], digit, "the single at {cell}");
    }

    let layout: Vec<_> = solution.placements().collect();
    let mut covered = BTreeSet::from(puzzle.singles());
    let mut dominoes = BTreeSet::new();
    for placement in &layout {
        let [(a, first), (b, second)] = placement.halves();
        assert_eq!((grid[first], grid[second]), (a, b));
        assert_eq!(
            first.row().abs_diff(second.row()) + first.column().abs_diff(second.column()),
            1
        );
        assert!(covered.insert(first) && covered.insert(second), "{placement} overlaps");
        assert!(a != b && dominoes.insert((a.min(b), a.max(b))), "{placement} repeats");
    }
    assert_eq!((covered.len(), dominoes.len()), (81, 36));
    for given in puzzle.placements() {
        assert!(layout.contains(given), "{given} has moved");
    }
}
