//! A puzzle or a solution, drawn with box-drawing characters.

use std::fmt::{self, Write};

use tilefold::sudominoku::{Ambiguity, Cell, Digit, Edge, Placement, Puzzle, Solution};

/// Each domino is a walled pair of cells, each single is in brackets, and an empty cell is a dot.
/// The borders of the boxes are heavy, except where a domino crosses them.
pub struct Pretty {
    /// What stands in each cell, if anything.
    texts: [[String; 9]; 9],
    joined: Vec<Edge>,
    /// These get a dotted wall.
    perhaps_joined: Vec<Edge>,
    /// The width of a cell, in characters.
    width: usize,
}

#[derive(Clone, Copy)]
enum Wall {
    Open,
    Light,
    Heavy,
}

/// The row is picked by the wall going up, and the column, in base 3, by those going right, down and left.
const JUNCTIONS: [&str; 3] =
    [" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳", "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈", "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"];

fn junction([up, right, down, left]: [Wall; 4]) -> char {
    let index = 9 * right as usize + 3 * down as usize + left as usize;
    JUNCTIONS[up as usize].chars().nth(index).expect("each row has 27 junctions")
}

impl Pretty {
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::new(Digit::all().zip(puzzle.singles()), puzzle.placements())
    }

    pub fn solution(solution: &Solution) -> Self {
        let digits = Cell::all().map(|cell| (solution.grid()[cell], cell));
        Self::new(digits, &Vec::from_iter(solution.placements()))
    }

    /// Each cell has all the digits that it may hold.
    pub fn ambiguity(puzzle: &Puzzle, ambiguity: &Ambiguity) -> Self {
        let mut board = Self {
            joined: ambiguity.always().to_vec(),
            perhaps_joined: ambiguity.sometimes().to_vec(),
            ..Self::puzzle(puzzle)
        };
        for cell in Cell::all().filter(|cell| !puzzle.singles().contains(cell)) {
            let digits = ambiguity.candidates(cell);
            board.texts[cell.row()][cell.column()] = digits.iter().map(Digit::to_string).collect();
            board.width = board.width.max(digits.len() + 1);
        }
        board
    }

    /// The halves of the placements are written over any of the singles.
    fn new(singles: impl Iterator<Item = (Digit, Cell)>, placements: &[Placement]) -> Self {
        let mut texts: [[String; 9]; 9] = Default::default();
        singles.for_each(|(digit, cell)| texts[cell.row()][cell.column()] = format!("({digit})"));
        for (digit, cell) in placements.iter().flat_map(|placement| placement.halves()) {
            texts[cell.row()][cell.column()] = digit.to_string();
        }
        let joined = placements.iter().map(|placement| placement.edge()).collect();
        Self { texts, joined, perhaps_joined: Vec::new(), width: 3 }
    }

    fn text(&self, cell: Cell) -> &str {
        &self.texts[cell.row()][cell.column()]
    }

    fn above(&self, row: usize, column: usize) -> (Wall, bool) {
        self.between(Cell::new(row.wrapping_sub(1), column), Cell::new(row, column), row)
    }

    fn left_of(&self, row: usize, column: usize) -> (Wall, bool) {
        self.between(Cell::new(row, column.wrapping_sub(1)), Cell::new(row, column), column)
    }

    /// The wall, and whether it is dotted. The lines between cells are numbered 0 to 9.
    fn between(&self, a: Option<Cell>, b: Option<Cell>, line: usize) -> (Wall, bool) {
        let edge = a.zip(b).and_then(|(a, b)| Edge::new(a, b));
        let is_among = |edges: &[Edge]| edge.is_some_and(|edge| edges.contains(&edge));
        let wall = match (a, b) {
            (None, None) => Wall::Open,
            _ if is_among(&self.joined) => Wall::Open,
            _ if line.is_multiple_of(3) => Wall::Heavy,
            (Some(a), Some(b)) if self.text(a).is_empty() && self.text(b).is_empty() => Wall::Open,
            _ => Wall::Light,
        };
        (wall, is_among(&self.perhaps_joined))
    }

    fn write_line(&self, row: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\n  ")?;
        for column in 0..=9 {
            let (up, down) = (self.left_of(row.wrapping_sub(1), column), self.left_of(row, column));
            let (left, right) = (self.above(row, column.wrapping_sub(1)), self.above(row, column));
            f.write_char(junction([up.0, right.0, down.0, left.0]))?;
            if column < 9 {
                let wall = if right.1 {
                    '·'
                } else {
                    junction([Wall::Open, right.0, Wall::Open, right.0])
                };
                (0..self.width).try_for_each(|_| f.write_char(wall))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Pretty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.width;
        let numbers: String = (1..=9).map(|number| format!(" {number:^width$}")).collect();
        write!(f, "  {}", numbers.trim_end())?;
        for (row, letter) in ('A'..='I').enumerate() {
            self.write_line(row, f)?;
            write!(f, "\n{letter} ")?;
            for column in 0..=9 {
                let (wall, is_dotted) = self.left_of(row, column);
                f.write_char(if is_dotted {
                    ':'
                } else {
                    junction([wall, Wall::Open, wall, Wall::Open])
                })?;
                match Cell::new(row, column).map(|cell| self.text(cell)) {
                    Some("") => write!(f, "{:^width$}", '·')?,
                    Some(text) => write!(f, "{text:^width$}")?,
                    None => {}
                }
            }
        }
        self.write_line(9, f)
    }
}
