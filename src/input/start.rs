//! How each format starts. None of these functions moves the lexer.

use std::io::Read;

use super::{Problem, table};
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::table::Header;
use crate::sudominoku::format::contest::looks_like_cell;
use crate::sudominoku::format::line::looks_like_line;
use crate::sudominoku::format::{board, draft};
use crate::text::{Lexer, ReadError, closing, has_word, is_closing, is_dash, tokens};

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// A puzzle or a draft in the contest's format.
    Puzzle,
    /// A shape in the contest's format.
    Shape,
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
    ListEnd,
    /// The `0` that ends the input.
    End,
}

#[derive(Clone, Copy)]
pub struct Context {
    pub problem: Option<Problem>,
    pub is_interactive: bool,
    pub in_list: bool,
    pub after_label: bool,
    /// The line may be the next one of a shape that is being read.
    pub after_cells: bool,
}

/// What starts at the current token, whether or not the rest of it is sound.
#[inline]
pub fn start(lexer: &mut Lexer<impl Read>, context: Context) -> Result<Option<Start>, ReadError> {
    let takes_puzzles = context.problem != Some(Problem::Hypercube);
    match lexer.first() {
        '#' => return Ok(Some(Start::Link)),
        bracket if closing(bracket).is_some() => return brackets(lexer),
        _ if looks_like_line(lexer.token()) => return Ok(Some(Start::Line)),
        bracket if context.in_list => {
            return Ok((is_closing(bracket) && !context.after_label).then_some(Start::ListEnd));
        }
        _ => {}
    }
    if (lexer.starts_line() && takes_puzzles || context.after_label) && is_board(lexer, context)? {
        return Ok(Some(Start::Board));
    } else if context.after_label {
        return contest(lexer);
    }
    let is_zero = takes_puzzles && lexer.number() == Some(0);
    if is_zero && context.is_interactive && !lexer.line_goes_on()? {
        return Ok(Some(Start::End));
    }
    Ok(match contest(lexer)? {
        None if is_zero && !(lexer.starts_line() && lexer.line_goes_on()?) => Some(Start::End),
        None if table::starts_here(lexer)? => Some(Start::Table),
        start => start,
    })
}

fn brackets(lexer: &mut Lexer<impl Read>) -> Result<Option<Start>, ReadError> {
    let opening = lexer.opening()?;
    Ok(match opening.depth {
        1 if opening.is_object() => Some(Start::Json),
        1 => opens_cell(lexer.rest_of_line()?).then_some(Start::Cells),
        2 if !opening.is_object() => Some(Start::CellList),
        _ => Some(Start::List),
    })
}

/// Whether the first bracket opens a cell, and not a title such as `(2) Cross`. A cell with a stray
/// word is still a cell, and gets an error.
fn opens_cell(line: &str) -> bool {
    let inside = line[1..].trim_start();
    let is_numbered = inside.trim_start_matches(char::is_numeric).starts_with(is_closing);
    inside.starts_with(|c: char| c.is_numeric() || is_dash(c)) && !is_numbered || !has_word(line)
}

/// A puzzle starts with a count and half a domino, or with 0 and a single. A shape starts with three
/// sides and a row.
#[inline]
pub fn contest(lexer: &mut Lexer<impl Read>) -> Result<Option<Start>, ReadError> {
    let Some(first) = lexer.number() else { return Ok(None) };
    lexer.look_ahead(|lexer| {
        let next = |lexer: &mut Lexer<_>| lexer.advance().map(|has| lexer.number().filter(|_| has));
        let second = next(lexer)?;
        if second.is_none() {
            let is_single = first == 0 && looks_like_cell(lexer.token());
            return Ok((is_single || draft::is_open_piece(lexer)?).then_some(Start::Puzzle));
        } else if next(lexer)?.is_none() {
            let is_half =
                first > 0 && matches!(second, Some(1..=9)) && looks_like_cell(lexer.token());
            return Ok(is_half.then_some(Start::Puzzle));
        }
        Ok((first > 0 && lexer.advance()? && is_row(lexer, first)?).then_some(Start::Shape))
    })
}

fn is_row(lexer: &mut Lexer<impl Read>, length: usize) -> Result<bool, ReadError> {
    let token = lexer.token();
    if looks_like_row(token) {
        // A lone `x` may start the header of a table.
        return Ok(token.len() > 1 || Header::new(lexer.rest_of_line()?).is_none());
    }
    // On the line of the sides, a token of a row's length is one, whatever it is drawn with.
    let could_be_other = looks_like_cell(token) || length < 3 && lexer.number().is_some();
    Ok(!lexer.starts_line() && token.chars().count() == length && !could_be_other)
}

fn is_board(lexer: &mut Lexer<impl Read>, context: Context) -> Result<bool, ReadError> {
    let line = lexer.rest_of_line()?;
    // The sides of a shape have up to six digits.
    let Some(entries @ 7..) = (line.len() >= 7).then(|| board::entries(line)).flatten() else {
        return Ok(false);
    };
    let groups = tokens(line).count();
    if tokens(line).all(|number| number.ends_with(".0")) {
        return Ok(false);
    } else if entries == 9 && groups >= 3 && groups != 9 {
        // `100 020 003` is a row in threes, but `100 100 100` may be sides, with `x`s to follow.
        return lexer.look_ahead(|lexer| {
            let has_fourth = lexer.advance()? && lexer.advance()? && lexer.advance()?;
            let token = lexer.token();
            let is_no_row_of_board = token.len() > 9 || token.contains(|c| c != '.' && c != '…');
            Ok(!(has_fourth && looks_like_row(token) && is_no_row_of_board))
        });
    }
    // A row of the wrong length counts, if it is spaced or packed as only a board is.
    Ok(entries == 9 || entries == 81 || !context.after_label && (groups == 1 || groups == entries))
}
