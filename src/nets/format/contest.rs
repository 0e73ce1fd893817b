//! The contest's format for a shape: `m n k`, then k layers of n rows of m characters.

use std::io::Read;

use super::layout::{self, Row};
use crate::nets::Shape;
use crate::text::{Lexer, ReadError, plain, quoted};
use crate::words::phrase;

pub const LONGEST_SIDE: usize = 64;

impl Shape {
    /// The shape in the contest's format, within its bounds and with a line feed after each row.
    /// That format holds only shapes of three dimensions, with sides of up to 64.
    pub fn to_contest(&self) -> Option<String> {
        let shape = self.at_origin().filter(|shape| shape.dimension() == 3)?;
        let side =
            |axis: usize| shape.cells().map(|cell| cell[axis] as usize).max().unwrap_or(0) + 1;
        let sides @ [columns, rows, layers] = [0, 1, 2].map(side);
        if sides.iter().any(|&side| side > LONGEST_SIDE) {
            return None;
        }
        let mut lines = vec![vec!['.'; columns]; rows * layers];
        for cell in shape.cells() {
            lines[cell[2] as usize * rows + cell[1] as usize][cell[0] as usize] = 'x';
        }
        let mut text = format!("{columns} {rows} {layers}\n");
        text.extend(lines.iter().flat_map(|line| line.iter().chain(&['\n'])));
        Some(text)
    }
}

/// A shape, and the sides `m n k` that it was written with.
pub struct Layers {
    pub shape: Shape,
    pub sides: [usize; 3],
}

/// Reads a shape whose first side is the lexer's current token. A cell is `[column, row, layer]`.
pub fn read(lexer: &mut Lexer<impl Read>) -> Result<Layers, ReadError> {
    let columns = side(lexer, 'm')?;
    let rows = next_side(lexer, 'n')?;
    let layers = next_side(lexer, 'k')?;
    let mut coordinates = Vec::with_capacity(3 * 8);
    let mut layout = Vec::with_capacity((rows * layers) as usize);
    for layer in 0..layers {
        for row in 0..rows {
            let name = || phrase!("want-layer-row", row = row + 1, rows, layer = layer + 1, layers);
            let last_end = lexer.offset() + lexer.bytes().len() as u64;
            lexer.require(name)?;
            let gap = lexer.offset() - last_end;
            layout.push(Row { line: lexer.line(), gap, has_remark: lexer.has_remark()? });
            let mut length = 0;
            for c in lexer.token().chars() {
                match plain(c) {
                    'X' => coordinates.extend([length, row, layer]),
                    '.' => {}
                    '…' => length += 2,
                    _ => return Err(lexer.unexpected(phrase!("want-row-of-marks", row = name()))),
                }
                length += 1;
            }
            if length != columns {
                let found = quoted(lexer.token());
                return Err(lexer.error(phrase!(
                    "row-length",
                    columns,
                    rows,
                    layers,
                    found,
                    length
                )));
            }
        }
    }
    layout::check(&layout, rows as usize).map_err(|cause| lexer.error(cause))?;
    let sides = [columns, rows, layers].map(|side| side as usize);
    Ok(Layers { shape: Shape::of_distinct_cells(3, coordinates), sides })
}

/// Whether a token is made of `x` and `.` alone.
pub fn looks_like_row(token: &str) -> bool {
    token.chars().all(|c| matches!(plain(c), 'X' | '.' | '…'))
}

fn next_side(lexer: &mut Lexer<impl Read>, name: char) -> Result<i32, ReadError> {
    match lexer.require_on_line(|| phrase!("want-side", side = name))? {
        Some(short_line) if lexer.number().is_none() => Err(short_line),
        _ => side(lexer, name),
    }
}

fn side(lexer: &mut Lexer<impl Read>, name: char) -> Result<i32, ReadError> {
    match lexer.number() {
        Some(side @ 1..=LONGEST_SIDE) => Ok(side as i32),
        Some(_) => Err(lexer.error(phrase!(
            "side-out-of-range",
            most = LONGEST_SIDE,
            found = quoted(lexer.token())
        ))),
        None => Err(lexer.unexpected(phrase!("want-side", side = name))),
    }
}
