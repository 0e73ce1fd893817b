//! Su-domino-ku: one or more puzzles, each with exactly one grid, and then `0`.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;

use super::Error;
use super::cursor::Cursor;
use crate::sudominoku::{Cell, Digit, Placement, Puzzle, PuzzleError, Uniqueness};
use crate::words::{Phrase, phrase};

/// How many dominoes a puzzle of the contest gives.
pub const DOMINOES: RangeInclusive<usize> = 10..=35;

/// A well-formed puzzle as it is written, with the halves of each domino in either order.
#[derive(Clone)]
pub struct PuzzleInput {
    pub dominoes: Vec<[(Digit, Cell); 2]>,
    pub singles: [Cell; 9],
}

impl PuzzleInput {
    pub fn puzzle(&self) -> Puzzle {
        let placements =
            self.dominoes.iter().map(|&[a, b]| Placement::new(a, b).expect("a domino"));
        Puzzle::new(self.singles, placements).expect("no cell or domino is used twice")
    }
}

impl fmt::Display for PuzzleInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.dominoes.len())?;
        for [(a, first), (b, second)] in &self.dominoes {
            writeln!(f, "{a} {first} {b} {second}")?;
        }
        writeln!(f, "{}", self.singles.map(|cell| cell.to_string()).join(" "))
    }
}

/// Hands each puzzle to `take`, once it is known to be valid.
pub fn read_puzzles(source: impl Read, mut take: impl FnMut(PuzzleInput)) -> Result<(), Error> {
    let cursor = &mut Cursor::new(source)?;
    for number in 1_u64.. {
        let start = cursor.place();
        let wanted = if number == 1 { phrase!("want-count") } else { phrase!("want-count-or-end") };
        let count = cursor.number(&wanted)?;
        if count == 0 && number > 1 {
            break;
        } else if !DOMINOES.contains(&count) {
            let (fewest, most) = DOMINOES.into_inner();
            return Err(start.violation(phrase!(
                "strict-domino-count",
                fewest,
                most,
                found = count
            )));
        }
        cursor.line_feed()?;
        let written = read_puzzle(cursor, count)?;
        if let Some(broken) = broken_promise(number, &written.puzzle()) {
            return Err(start.violation(broken));
        }
        take(written);
    }
    cursor.line_feed()?;
    cursor.end(&phrase!("want-end-after-zero"))
}

fn read_puzzle(cursor: &mut Cursor<impl Read>, count: usize) -> Result<PuzzleInput, Error> {
    let mut taken = Vec::new();
    let mut used = Vec::new();
    let mut dominoes = Vec::new();
    for _ in 0..count {
        let start = cursor.place();
        let first = read_half(cursor, &mut taken)?;
        cursor.space()?;
        let second = read_half(cursor, &mut taken)?;
        let domino = Placement::new(first, second).map_err(|why| start.violation(why))?.domino();
        if used.contains(&domino) {
            return Err(start.violation(PuzzleError::RepeatedDomino(domino)));
        }
        cursor.line_feed()?;
        used.push(domino);
        dominoes.push([first, second]);
    }
    let mut singles = [read_cell(cursor, &mut taken)?; 9];
    for single in &mut singles[1..] {
        cursor.space()?;
        *single = read_cell(cursor, &mut taken)?;
    }
    cursor.line_feed()?;
    Ok(PuzzleInput { dominoes, singles })
}

fn read_half(
    cursor: &mut Cursor<impl Read>,
    taken: &mut Vec<Cell>,
) -> Result<(Digit, Cell), Error> {
    let index = cursor.one_of(b"123456789", &phrase!("want-domino-digit"))?;
    cursor.space()?;
    Ok((Digit::all().nth(index).expect("nine digits"), read_cell(cursor, taken)?))
}

fn read_cell(cursor: &mut Cursor<impl Read>, taken: &mut Vec<Cell>) -> Result<Cell, Error> {
    let start = cursor.place();
    let row = cursor.one_of(b"ABCDEFGHI", &phrase!("want-cell-row"))?;
    let column = cursor.one_of(b"123456789", &phrase!("want-cell-column"))?;
    let cell = Cell::new(row, column).expect("nine rows and columns");
    if taken.contains(&cell) {
        return Err(start.violation(PuzzleError::RepeatedCell(cell)));
    }
    taken.push(cell);
    Ok(cell)
}

fn broken_promise(number: u64, puzzle: &Puzzle) -> Option<Phrase> {
    match puzzle.uniqueness() {
        Uniqueness::OneSolution | Uniqueness::OneGrid => None,
        Uniqueness::SeveralGrids => Some(phrase!("strict-several-grids", number)),
        Uniqueness::Unsolvable => {
            puzzle.solve().err().map(|reason| phrase!("strict-no-solution", number, reason))
        }
    }
}
