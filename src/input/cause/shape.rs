//! What some numbers were meant as, if the shape that they make cannot be asked about.

use std::io::Read;

use crate::input::start::Start;
use crate::nets::format::cells::Cells;
use crate::nets::phrases::cube_name;
use crate::nets::{NotANet, Shape, ShapeError};
use crate::text::{Lexer, ReadError};
use crate::words::{Phrase, phrase};

/// A shape that is in pieces, or lacks a net's number of cells.
pub struct Misread<'a> {
    pub shape: &'a Shape,
    pub start: Start,
    /// The line on which it began.
    pub line: u64,
    /// `m n k`, if it was written with them.
    pub sides: Option<[usize; 3]>,
}

/// The error for a shape that ends at the current token.
#[cold]
pub fn of_shape(lexer: &mut Lexer<impl Read>, misread: Misread<'_>) -> ReadError {
    let Misread { shape, start, line, sides } = misread;
    let cells: Vec<_> = shape.cells().collect();
    let (count, dimension) = (cells.len(), shape.dimension());
    let needed = 2 * (dimension + 1);
    let cube = cube_name(dimension + 1);
    let read = match count == needed {
        true => phrase!("read-in-pieces", line, count),
        false => phrase!("read-other-count", line, count, dimension, cube, needed),
    };
    let advice = if dimension == 3 && count == 6 && shape.flattened(2).is_some() {
        phrase!("advise-flat")
    } else if let Some(sides @ [columns, rows, layers]) = sides {
        match is_whole_when_swapped(shape, sides) {
            true => phrase!("advise-swapping", columns, rows, layers),
            false => phrase!("advise-checking"),
        }
    } else if let Some(advice) = other_meaning(&cells) {
        advice
    } else if start == Start::Cells && count < needed {
        phrase!("advise-commas")
    } else if start == Start::Table && count < needed {
        phrase!("advise-whole-table")
    } else {
        phrase!("advise-checking")
    };
    lexer.error(phrase!("no-verdict", read, advice))
}

/// The error for cells that make no shape.
#[cold]
pub fn of_cells(lexer: &mut Lexer<impl Read>, cells: &Cells, cause: ShapeError) -> ReadError {
    match other_meaning(&cells.iter().collect::<Vec<_>>()) {
        Some(advice) => lexer.error(phrase!("cause-and-advice", cause, advice)),
        None => lexer.error(cause),
    }
}

/// Whether the rows make one piece of a net's size if `n` and `k` trade places.
fn is_whole_when_swapped(shape: &Shape, [_, rows, layers]: [usize; 3]) -> bool {
    let swapped = shape.cells().map(|cell| {
        let row = cell[2] * rows as i32 + cell[1];
        [cell[0], row % layers as i32, row / layers as i32]
    });
    Shape::new(swapped).is_ok_and(|shape| matches!(shape.fold(), Ok(_) | Err(NotANet::Overlap)))
}

/// What else the rows of numbers could be than the cells of one shape.
fn other_meaning(cells: &[&[i32]]) -> Option<Phrase> {
    let (count, dimension) = (cells.len(), cells.first()?.len());
    let needed = 2 * (dimension + 1);
    let are_within = |most| cells.iter().copied().flatten().all(|x| (0..=most).contains(x));
    let has_decimals = |cell: &&[i32]| cell.iter().skip(1).step_by(2).all(|&x| x == 0);
    Some(if dimension == 9 && count <= 9 && are_within(9) {
        phrase!("advise-board")
    } else if count == dimension + 2 && dimension % 2 == 0 && cells.iter().all(has_decimals) {
        phrase!("advise-decimals")
    } else if count > 1 && are_within(1) {
        phrase!("advise-layers")
    } else if dimension > count.max(3) {
        phrase!("advise-cells")
    } else if count > needed && count.is_multiple_of(needed) {
        phrase!("advise-several")
    } else {
        return None;
    })
}
