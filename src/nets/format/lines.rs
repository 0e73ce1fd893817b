//! Where a shape ends that has no brackets round it.
//!
//! It ends with its line, unless the text shows that it goes on: by a comma at the line's end, by
//! one cell to a line, or by coming to just a net's number of cells with the lines after it.

use std::collections::HashSet;
use std::io::Read;

use super::cells::Cells;
use super::coords::{self, List};
use crate::nets::{NotANet, Shape};
use crate::text::{Lexer, ReadError, closing, has_word, is_closing};
use crate::words::{Phrase, phrase};

const ADVICE: Phrase = phrase!("advise-brackets");

/// The shape that starts with these cells, whose line has just been read. It `is_first` in the input.
pub fn read(lexer: &mut Lexer<impl Read>, line: Cells, is_first: bool) -> Result<Shape, ReadError> {
    let first_line = lexer.line();
    let mut cells = with_marked_lines(lexer, line)?;
    if cells.count() < cells.in_a_net() {
        fill_up(lexer, &mut cells)?;
    }
    cells.check_meaning().map_err(|cause| lexer.error(cause))?;
    if cells.count() == 1
        && (!is_first || cells.dimension() > 3 || lexer.look_ahead(Lexer::advance)?)
    {
        cells.check_several().map_err(|cause| lexer.error(cause))?;
    }
    let shape =
        if lexer.line() == first_line { cells.shape() } else { cells.shape_of_lines(ADVICE) };
    shape.map_err(|cause| lexer.error(cause))
}

/// The cells, and those of the lines that commas or an even spacing tie to theirs.
fn with_marked_lines(lexer: &mut Lexer<impl Read>, mut cells: Cells) -> Result<Cells, ReadError> {
    let is_column = cells.count() == 1;
    let mut spacing = None;
    while (is_column || lexer.gap()?.trim() == ",")
        && lexer.attempt(|lexer| {
            let line = lexer.line();
            let is_second = spacing.is_none();
            if !lexer.advance()?
                || is_column && spacing.is_some_and(|most| lexer.line() - line > most)
            {
                return Ok(false);
            }
            spacing.get_or_insert(lexer.line() - line);
            let next = match line_of_cells(lexer)? {
                Some(next) if is_column && next.count() == 1 => next,
                Some(next) if !(is_column || is_second && are_two(&cells, &next)) => next,
                None if !is_second && cells.count() < cells.in_a_net() => {
                    return refuse_stray(lexer);
                }
                _ => return Ok(false),
            };
            cells.append(&next).map(|()| true).map_err(|cause| lexer.error(cause))
        })?
    {}
    Ok(cells)
}

/// Whether two lines are plainly two shapes, though a comma stands between them.
fn are_two(first: &Cells, second: &Cells) -> bool {
    let taken: HashSet<_> = first.iter().collect();
    first.dimension() != second.dimension()
        || first.count().min(second.count()) >= first.in_a_net()
        || second.iter().any(|cell| taken.contains(cell))
}

/// A mistyped cell in the middle of a shape must not pass for its end.
fn refuse_stray(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let line = lexer.rest_of_line()?;
    let is_other = has_word(line) || line.starts_with(|c| closing(c).is_some());
    let is_closed = line.contains(is_closing);
    let is_amid_cells = |lexer: &mut Lexer<_>| {
        Ok(lexer.take_line().is_ok() && lexer.advance()? && lexer.opening()?.depth == 1)
    };
    if is_other || !(is_closed || lexer.look_ahead(is_amid_cells)?) {
        return Ok(false);
    }
    Err(lexer.unexpected(phrase!("want-another-cell")))
}

/// Takes the lines that follow too, if they bring the cells up to just a net's number.
fn fill_up(lexer: &mut Lexer<impl Read>, cells: &mut Cells) -> Result<bool, ReadError> {
    let mut all = cells.clone();
    let first_line = lexer.line();
    lexer.attempt(|lexer| {
        while all.count() < all.in_a_net() {
            let next = if lexer.advance()? { line_of_cells(lexer)? } else { None };
            let Some(next) = next else { return Ok(false) };
            if all.append(&with_marked_lines(lexer, next)?).is_err() {
                return Ok(false);
            }
        }
        match all.shape().map(|shape| shape.fold().err()) {
            Err(_) | Ok(Some(NotANet::CellCount { .. })) => Ok(false),
            Ok(Some(NotANet::InPieces)) => Err(lexer.error(phrase!(
                "pieces-or-several",
                first = first_line,
                last = lexer.line(),
                advice = ADVICE
            ))),
            Ok(_) => {
                *cells = all;
                Ok(true)
            }
        }
    })
}

/// The cells from the current token to its line's end, if that is what stands there.
fn line_of_cells(lexer: &mut Lexer<impl Read>) -> Result<Option<Cells>, ReadError> {
    let opening = lexer.opening()?;
    if opening.depth != 1 || opening.is_object() || !coords::opens_cell(lexer)? {
        return Ok(None);
    }
    Ok(match coords::read(lexer, false)? {
        List::Line(cells) => Some(cells),
        List::Enclosed(_) => None,
    })
}
