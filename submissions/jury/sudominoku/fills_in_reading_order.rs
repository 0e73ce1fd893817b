//! Right, but slow: always lays a domino on the first empty cell.

use crate::shared::board::{self, Grid};

fn may_hold(grid: &Grid, cell: usize, digit: usize) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let peers = |i| [9 * row + i, 9 * i + column, corner + i / 3 * 9 + i % 3];
    (0..9).flat_map(peers).all(|peer| grid[peer] != Some(digit))
}

fn fill(grid: &mut Grid, used: &mut [[bool; 9]; 9]) -> bool {
    let Some(first) = grid.iter().position(Option::is_none) else { return true };
    for (second, is_on_board) in [(first + 1, first % 9 < 8), (first + 9, first < 72)] {
        if !is_on_board || grid[second].is_some() {
            continue;
        }
        for (a, b) in (0..81).map(|both| (both / 9, both % 9)) {
            if a != b && !used[a][b] && may_hold(grid, first, a) && may_hold(grid, second, b) {
                (grid[first], grid[second]) = (Some(a), Some(b));
                (used[a][b], used[b][a]) = (true, true);
                if fill(grid, used) {
                    return true;
                }
                (grid[first], grid[second]) = (None, None);
                (used[a][b], used[b][a]) = (false, false);
            }
        }
    }
    false
}

pub fn main() {
    for (number, given) in (1..).zip(board::read()) {
        let (mut grid, mut used) = (board::grid_of(&given), [[false; 9]; 9]);
        for piece in &given {
            if let [(a, _), (b, _)] = piece.halves[..] {
                (used[a][b], used[b][a]) = (true, true);
            }
        }
        fill(&mut grid, &mut used);
        board::print(number, &grid);
    }
}
