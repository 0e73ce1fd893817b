//! A solution drawn with box-drawing characters.

use std::fmt::{self, Write};

use tilefold::sudominoku::{Cell, Solution};

/// Each domino is a walled pair of cells, each single is in brackets, and a wall along the border
/// of a box is heavy.
pub struct Pretty<'a>(pub &'a Solution);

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

/// The walls of the board. Lines between cells are numbered 0 to 9.
struct Walls {
    mates: [[Option<Cell>; 9]; 9],
}

impl Walls {
    fn new(solution: &Solution) -> Self {
        let mut mates = [[None; 9]; 9];
        for placement in solution.placements() {
            let [(_, a), (_, b)] = placement.halves();
            mates[a.row()][a.column()] = Some(b);
            mates[b.row()][b.column()] = Some(a);
        }
        Self { mates }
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

    fn between(&self, a: Option<Cell>, b: Option<Cell>, line: usize) -> Wall {
        match (a, b) {
            (None, None) => Wall::Open,
            (Some(a), Some(b)) if self.mate(a) == Some(b) => Wall::Open,
            _ if line.is_multiple_of(3) => Wall::Heavy,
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

impl fmt::Display for Pretty<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls = Walls::new(self.0);
        f.write_str("    1   2   3   4   5   6   7   8   9")?;
        for (row, letter) in ('A'..='I').enumerate() {
            walls.write_line(row, f)?;
            write!(f, "\n{letter} ")?;
            for column in 0..=9 {
                let wall = walls.left_of(row, column);
                f.write_char(junction([wall, Wall::Open, wall, Wall::Open]))?;
                match Cell::new(row, column) {
                    Some(cell) if walls.mate(cell).is_some() => {
                        write!(f, " {} ", self.0.grid()[cell])?
                    }
                    Some(single) => write!(f, "({})", self.0.grid()[single])?,
                    None => {}
                }
            }
        }
        walls.write_line(9, f)
    }
}
