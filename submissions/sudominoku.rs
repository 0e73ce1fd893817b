//! Su-domino-ku (ICPC Mid-Central USA 2011), as exact cover.
//!
//! Each cell must be covered once, each domino used once, and each digit put once in each row,
//! column and box. Those are the *needs*. A placement meets nine of them. The search takes the
//! open need that the fewest placements meet, and tries each of those.

use std::io::{self, Read};

/// 81 cells, then 81 each for rows, columns and boxes with a digit, then pairs of digits.
const NEEDS: usize = 5 * 81;

/// A digit from 0 to 8, and its cell from 0 to 80.
type Half = (usize, usize);

#[derive(Clone, Copy)]
struct Placement {
    halves: [Half; 2],
    needs: [usize; 9],
}

fn needs_of((digit, cell): Half) -> [usize; 4] {
    let (row, column) = (cell / 9, cell % 9);
    let block = row / 3 * 3 + column / 3;
    [cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + block * 9 + digit]
}

fn placement(first: Half, second: Half) -> Placement {
    let (a, b) = (needs_of(first), needs_of(second));
    let domino = 324 + first.0.min(second.0) * 9 + first.0.max(second.0);
    Placement {
        halves: [first, second],
        needs: [a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3], domino],
    }
}

fn every_placement() -> Vec<Placement> {
    let mut all = Vec::new();
    for cell in 0..81 {
        for &(other, on_board) in &[(cell + 1, cell % 9 < 8), (cell + 9, cell / 9 < 8)] {
            for digits in (0..81).filter(|digits| on_board && digits / 9 != digits % 9) {
                all.push(placement((digits / 9, cell), (digits % 9, other)));
            }
        }
    }
    all
}

struct Board {
    grid: [usize; 81],
    met: [bool; NEEDS],
}

impl Board {
    fn new() -> Board {
        let mut board = Board { grid: [0; 81], met: [false; NEEDS] };
        // Only a pair whose first digit is the lower stands for a domino.
        for pair in 0..81 {
            board.met[324 + pair] = pair / 9 >= pair % 9;
        }
        board
    }

    fn mark(&mut self, placement: &Placement, met: bool) {
        for &(digit, cell) in &placement.halves {
            self.grid[cell] = digit;
        }
        for &need in &placement.needs {
            self.met[need] = met;
        }
    }

    /// Finishes the board from `candidates`, if that can be done.
    fn solve(&mut self, candidates: &[Placement]) -> bool {
        let fits = |candidate: &&Placement| candidate.needs.iter().all(|&need| !self.met[need]);
        let fitting: Vec<Placement> = candidates.iter().filter(fits).cloned().collect();
        let mut ways = [0; NEEDS];
        for candidate in &fitting {
            for &need in &candidate.needs {
                ways[need] += 1;
            }
        }
        let need = match (0..NEEDS).filter(|&need| !self.met[need]).min_by_key(|&need| ways[need]) {
            Some(need) => need,
            None => return true,
        };
        for choice in fitting.iter().filter(|choice| choice.needs.contains(&need)) {
            self.mark(choice, true);
            if self.solve(&fitting) {
                return true;
            }
            self.mark(choice, false);
        }
        false
    }
}

fn cell(token: &str) -> usize {
    let bytes = token.as_bytes();
    usize::from(bytes[0] - b'A') * 9 + usize::from(bytes[1] - b'1')
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("text on standard input");
    let mut tokens = input.split_whitespace();
    let mut next = || tokens.next().unwrap_or("0");
    let number = |token: &str| token.parse::<usize>().expect("a number");
    let all = every_placement();
    let mut output = String::new();

    for puzzle in 1.. {
        let dominoes = number(next());
        if dominoes == 0 {
            break;
        }
        let mut board = Board::new();
        for _ in 0..dominoes {
            let first = (number(next()) - 1, cell(next()));
            let second = (number(next()) - 1, cell(next()));
            board.mark(&placement(first, second), true);
        }
        for digit in 0..9 {
            let single = cell(next());
            board.grid[single] = digit;
            for &need in &needs_of((digit, single)) {
                board.met[need] = true;
            }
        }
        assert!(board.solve(&all), "the contest promises a solution");

        output += &format!("Puzzle {}\n", puzzle);
        for row in board.grid.chunks(9) {
            output.extend(row.iter().map(|&digit| char::from(b'1' + digit as u8)));
            output.push('\n');
        }
    }
    print!("{}", output);
}
