//! Su-domino-ku (ICPC Mid-Central USA 2011).
//!
//! Keep the cells where each digit may still lie, and the edges that a domino may still cover, as
//! sets of bits. Narrow them until nothing changes; then take the unused domino with the fewest
//! places, and try each. Digits are 0 to 8 here, and cell `9 * row + column` is that bit of a set.
//!
//! The editorial is docs/editorials/sudominoku.en.md in tilefold's folder.
//! Розбір українською: docs/editorials/sudominoku.uk.md у теці tilefold.

use std::io::{self, Read};

type Cells = u128;

const BOARD: Cells = (1 << 81) - 1;
const FIRST_COLUMN: Cells = BOARD / 0x1ff;
/// From the first cell of an edge to its second: across, and down.
const STEPS: [u32; 2] = [1, 9];

fn units() -> Vec<Cells> {
    let block: Cells = 0o7_007_007;
    let units =
        |i: u32| vec![0x1ff << (9 * i), FIRST_COLUMN << i, block << (i / 3 * 27 + i % 3 * 3)];
    (0..9).flat_map(units).collect()
}

#[derive(Clone, Copy)]
struct Board {
    may_hold: [Cells; 9],
    /// The cells that hold neither a single nor a laid domino.
    free: Cells,
    /// For each step, the first cells of the edges that a domino may cover.
    edges: [Cells; 2],
    used: [[bool; 9]; 9],
}

impl Board {
    fn write(&mut self, digit: usize, cells: Cells) {
        for other in (0..9).filter(|&other| other != digit) {
            self.may_hold[other] &= !cells;
        }
    }

    fn lay(&mut self, (a, first): (usize, Cells), (b, second): (usize, Cells)) {
        self.write(a, first);
        self.write(b, second);
        self.free &= !(first | second);
        self.used[a][b] = true;
        self.used[b][a] = true;
    }

    /// A known cell takes its digit from the rest of each unit, and a digit with one cell in a unit
    /// takes that cell. Returns whether every digit has room in every unit.
    fn apply_sudoku(&mut self, units: &[Cells]) -> bool {
        let tally = |(once, twice), &cells| (once | cells, twice | (once & cells));
        let (_, unknown): (Cells, Cells) = self.may_hold.iter().fold((0, 0), tally);
        for digit in 0..9 {
            let mut certain = 0;
            for &unit in units {
                let mut cells = self.may_hold[digit] & unit;
                if cells & !unknown != 0 {
                    cells = 1 << (cells & !unknown).trailing_zeros();
                    self.may_hold[digit] &= cells | !unit;
                }
                if cells == 0 {
                    return false;
                } else if cells & (cells - 1) == 0 {
                    certain |= cells;
                }
            }
            self.write(digit, certain);
        }
        true
    }

    /// Keeps only the edges and digits that some place of an unused domino needs. A cell with one
    /// edge left must use it, so the cell at its other end has no other.
    fn apply_dominoes(&mut self) {
        let (mut once, mut twice) = (0, 0);
        let mut needed = [!self.free; 9];
        for (edges, &step) in self.edges.iter_mut().zip(&STEPS) {
            let open = *edges & self.free & self.free >> step;
            *edges = 0;
            for (a, needed) in needed.iter_mut().enumerate() {
                let (used, may_hold) = (&self.used[a], &self.may_hold);
                let partners = (0..9).filter(|&b| !used[b]).fold(0, |cells, b| cells | may_hold[b]);
                *edges |= open & may_hold[a] & partners >> step;
                *needed |= (open & partners >> step) | (open & partners) << step;
            }
            for &ends in &[*edges, *edges << step] {
                twice |= once & ends;
                once |= ends;
            }
        }
        for (cells, needed) in self.may_hold.iter_mut().zip(&needed) {
            *cells &= needed;
        }
        let forced = [0, 1].map(|way| self.edges[way] & !(twice & twice >> STEPS[way]));
        let rest = !(forced[0] | forced[0] << 1 | forced[1] | forced[1] << 9);
        self.edges = [0, 1].map(|way| forced[way] | (self.edges[way] & rest & rest >> STEPS[way]));
    }

    /// The places of a domino: its first digit, its second, the step, and the first cells.
    fn places(&self, (a, b): (usize, usize)) -> [(usize, usize, u32, Cells); 4] {
        [(a, b, 0), (a, b, 1), (b, a, 0), (b, a, 1)].map(|(a, b, way)| {
            (a, b, STEPS[way], self.edges[way] & self.may_hold[a] & self.may_hold[b] >> STEPS[way])
        })
    }

    fn solve(mut self, units: &[Cells]) -> Option<Board> {
        loop {
            let before = (self.may_hold, self.edges);
            self.apply_dominoes();
            if !self.apply_sudoku(units) || self.may_hold.iter().fold(0, |a, b| a | b) != BOARD {
                return None;
            } else if (self.may_hold, self.edges) == before {
                break;
            }
        }
        let unused =
            (0..9).flat_map(|b| (0..b).map(move |a| (a, b))).filter(|&(a, b)| !self.used[a][b]);
        let count =
            |&domino: &_| self.places(domino).iter().map(|place| place.3.count_ones()).sum::<u32>();
        let domino = match unused.min_by_key(count) {
            Some(domino) => domino,
            None => return Some(self),
        };
        for &(a, b, step, firsts) in &self.places(domino) {
            for first in (0..81).map(|cell| 1 << cell).filter(|first| firsts & first != 0) {
                let mut next = self;
                next.lay((a, first), (b, first << step));
                if let Some(solved) = next.solve(units) {
                    return Some(solved);
                }
            }
        }
        None
    }
}

fn cell(token: &str) -> Cells {
    let bytes = token.as_bytes();
    1 << ((bytes[0] - b'A') * 9 + (bytes[1] - b'1'))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("text on standard input");
    let mut tokens = input.split_whitespace();
    let mut next = || tokens.next().unwrap_or("0");
    let number = |token: &str| token.parse::<usize>().expect("a number");
    let (units, mut output) = (units(), String::new());

    for puzzle in 1.. {
        let dominoes = number(next());
        if dominoes == 0 {
            break;
        }
        let edges = [BOARD & !(FIRST_COLUMN << 8), BOARD >> 9];
        let mut board = Board { may_hold: [BOARD; 9], free: BOARD, edges, used: [[false; 9]; 9] };
        for _ in 0..dominoes {
            let first = (number(next()) - 1, cell(next()));
            board.lay(first, (number(next()) - 1, cell(next())));
        }
        for digit in 0..9 {
            // A single is laid as a double on one cell, which also rules the doubles out.
            let single = (digit, cell(next()));
            board.lay(single, single);
        }
        let solved = board.solve(&units).expect("the contest promises a solution");

        output += &format!("Puzzle {puzzle}\n");
        for cell in 0..81 {
            let digit = solved.may_hold.iter().position(|cells| cells >> cell & 1 == 1);
            output.extend(digit.map(|digit| char::from(b'1' + digit as u8)));
            if cell % 9 == 8 {
                output.push('\n');
            }
        }
    }
    print!("{output}");
}
