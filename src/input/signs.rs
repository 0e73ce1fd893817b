//! The signs by which data is known, wherever in a line it starts. None of them moves the lexer.

use std::io::Read;

use crate::nets::format::cells::coordinate;
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::table;
use crate::sudominoku::format::board;
use crate::sudominoku::format::contest::looks_like_cell;
use crate::sudominoku::format::line::looks_like_line;
use crate::text::{Lexer, ReadError, closing, is_closing, is_quote, tokens, with_dots};

/// Whether data starts at the current token, sound or not.
pub fn starts_data(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    if closing(lexer.first()).is_some() {
        let opening = lexer.opening()?;
        let is_object = opening.is_object() && is_quote(opening.next);
        return Ok(opening.depth > 1 || is_object || is_cell(lexer.rest_of_line()?));
    }
    Ok(looks_like_line(lexer.token())
        || starts_contest(lexer)?
        || board::entries(lexer.token()).is_some() && is_board_row(lexer.rest_of_line()?)
        || looks_like_cell(lexer.token()) && are_singles(lexer.rest_of_line()?))
}

pub fn starts_contest(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    Ok(contest(lexer)?.is_some())
}

pub enum Contest {
    Puzzle,
    Shape,
}

/// A puzzle starts with a count and half a domino, or with 0 and a cell. A shape starts with three
/// sides and a row.
#[inline]
pub fn contest(lexer: &mut Lexer<impl Read>) -> Result<Option<Contest>, ReadError> {
    let Some(first) = lexer.number() else { return Ok(None) };
    lexer.look_ahead(|lexer| {
        let next = |lexer: &mut Lexer<_>| lexer.advance().map(|has| lexer.number().filter(|_| has));
        let second = next(lexer)?;
        if second.is_none() {
            return Ok((first == 0 && looks_like_cell(lexer.token())).then_some(Contest::Puzzle));
        } else if next(lexer)?.is_none() {
            let is_half =
                first > 0 && matches!(second, Some(1..=9)) && looks_like_cell(lexer.token());
            return Ok(is_half.then_some(Contest::Puzzle));
        }
        let is_row = first > 0 && lexer.advance()? && is_row(lexer, first);
        // A table's last row may be followed by the next one's `x,y,z`.
        let is_row =
            is_row && (lexer.bytes().len() > 1 || table::header(lexer.rest_of_line()?).is_none());
        Ok(is_row.then_some(Contest::Shape))
    })
}

/// On the line of the sides, a token of a row's length is one, whatever it is drawn with.
fn is_row(lexer: &Lexer<impl Read>, length: usize) -> bool {
    let token = lexer.token();
    let could_be_other = || looks_like_cell(token) || length < 3 && lexer.number().is_some();
    looks_like_row(token)
        || !lexer.starts_line() && token.chars().count() == length && !could_be_other()
}

/// Two or more numbers after a bracket. One alone is how titles are numbered.
fn is_cell(line: &str) -> bool {
    let inside = line[1..].split(is_closing).next().unwrap_or_default();
    tokens(inside).take(2).filter(|number| coordinate(number).is_some()).count() == 2
}

/// A bare board is mostly empty, which a date or a serial number is not.
fn is_board_row(line: &str) -> bool {
    let empty = with_dots(line).matches(['.', '0']).count();
    match board::entries(line) {
        Some(9) => empty > 4 && line.trim().parse::<u32>().is_err(),
        entries => entries == Some(81),
    }
}

fn are_singles(line: &str) -> bool {
    tokens(line).take_while(|token| looks_like_cell(token)).count() >= 8
}
