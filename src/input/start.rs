//! Which format starts at the lexer's current token. Nothing here moves the lexer.

use std::io::Read;

use crate::nets::format::cells::is_number;
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::table::Header;
use crate::sudominoku::format::contest::{any_spelling_of_cell, looks_like_cell};
use crate::sudominoku::format::line::looks_like_line;
use crate::sudominoku::format::{board, draft};
use crate::text::{
    Lexer, ReadError, closing, has_word, is_closing, is_quote, is_separator, numbers_in, tokens,
    with_dots,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// A puzzle or a draft in the contest's format.
    Puzzle,
    /// A shape in the contest's format.
    Layers,
    Board,
    /// A puzzle in the line format.
    Line,
    Link,
    Json,
    /// Cells in brackets, with none round them all.
    Cells,
    /// Cells in brackets, with brackets round them all.
    CellList,
    /// The header of a table of coordinates.
    Table,
    /// The bracket that opens a list of entries.
    List,
}

/// The format that starts here, whether or not the rest of the entry is sound.
pub fn start(lexer: &mut Lexer<impl Read>) -> Result<Option<Start>, ReadError> {
    if lexer.first() == '#' {
        Ok(super::link::is_link(lexer.token()).then_some(Start::Link))
    } else if closing(lexer.first()).is_some() {
        brackets(lexer)
    } else if looks_like_line(lexer.token()) {
        Ok(Some(Start::Line))
    } else if let Some(start) = numbers(lexer)? {
        Ok(Some(start))
    } else {
        Ok((lexer.starts_line() && is_table(lexer)?).then_some(Start::Table))
    }
}

/// Brackets round words are text, and so is one number in brackets, as in `(2) Cross`.
fn brackets(lexer: &mut Lexer<impl Read>) -> Result<Option<Start>, ReadError> {
    let opening = lexer.opening()?;
    let is_in_text = opening.next.is_alphabetic() && !lexer.starts_line();
    let next = opening.next;
    Ok(match opening.depth {
        1 if opening.is_object() => (!is_in_text).then_some(Start::Json),
        1 => is_cell(lexer.starts_line(), lexer.rest_of_line()?).then_some(Start::Cells),
        2 if opening.is_object() && is_quote(next) => Some(Start::List),
        _ if next.is_alphabetic() => None,
        2 => Some(Start::CellList),
        _ => Some(Start::List),
    })
}

/// Whether the first bracket of the text has two numbers first, or the whole line is cells of one.
fn is_cell(starts_line: bool, line: &str) -> bool {
    let mut cells = line[1..].trim_end_matches(is_separator).split_terminator(is_closing);
    starts_with_two_numbers(cells.clone().next().unwrap_or_default())
        || starts_line
            && !has_word(line)
            && line.contains(is_closing)
            && cells.all(|cell| numbers_in(cell) == 1)
}

fn starts_with_two_numbers(text: &str) -> bool {
    tokens(text).take(2).filter(|token| is_number(token)).count() == 2
}

/// The formats that start with a number. A date can look like a board's row, so a board must be whole.
fn numbers(lexer: &mut Lexer<impl Read>) -> Result<Option<Start>, ReadError> {
    if matches!(board::entries(lexer.rest_of_line()?), 9 | 81) && lexer.can_read(board::read)? {
        return Ok(Some(Start::Board));
    }
    let Some(first) = lexer.number() else { return Ok(None) };
    lexer.look_ahead(|lexer| {
        let Some(second) = next_number(lexer)? else {
            // A mistyped single must not let its 0 pass for the end of the input.
            let is_single = first == 0 && looks_like_cell(lexer.token()) && !is_header(lexer)?;
            return Ok((is_single || draft::is_open_piece(lexer)?).then_some(Start::Puzzle));
        };
        let Some(third) = next_number(lexer)? else {
            let is_half = matches!(second, 1..=9) && any_spelling_of_cell(lexer.token()).is_some();
            return Ok((first > 0 && is_half).then_some(Start::Puzzle));
        };
        Ok(are_rows_next(lexer, first, second.saturating_mul(third))?.then_some(Start::Layers))
    })
}

fn next_number(lexer: &mut Lexer<impl Read>) -> Result<Option<usize>, ReadError> {
    Ok(if lexer.advance()? { lexer.number() } else { None })
}

/// Whether a row of this length comes next, or so many words of that length: rows in other letters.
fn are_rows_next(
    lexer: &mut Lexer<impl Read>,
    length: usize,
    count: usize,
) -> Result<bool, ReadError> {
    for _ in 0..count {
        let fits = lexer.advance()? && with_dots(lexer.token()).chars().count() == length;
        if !fits || lexer.token().contains(|c: char| c.is_ascii_digit()) || is_header(lexer)? {
            return Ok(false);
        } else if looks_like_row(lexer.token()) {
            break;
        }
    }
    Ok(count > 0)
}

fn is_header(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    Ok(lexer.starts_line() && Header::new(lexer.rest_of_line()?).is_some())
}

/// A header needs a row of numbers under it. Otherwise `x y z` is a title.
fn is_table(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    if !is_header(lexer)? {
        return Ok(false);
    }
    lexer.look_ahead(|lexer| {
        lexer.take_line()?;
        while lexer.advance()? && lexer.take_rule()? {}
        let is_row = starts_with_two_numbers(lexer.rest_of_line()?);
        Ok(is_row && numbers(lexer)?.is_none())
    })
}
