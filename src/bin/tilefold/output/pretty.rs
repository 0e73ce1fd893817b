//! A puzzle or a solution, drawn with box-drawing characters.

use std::fmt::{self, Write};

use tilefold::sudominoku::{Cell, Digit, Placement, Puzzle, Solution};

/// Each domino is a walled pair of cells, each single is in brackets, and an empty cell is a dot.
/// The borders of the boxes are heavy, except where a domino crosses them.
pub struct Pretty {
    digits: [[Option<Digit>; 9]; 9],
    mates: [[Option<Cell>; 9]; 9],
}

#[derive(Clone, Copy)]
enum Wall {
    Open,
    Light,
    Heavy,
}

/// By the wall going up, then in base 3 by those going right, down and left.
const JUNCTIONS: [&str; 3] =
    [" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳", "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈", "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"];

fn junction([up, right, down, left]: [Wall; 4]) -> char {
    let index = 9 * right as usize + 3 * down as usize + left as usize;
    JUNCTIONS[up as usize].chars().nth(index).expect("each row has 27 junctions")
}

impl Pretty {
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::new(Digit::all().zip(puzzle.singles()), puzzle.placements().iter().copied())
    }

    pub fn solution(solution: &Solution) -> Self {
        Self::new(Cell::all().map(|cell| (solution.grid()[cell], cell)), solution.placements())
    }

    fn new(
        digits: impl Iterator<Item = (Digit, Cell)>,
        placements: impl Iterator<Item = Placement>,
    ) -> Self {
        let mut board = Self { digits: [[None; 9]; 9], mates: [[None; 9]; 9] };
        for (digit, cell) in digits {
            board.digits[cell.row()][cell.column()] = Some(digit);
        }
        for [first, second] in placements.map(Placement::halves) {
            for ((digit, cell), (_, mate)) in [(first, second), (second, first)] {
                board.digits[cell.row()][cell.column()] = Some(digit);
                board.mates[cell.row()][cell.column()] = Some(mate);
            }
        }
        board
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.row()][cell.column()]
    }

    fn mate(&self, cell: Cell) -> Option<Cell> {
        self.mates[cell.row()][cell.column()]
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        self.between(Cell::new(row.wrapping_sub(1), column), Cell::new(row, column), row)
    }

    fn left_of(&self, row: usize, column: usize) -> Wall {
        self.between(Cell::new(row, column.wrapping_sub(1)), Cell::new(row, column), column)
    }

    /// The lines between cells are numbered 0 to 9.
    fn between(&self, a: Option<Cell>, b: Option<Cell>, line: usize) -> Wall {
        match (a, b) {
            (None, None) => Wall::Open,
            (Some(a), Some(b)) if self.mate(a) == Some(b) => Wall::Open,
            _ if line.is_multiple_of(3) => Wall::Heavy,
            (Some(a), Some(b)) if self.digit(a).or(self.digit(b)).is_none() => Wall::Open,
            _ => Wall::Light,
        }
    }

    fn write_line(&self, row: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n  ")?;
        for column in 0..=9 {
            let (up, down) = (self.left_of(row.wrapping_sub(1), column), self.left_of(row, column));
            let (left, right) = (self.above(row, column.wrapping_sub(1)), self.above(row, column));
            f.write_char(junction([up, right, down, left]))?;
            if column < 9 {
                let wall = junction([Wall::Open, right, Wall::Open, right]);
                write!(f, "{wall}{wall}{wall}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Pretty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("    1   2   3   4   5   6   7   8   9")?;
        for (row, letter) in ('A'..='I').enumerate() {
            self.write_line(row, f)?;
            write!(f, "\n{letter} ")?;
            for column in 0..=9 {
                let wall = self.left_of(row, column);
                f.write_char(junction([wall, Wall::Open, wall, Wall::Open]))?;
                match Cell::new(row, column).map(|cell| (self.digit(cell), self.mate(cell))) {
                    Some((Some(half), Some(_))) => write!(f, " {half} ")?,
                    Some((Some(single), None)) => write!(f, "({single})")?,
                    Some((None, _)) => f.write_str(" · ")?,
                    None => {}
                }
            }
        }
        self.write_line(9, f)
    }
}
