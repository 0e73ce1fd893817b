//! Text that starts no entry as it stands: what it seems to be, so that the error names the true cause.

use std::io::Read;

use super::Problem;
use super::signs::Contest;
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::table;
use crate::sudominoku::format::contest::looks_like_cell;
use crate::text::{Lexer, ReadError};
use crate::words::phrase;

/// The format whose own reader can best name the fault, or else the error.
#[cold]
pub fn likeliest(
    lexer: &mut Lexer<impl Read>,
    problem: Option<Problem>,
) -> Result<Contest, ReadError> {
    if has_empty_fields(lexer.whole_line()?) {
        return Err(lexer.error_on_line(phrase!("seems-board-row")));
    } else if table::starts_rows(lexer)? {
        return Err(lexer.error_on_line(phrase!("seems-table")));
    }
    match problem {
        Some(Problem::Sudominoku) => Ok(Contest::Puzzle),
        Some(Problem::Hypercube) => Ok(Contest::Shape),
        None if lexer.number().is_some() => lexer.look_ahead(puzzle_or_shape),
        None => Err(not_a_start(lexer)),
    }
}

fn has_empty_fields(line: &str) -> bool {
    [',', ';', '\t'].into_iter().any(|between| {
        let fields = || line.split(between).map(|field| field.trim_matches([' ', '"']));
        fields().count() >= 9
            && fields().all(|field| matches!(field.as_bytes(), [] | [b'1'..=b'9']))
    })
}

/// A puzzle's third token is a cell, and a shape's fourth is a row.
fn puzzle_or_shape(lexer: &mut Lexer<impl Read>) -> Result<Contest, ReadError> {
    let line = lexer.line();
    let mut numbers_on_line = 1;
    for _ in 0..3 {
        if !lexer.advance()? {
            break;
        } else if lexer.number().is_some() {
            numbers_on_line += usize::from(lexer.line() == line);
        } else if looks_like_cell(lexer.token()) {
            return Ok(Contest::Puzzle);
        } else if looks_like_row(lexer.token()) {
            return Ok(Contest::Shape);
        }
    }
    Ok(if numbers_on_line == 3 { Contest::Shape } else { Contest::Puzzle })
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
