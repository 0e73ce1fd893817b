//! What the Hypercube programs share: reading, printing, and a sound way to roll a tesseract.

use std::collections::BTreeSet;
use std::io;

pub type Cell = [i32; 3];

/// The sides `[m, n, k]`, and the characters of all the rows, one after another.
pub fn read() -> ([usize; 3], String) {
    let input = io::read_to_string(io::stdin()).expect("text");
    let mut tokens = input.split_whitespace();
    let sides = [(); 3].map(|()| tokens.next().and_then(|side| side.parse().ok()).expect("a side"));
    (sides, tokens.collect())
}

/// The `[column, row, layer]` of each `x`, in reading order.
pub fn cells([m, n, _]: [usize; 3], characters: &str) -> Vec<Cell> {
    let cell = |(index, _)| [index % m, index / m % n, index / m / n].map(|x: usize| x as i32);
    characters.match_indices('x').map(cell).collect()
}

pub fn read_cells() -> Vec<Cell> {
    let (sides, characters) = read();
    cells(sides, &characters)
}

pub fn print(is_net: bool) {
    println!("{}", if is_net { "Yes" } else { "No" });
}

/// Each neighbour of a cell, after the axis and the step, 1 or -1, that lead to it.
pub fn neighbours(cell: Cell) -> impl Iterator<Item = (usize, i32, Cell)> {
    (0..3).flat_map(|axis| [(axis, -1), (axis, 1)]).map(move |(axis, step)| {
        let mut neighbour = cell;
        neighbour[axis] += step;
        (axis, step, neighbour)
    })
}

/// The facets are ±1 to ±4, and opposite facets have opposite signs.
#[derive(Clone, Copy)]
pub struct Tesseract {
    pub down: i32,
    /// The facet that faces forwards along each axis.
    pub front: [i32; 3],
}

pub const UPRIGHT: Tesseract = Tesseract { down: 4, front: [1, 2, 3] };

pub fn roll(mut tesseract: Tesseract, axis: usize, step: i32) -> Tesseract {
    (tesseract.down, tesseract.front[axis]) =
        (step * tesseract.front[axis], -step * tesseract.down);
    tesseract
}

/// The facet that is down on each cell that can be reached from the first.
pub fn facets(
    cells: &[Cell],
    start: Tesseract,
    roll: impl Fn(Tesseract, usize, i32) -> Tesseract,
) -> Vec<i32> {
    let mut reached = vec![(cells[0], start)];
    let mut done = 0;
    while let Some(&(cell, tesseract)) = reached.get(done) {
        for (axis, step, next) in neighbours(cell) {
            if cells.contains(&next) && reached.iter().all(|&(other, _)| other != next) {
                reached.push((next, roll(tesseract, axis, step)));
            }
        }
        done += 1;
    }
    reached.iter().map(|(_, tesseract)| tesseract.down).collect()
}

pub fn are_all_eight(facets: &[i32]) -> bool {
    facets.iter().collect::<BTreeSet<_>>().len() == 8
}

pub fn is_net(cells: &[Cell]) -> bool {
    are_all_eight(&facets(cells, UPRIGHT, roll))
}
