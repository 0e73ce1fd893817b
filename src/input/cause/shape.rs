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
    let is_one_short_line = start == Start::Cells
        && lexer.line() == line
        && (2..needed).contains(&count)
        && dimension <= 3;
    let is_flat =
        (6..needed).contains(&count) && count % 2 == 0 && shape.flattened(count / 2 - 1).is_some();
    let meaning = other_meaning(&cells).filter(|_| sides.is_none() && !is_one_short_line);
    let advice = match (meaning, sides, start) {
        (Some(advice), ..) => advice,
        _ if is_flat => phrase!("advise-flat", dimension = count / 2, cube = cube_name(count / 2)),
        (_, Some(sides @ [columns, rows, layers]), _) if is_whole_when_swapped(shape, sides) => {
            phrase!("advise-swapping", columns, rows, layers)
        }
        (.., Start::Cells) if count < needed => phrase!("advise-commas"),
        (.., Start::Table) if count < needed => phrase!("advise-whole-table"),
        _ => phrase!("advise-checking"),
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
