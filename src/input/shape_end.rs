//! Where a shape ends that has no brackets round it: cells over several lines, a table, or layers.

use std::io::Read;

use super::line::{self, Line, class};
use super::start::{Start, start};
use crate::nets::format::cells::Cells;
use crate::nets::format::table::{Header, Table};
use crate::nets::format::{contest, coords};
use crate::text::{Lexer, ReadError, numbers_in, plain};
use crate::words::phrase;

/// Reads on after the first line of cells, through lines that end in a comma, or through a column of
/// single cells. More empty lines than came after the first line end either.
///
/// Returns whether the last line would have tied on one more.
pub fn read_more_cells(lexer: &mut Lexer<impl Read>, cells: &mut Cells) -> Result<bool, ReadError> {
    let is_column = cells.count() == 1;
    let mut spacing = None;
    while is_column || lexer.gap()?.trim() == "," {
        let take_line = |lexer: &mut Lexer<_>| {
            let line = lexer.line_without_comments();
            if !line::advance(lexer)? || start(lexer)? != Some(Start::Cells) {
                return Ok(false);
            }
            let apart = lexer.line_without_comments() - line;
            let next = coords::read(lexer, false)?;
            if apart > *spacing.get_or_insert(apart) || is_column && next.count() > 1 {
                return Ok(false);
            }
            cells.append(&next).map_err(|cause| lexer.error(cause))?;
            Ok(true)
        };
        if !lexer.attempt(take_line)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Fails if a row follows the last one that the sides make, since a stray row shifts all after it.
///
/// An answer must not wait for more input. A row that has not arrived yet is an error in its own turn.
pub fn check_last_row(lexer: &mut Lexer<impl Read>, sides: [usize; 3]) -> Result<(), ReadError> {
    let extra_row = lexer.look_without_waiting(|lexer| {
        while line::advance(lexer)? {
            let is_row = contest::looks_like_row(lexer.token());
            match class(lexer)? {
                Line::Rule => {}
                Line::Title(length) if !is_row || plain(lexer.first()) == 'X' => {
                    lexer.resize(length)
                }
                Line::Title(_) | Line::Unknown if is_row => {
                    let [columns, rows, layers] = sides;
                    return Ok(Some(lexer.error(phrase!(
                        "row-extra",
                        columns,
                        rows,
                        layers,
                        count = rows * layers
                    ))));
                }
                _ => break,
            }
        }
        Ok(None)
    });
    extra_row.flatten().map_or(Ok(()), Err)
}

/// Reads the table whose header is the current line.
pub fn read_table(lexer: &mut Lexer<impl Read>) -> Result<Cells, ReadError> {
    lexer.take_line()?;
    let mut table = Table::new(Header::new(lexer.token()).expect("the table starts here"));
    while lexer.attempt(advance_to_row)? {
        table.read_row(lexer)?;
    }
    Ok(table.into_cells())
}

/// A table goes on to the next entry, or to a title that has at most one number, not at its start.
fn advance_to_row(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    while line::advance(lexer)? {
        match class(lexer)? {
            Line::Rule => {}
            Line::Data(Start::Layers) => return Ok(!lexer.can_read(contest::read)?),
            Line::Data(_) | Line::Labelled(..) => break,
            Line::Title(length) => {
                let starts_with_number = lexer.number().is_some();
                let title = &lexer.rest_of_line_with_comment()?[..length];
                return Ok(starts_with_number || numbers_in(title) > 1);
            }
            Line::Unknown => return Ok(true),
        }
    }
    Ok(false)
}
