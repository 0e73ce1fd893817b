//! Text that starts no entry as it stands: what it seems to be, so that the error names the true cause.

use std::io::Read;

use super::Problem;
use super::beside_words::has_part_of_entry;
use super::start::Start;
use crate::nets::format::cells::coordinate;
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::table;
use crate::sudominoku::format::contest::looks_like_cell;
use crate::text::{Lexer, ReadError, has_word, is_closing, quoted};
use crate::words::phrase;

/// The format whose own reader can best name the fault, or else the error.
#[cold]
pub fn likeliest(
    lexer: &mut Lexer<impl Read>,
    problem: Option<Problem>,
) -> Result<Start, ReadError> {
    if is_marked_like_next_line(lexer)? {
        return Err(lexer.error(phrase!("marked-lines", mark = quoted(&lexer.first().to_string()))));
    } else if has_empty_fields(lexer.whole_line()?) {
        return Err(lexer.error_on_line(phrase!("seems-board-row")));
    } else if table::starts_rows(lexer)? {
        return Err(lexer.error_on_line(phrase!("seems-table")));
    } else if has_word(lexer.rest_of_line()?) && has_part_of_entry(lexer.rest_of_line()?) {
        return Err(lexer.error_on_line(phrase!("part-of-entry")));
    }
    match problem {
        Some(Problem::Sudominoku) => Ok(Start::Puzzle),
        Some(Problem::Hypercube) => Ok(Start::Shape),
        None if lexer.number().is_some() => lexer.look_ahead(puzzle_or_shape),
        None => Err(not_a_start(lexer)),
    }
}

/// Whether this line and the next start with one mark, as the lines of a quoted mail do.
fn is_marked_like_next_line(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let mark = lexer.first();
    let could_be_data = mark.is_alphanumeric() || ".…?".contains(mark) || is_closing(mark);
    let is_negative = coordinate(lexer.token()).is_some();
    Ok(!could_be_data
        && !is_negative
        && lexer.starts_line()
        && lexer.look_ahead(|lexer| {
            Ok(lexer.take_line().is_ok() && lexer.advance()? && lexer.first() == mark)
        })?)
}

fn has_empty_fields(line: &str) -> bool {
    [',', ';', '\t'].into_iter().any(|between| {
        let fields = || line.split(between).map(|field| field.trim_matches([' ', '"']));
        fields().count() >= 9
            && fields().all(|field| matches!(field.as_bytes(), [] | [b'1'..=b'9']))
    })
}

/// A puzzle's third token is a cell, and a shape's fourth is a row.
fn puzzle_or_shape(lexer: &mut Lexer<impl Read>) -> Result<Start, ReadError> {
    let line = lexer.line();
    let mut numbers_on_line = 1;
    for _ in 0..3 {
        if !lexer.advance()? {
            break;
        } else if lexer.number().is_some() {
            numbers_on_line += usize::from(lexer.line() == line);
        } else if looks_like_cell(lexer.token()) {
            return Ok(Start::Puzzle);
        } else if looks_like_row(lexer.token()) {
            return Ok(Start::Shape);
        }
    }
    Ok(if numbers_on_line == 3 { Start::Shape } else { Start::Puzzle })
}

#[cold]
fn not_a_start(lexer: &mut Lexer<impl Read>) -> ReadError {
    let wanted = if looks_like_row(lexer.token()) {
        phrase!("want-sides-first")
    } else if looks_like_cell(lexer.token()) {
        phrase!("want-count-first")
    } else {
        phrase!("want-start")
    };
    lexer.unexpected(wanted)
}
