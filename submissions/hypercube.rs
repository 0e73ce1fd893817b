//! Hypercube (NEERC 2015, problem H), by rolling a tesseract over the shape.
//!
//! The tesseract stands on one cell with one of its eight facets. Rolling it to the next cell puts
//! another facet down. The shape folds into a tesseract exactly when all eight get their turn.
//!
//! The editorial is docs/editorials/hypercube.en.md in tilefold's folder.
//! Розбір українською: docs/editorials/hypercube.uk.md у теці tilefold.

use std::collections::HashSet;
use std::io::{self, Read};

type Cell = [i32; 3];

// The facets are +x to +w and -x to -w. Opposite facets have opposite signs.
const X: i32 = 1;
const Y: i32 = 2;
const Z: i32 = 3;
const W: i32 = 4;

#[derive(Clone, Copy)]
struct Tesseract {
    down: i32,
    /// The facet that faces forwards along each of the three axes.
    front: [i32; 3],
}

/// Rolls over every cell of `unvisited` that can be reached from `cell`, noting the facets put down.
fn roll(
    cell: Cell,
    tesseract: Tesseract,
    unvisited: &mut HashSet<Cell>,
    facets: &mut HashSet<i32>,
) {
    if !unvisited.remove(&cell) {
        return;
    }
    facets.insert(tesseract.down);
    for axis in 0..3 {
        for &step in &[-1, 1] {
            let (mut neighbour, mut rolled) = (cell, tesseract);
            neighbour[axis] += step;
            // The leading facet comes down, and the one that was down now trails.
            rolled.down = step * tesseract.front[axis];
            rolled.front[axis] = -step * tesseract.down;
            roll(neighbour, rolled, unvisited, facets);
        }
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("text on standard input");
    let mut tokens = input.split_whitespace();
    let side = |token: Option<&str>| token.and_then(|token| token.parse::<i32>().ok());

    // The judge gives one shape. More get a line each.
    while side(tokens.next()).is_some() {
        let rows = side(tokens.next()).expect("the number of rows");
        let layers = side(tokens.next()).expect("the number of layers");
        let mut cells = Vec::new();
        for (index, row) in (0..rows * layers).zip(&mut tokens) {
            for (column, _) in row.match_indices('x') {
                cells.push([column as i32, index % rows, index / rows]);
            }
        }
        let mut facets = HashSet::new();
        let upright = Tesseract { down: -W, front: [X, Y, Z] };
        roll(cells[0], upright, &mut cells.iter().cloned().collect(), &mut facets);
        println!("{}", if facets.len() == 8 { "Yes" } else { "No" });
    }
}
