//! Which lines belong to a table of coordinates: all from its header to the last that could be a row.

use std::io::Read;

use super::line::{Line, class, decoration};
use super::link;
use super::start::{Context, Start, contest};
use crate::nets::format::table::{Header, Table};
use crate::nets::{Shape, format as shapes};
use crate::sudominoku::format as puzzles;
use crate::text::{Lexer, ReadError, has_word, quoted, tokens};
use crate::words::phrase;

/// Whether the current line is a header with a row under it. Otherwise `x y z` is a title.
pub fn starts_here(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let Some(header) = Header::new(lexer.rest_of_line()?) else { return Ok(false) };
    lexer.look_ahead(|lexer| {
        lexer.take_line()?;
        while lexer.advance_or_comment(is_spreadsheet_fault)? {
            match decoration(lexer)? {
                Some(length) => lexer.resize(length),
                None if lexer.first() == '#' => return Ok(true),
                None => {
                    return Ok(header.starts_row(lexer.rest_of_line()?) && !starts_entry(lexer)?);
                }
            }
        }
        Ok(false)
    })
}

/// Reads the table whose header is the current line.
pub fn read(lexer: &mut Lexer<impl Read>, context: Context) -> Result<Shape, ReadError> {
    lexer.take_line()?;
    let mut table = Table::new(Header::new(lexer.token()).expect("the table starts here"));
    let mut spacing = 1;
    loop {
        let line = lexer.line();
        if !lexer.attempt(|lexer| advance_to_row(lexer, table.header(), spacing, context))? {
            return table.shape().map_err(|cause| lexer.error(cause));
        }
        spacing = lexer.line() - line;
        lexer.take_line()?;
        table.push_row(lexer.token()).map_err(|cause| lexer.error(cause))?;
    }
}

/// Moves to the next row, if there is one. The last two rows were `spacing` lines apart.
fn advance_to_row(
    lexer: &mut Lexer<impl Read>,
    header: &Header,
    spacing: u64,
    context: Context,
) -> Result<bool, ReadError> {
    let last_row = lexer.line();
    let mut title = None;
    while lexer.advance_or_comment(|word| is_spreadsheet_fault(word) || link::is_link(word))? {
        if is_spreadsheet_fault(lexer.token()) {
            return Err(lexer.unexpected(phrase!("want-table-row")));
        }
        let is_set_apart = lexer.line() - last_row > spacing;
        let is_row = if header.starts_row(lexer.rest_of_line()?) {
            !starts_entry(lexer)?
        } else {
            match class(lexer, context)? {
                Line::Decoration(length) => {
                    lexer.resize(length);
                    continue;
                }
                Line::Title if !is_faulty_row(lexer.rest_of_line()?, header, is_set_apart) => {
                    lexer.take_line()?;
                    let text = quoted(lexer.token());
                    title.get_or_insert_with(|| lexer.error(phrase!("inside-a-table", text)));
                    continue;
                }
                Line::Title => true,
                Line::Damaged | Line::Data(Start::End) => title.is_none(),
                Line::Data(_) | Line::Labelled(..) => false,
            }
        };
        return title.filter(|_| is_row).map_or(Ok(is_row), Err);
    }
    Ok(false)
}

/// Whether a line with words is a row all the same. Skipping it would change the shape.
fn is_faulty_row(line: &str, header: &Header, is_set_apart: bool) -> bool {
    let is_word = |token: Option<&str>| token.is_some_and(has_word);
    let is_sentence = is_word(tokens(line).next())
        && line.contains(' ')
        && (is_set_apart || is_word(tokens(line).last()));
    header.could_have_row(line) && !is_sentence
}

/// Whether a line that starts as a row does is the start of a sound entry instead.
fn starts_entry(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let start = contest(lexer)?;
    lexer.look_ahead(|lexer| {
        Ok(match start {
            Some(Start::Puzzle) => puzzles::draft::read(lexer).is_ok(),
            Some(_) => shapes::contest::read(lexer).is_ok(),
            None => false,
        })
    })
}

/// A spreadsheet's `#N/A` or `#REF!` is a token here: as a comment it would take its row with it.
fn is_spreadsheet_fault(word: &str) -> bool {
    let name = word.strip_prefix('#').unwrap_or_default();
    name.starts_with(char::is_uppercase) && name.contains(['/', '!', '?'])
}
