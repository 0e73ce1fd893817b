//! What the Su-domino-ku programs share: reading, printing, and a sound search by exact cover.
//!
//! Digits are 0 to 8 here, and a cell is `9 * row + column`.

use std::io;
use std::ops::Range;

/// A digit and its cell.
pub type Half = (usize, usize);
pub type Grid = [Option<usize>; 81];

/// A solution takes each item once: each cell, each digit of each row, column and box, and each
/// domino.
const ITEMS: usize = 405;
pub const BOX_ITEMS: Range<usize> = 243..324;
pub const DOMINO_ITEMS: Range<usize> = 324..ITEMS;

/// A single or a domino, in one place.
#[derive(Clone)]
pub struct Piece {
    pub halves: Vec<Half>,
    items: Vec<usize>,
    item_bits: [u128; 4],
}

impl Piece {
    pub fn new(halves: &[Half]) -> Piece {
        let mut items = Vec::new();
        for &(digit, cell) in halves {
            let units = [9 + cell / 9, 18 + cell % 9, 27 + cell / 27 * 3 + cell % 9 / 3];
            items.push(cell);
            items.extend(units.iter().map(|unit| 9 * unit + digit));
        }
        if let [(a, _), (b, _)] = *halves {
            items.push(DOMINO_ITEMS.start + 9 * a.min(b) + a.max(b));
        }
        Piece::taking(halves, items)
    }

    /// The same piece, free of the rule that these items stand for.
    pub fn without(&self, items: Range<usize>) -> Piece {
        let kept = self.items.iter().copied().filter(|item| !items.contains(item));
        Piece::taking(&self.halves, kept.collect())
    }

    /// The same piece, with an item that no two pieces may take, and that a solution may leave.
    pub fn with_optional(mut self, item: usize) -> Piece {
        self.item_bits[item / 128] |= 1 << (item % 128);
        self
    }

    fn taking(halves: &[Half], items: Vec<usize>) -> Piece {
        let mut item_bits = [0; 4];
        for item in &items {
            item_bits[item / 128] |= 1 << (item % 128);
        }
        Piece { halves: halves.to_vec(), items, item_bits }
    }

    pub fn fits_with(&self, other: &Piece) -> bool {
        self.item_bits.iter().zip(&other.item_bits).fold(0, |both, (a, b)| both | (a & b)) == 0
    }
}

/// The given pieces of each puzzle on standard input.
pub fn read() -> Vec<Vec<Piece>> {
    let input = io::read_to_string(io::stdin()).expect("text");
    let mut tokens = input.split_whitespace();
    let mut next = || tokens.next().expect("a token");
    let number = |token: &str| token.parse::<usize>().expect("a number");
    let cell =
        |name: &str| usize::from((name.as_bytes()[0] - b'A') * 9 + (name.as_bytes()[1] - b'1'));
    let mut puzzles = Vec::new();
    while let dominoes @ 1.. = number(next()) {
        let mut given = Vec::new();
        for _ in 0..dominoes {
            given.push(Piece::new(&[(); 2].map(|()| (number(next()) - 1, cell(next())))));
        }
        given.extend((0..9).map(|digit| Piece::new(&[(digit, cell(next()))])));
        puzzles.push(given);
    }
    puzzles
}

pub fn print(number: usize, grid: &Grid) {
    let character = |digit: &Option<usize>| digit.map_or('0', |digit| (b'1' + digit as u8) as char);
    let rows: Vec<String> = grid.chunks(9).map(|row| row.iter().map(character).collect()).collect();
    println!("Puzzle {number}\n{}", rows.join("\n"));
}

pub fn grid_of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Grid {
    let mut grid = [None; 81];
    for &(digit, cell) in pieces.into_iter().flat_map(|piece| &piece.halves) {
        grid[cell] = Some(digit);
    }
    grid
}

/// Every pair of cells that share a side.
pub fn edges() -> Vec<[usize; 2]> {
    let across = (0..81).filter(|cell| cell % 9 < 8).map(|cell| [cell, cell + 1]);
    across.chain((0..72).map(|cell| [cell, cell + 9])).collect()
}

/// Every domino on each of the edges, both ways round.
pub fn dominoes_on(edges: &[[usize; 2]]) -> Vec<Piece> {
    let digits = || (0..81).map(|both| (both / 9, both % 9)).filter(|(a, b)| a != b);
    let on = |&[first, second]: &[usize; 2]| {
        digits().map(move |(a, b)| Piece::new(&[(a, first), (b, second)]))
    };
    edges.iter().flat_map(on).collect()
}

/// Hands the grid of each solution to `wants_more`, until it says no.
pub fn solve(given: &[Piece], pieces: &[Piece], wants_more: &mut dyn FnMut(Grid) -> bool) {
    let mut needed = [false; ITEMS];
    pieces.iter().flat_map(|piece| &piece.items).for_each(|&item| needed[item] = true);
    given.iter().flat_map(|piece| &piece.items).for_each(|&item| needed[item] = false);
    let fitting = pieces.iter().filter(|piece| given.iter().all(|other| piece.fits_with(other)));
    search(&mut given.iter().collect(), &fitting.collect::<Vec<_>>(), needed, wants_more);
}

/// Tries each piece that takes the item with the fewest. Returns whether to go on.
fn search<'a>(
    laid: &mut Vec<&'a Piece>,
    fitting: &[&'a Piece],
    needed: [bool; ITEMS],
    wants_more: &mut dyn FnMut(Grid) -> bool,
) -> bool {
    let mut takers = [0; ITEMS];
    fitting.iter().flat_map(|piece| &piece.items).for_each(|&item| takers[item] += 1);
    let Some(item) = (0..ITEMS).filter(|&item| needed[item]).min_by_key(|&item| takers[item])
    else {
        return wants_more(grid_of(laid.iter().copied()));
    };
    fitting.iter().filter(|piece| piece.items.contains(&item)).all(|piece| {
        let rest: Vec<_> = fitting.iter().copied().filter(|other| piece.fits_with(other)).collect();
        let mut needed = needed;
        piece.items.iter().for_each(|&item| needed[item] = false);
        laid.push(piece);
        let go_on = search(laid, &rest, needed, wants_more);
        laid.pop();
        go_on
    })
}

/// The first grid that is found, or else the board as it was given.
pub fn first_grid(given: &[Piece], pieces: &[Piece]) -> Grid {
    let mut first = grid_of(given);
    solve(given, pieces, &mut |grid| {
        first = grid;
        false
    });
    first
}

/// Answers every puzzle on standard input with these pieces.
pub fn answer_with(pieces: &[Piece]) {
    for (number, given) in (1..).zip(read()) {
        print(number, &first_grid(&given, pieces));
    }
}
