//! Crashes: looks at the cell below each empty one, even in row I.

use crate::shared::board;

pub fn main() {
    for (number, given) in (1..).zip(board::read()) {
        let grid = board::grid_of(&given);
        let mut edges = Vec::new();
        for cell in (0..81).filter(|&cell| grid[cell].is_none()) {
            if cell % 9 < 8 && grid[cell + 1].is_none() {
                edges.push([cell, cell + 1]);
            }
            if grid[cell + 9].is_none() {
                edges.push([cell, cell + 9]);
            }
        }
        board::print(number, &board::first_grid(&given, &board::dominoes_on(&edges)));
    }
}
