//! Telling what starts at a token.

use std::io::Read;

use super::signs::{self, Contest};
use super::{Problem, faulty, label, link};
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::{coords, table};
use crate::sudominoku::format::board;
use crate::sudominoku::format::contest::{any_spelling_of_cell, looks_like_cell};
use crate::sudominoku::format::line::looks_like_line;
use crate::text::{Lexer, ReadError, closing, has_word, is_closing, tokens};
use crate::words::phrase;

pub enum Ahead {
    /// Words with no data after them on their line.
    Title,
    /// This many bytes before data.
    Label(usize),
    /// What stands before a link's `#`.
    Address,
    Link,
    /// The bracket that opens or closes a list of entries.
    ListStart,
    ListEnd,
    Board,
    Contest(Contest),
    /// A puzzle in the line format.
    Line,
    Json,
    /// A shape as coordinates in brackets.
    Coords,
    /// A shape under a header, with the axis of each column.
    Table(Vec<usize>),
    /// The `0` that ends the input.
    End,
}

#[derive(Clone, Copy)]
pub struct Context {
    pub problem: Option<Problem>,
    pub is_interactive: bool,
    pub in_list: bool,
    pub after_label: bool,
}

/// What starts at the current token. For malformed text it is the likeliest thing, whose own
/// reader then names the fault.
pub fn detect(lexer: &mut Lexer<impl Read>, context: Context) -> Result<Ahead, ReadError> {
    match lexer.first() {
        '#' => return Ok(Ahead::Link),
        bracket if context.in_list && is_closing(bracket) => return Ok(Ahead::ListEnd),
        bracket if closing(bracket).is_some() => match lexer.opening()? {
            opening if opening.is_object() && opening.depth == 1 => return Ok(Ahead::Json),
            opening if opening.is_object() || opening.depth > 2 => return Ok(Ahead::ListStart),
            opening if opening.depth == 2 || coords::opens_cell(lexer)? => {
                return Ok(Ahead::Coords);
            }
            _ => {}
        },
        _ if looks_like_line(lexer.token()) => return Ok(Ahead::Line),
        _ if context.in_list => {}
        _ => {
            if let Some(ahead) = of_numbers(lexer, context)? {
                return Ok(ahead);
            }
        }
    }
    match of_words(lexer)? {
        Some(ahead) => Ok(ahead),
        None if context.in_list => Err(lexer.unexpected(phrase!("want-list-item"))),
        None => faulty::likeliest(lexer, context.problem).map(Ahead::Contest),
    }
}

/// The formats that start with a number.
fn of_numbers(lexer: &mut Lexer<impl Read>, context: Context) -> Result<Option<Ahead>, ReadError> {
    let takes_puzzles = context.problem != Some(Problem::Hypercube);
    if takes_puzzles && (lexer.starts_line() || context.after_label) && is_board(lexer)? {
        return Ok(Some(Ahead::Board));
    }
    let is_zero = takes_puzzles && lexer.number() == Some(0);
    if is_zero && context.is_interactive && !lexer.line_goes_on()? {
        return Ok(Some(Ahead::End));
    }
    Ok(match signs::contest(lexer)? {
        Some(contest) => Some(Ahead::Contest(contest)),
        None if is_zero && !(lexer.starts_line() && lexer.line_goes_on()?) => Some(Ahead::End),
        None => None,
    })
}

fn is_board(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let line = lexer.rest_of_line()?;
    // The sides of a shape have up to six digits.
    let Some(entries @ 7..) = (line.len() >= 7).then(|| board::entries(line)).flatten() else {
        return Ok(false);
    };
    let groups = tokens(line).count();
    if tokens(line).all(|number| number.ends_with(".0")) {
        return Ok(false);
    }
    if entries == 9 && groups >= 3 && groups != 9 {
        // `100 020 003` is a row in threes, but `100 100 100` may be sides, with `x`s to follow.
        return lexer.look_ahead(|lexer| {
            let has_fourth = lexer.advance()? && lexer.advance()? && lexer.advance()?;
            let token = lexer.token();
            Ok(!(has_fourth
                && looks_like_row(token)
                && (token.len() > 9 || token.contains(|c| c != '.' && c != '…'))))
        });
    }
    // A row of the wrong length counts, if it is spaced or packed as only a board is.
    Ok(entries == 9 || entries == 81 || groups == 1 || groups == entries)
}

/// What stands before data, or between it.
fn of_words(lexer: &mut Lexer<impl Read>) -> Result<Option<Ahead>, ReadError> {
    let line = lexer.line();
    let is_before_link = |lexer: &mut Lexer<_>| {
        Ok(lexer.advance_or_comment(link::is_link)? && lexer.first() == '#' && lexer.line() == line)
    };
    if lexer.token().contains('/') && lexer.look_ahead(is_before_link)? {
        return Ok(Some(Ahead::Address));
    }
    if let Some(axes) = table::header(lexer.rest_of_line()?)
        && lexer.look_ahead(|lexer| {
            lexer.take_line()?;
            Ok(table::advance_to_row(lexer)? && !signs::starts_contest(lexer)?)
        })?
    {
        return Ok(Some(Ahead::Table(axes)));
    }
    Ok(match label::length(lexer)? {
        Some(length) if label::is_fit(lexer, length)? => Some(Ahead::Label(length)),
        None if is_title(lexer)? => Some(Ahead::Title),
        _ => None,
    })
}

/// Whether the rest of the line, in which no data starts further on, is words and no data.
fn is_title(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let name = lexer.token().trim_end_matches(['.', ':', ')']);
    // A name, such as `T1` on a line of its own, has no word and is no cell.
    let is_name =
        looks_like_cell(name) && any_spelling_of_cell(name).is_none() && lexer.starts_line();
    Ok(is_name && !lexer.line_goes_on()?
        || has_word(lexer.rest_of_line()?)
            && !signs::starts_data(lexer)?
            && !table::starts_rows(lexer)?)
}
