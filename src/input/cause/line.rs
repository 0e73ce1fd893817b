//! What a line seems to be that starts no entry, and cannot be skipped.

use std::io::Read;

use super::of_fault;
use crate::input::Problem;
use crate::input::start::{Start, start};
use crate::input::wanted::Wanted;
use crate::nets::format::cells::is_number;
use crate::nets::format::contest::{self as layers, looks_like_row};
use crate::nets::format::coords;
use crate::sudominoku::format::contest::{self as puzzle, looks_like_cell};
use crate::sudominoku::format::{board, draft};
use crate::text::{
    Lexer, ReadError, closing, has_word, is_closing, is_separator, numbers_in, quoted, tokens,
};
use crate::words::{Phrase, phrase};

/// The error for the line of the current token. If that is a title or a label, `refusal` says why it
/// is not skipped.
#[cold]
pub fn of_line(lexer: &mut Lexer<impl Read>, wanted: Wanted, refusal: Option<Phrase>) -> ReadError {
    let first = lexer.token().find(is_separator).unwrap_or(lexer.bytes().len());
    let found = lexer.look_ahead(|lexer| {
        lexer.resize(first);
        check_layout(lexer)?;
        check_format(lexer, wanted)
    });
    match (found, refusal) {
        (Err(error), _) => error,
        (Ok(()), Some(refusal)) => lexer.error(refusal),
        (Ok(()), None) if looks_like_row(lexer.token()) => {
            lexer.unexpected(phrase!("want-sides-first"))
        }
        (Ok(()), None) if looks_like_cell(lexer.token()) => {
            lexer.unexpected(phrase!("want-count-first"))
        }
        (Ok(()), None) => {
            let start = match wanted.problem {
                Some(Problem::Sudominoku) => phrase!("want-domino-count"),
                _ => phrase!("want-start"),
            };
            lexer.unexpected(start).reworded(|cause| phrase!("if-title", cause))
        }
    }
}

/// Fails if this line and the next are laid out as in some notation that we do not read.
fn check_layout(lexer: &mut Lexer<impl Read>) -> Result<(), ReadError> {
    let starts_line = lexer.starts_line();
    let line = lexer.rest_of_line()?.to_owned();
    let number = lexer.line();
    let (next, has_comment, is_before_entry) = lexer.look_ahead(|lexer| {
        let has_next = lexer.take_line().is_ok() && lexer.advance()?;
        let next = lexer.rest_of_line()?.to_owned();
        Ok((next, lexer.has_comment_since(number), has_next && is_entry(lexer)?))
    })?;
    let is_one_number = is_number(line.trim_end_matches(is_separator));
    let mark = line.chars().next().filter(|&c| !could_start_data(c) && next.starts_with(c));
    let cause = if has_empty_fields(lexer.whole_line()?) {
        phrase!("seems-board-row")
    } else if !starts_line && is_one_number {
        phrase!("number-after-entry")
    } else if is_one_number && is_before_entry {
        phrase!("seems-count-of-tests")
    } else if matches!(tokens(&line).collect::<Vec<_>>()[..], [_, a, _, b] if looks_like_cell(a) && looks_like_cell(b))
    {
        phrase!("domino-stands-alone")
    } else if is_row_of_table(&line) && is_row_of_table(&next) && !has_comment {
        phrase!("seems-table")
    } else if let Some(mark) = mark.filter(|_| starts_line) {
        phrase!("marked-lines", mark = quoted(&mark.to_string()))
    } else {
        return Ok(());
    };
    Err(lexer.error_on_line(cause))
}

/// A damaged domino may start as a puzzle does, so a puzzle must be sound.
fn is_entry(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    match start(lexer)? {
        Some(Start::Puzzle) => lexer.can_read(puzzle::read),
        start => Ok(start.is_some()),
    }
}

fn could_start_data(c: char) -> bool {
    c.is_alphanumeric() || ".…?-#".contains(c) || closing(c).is_some() || is_closing(c)
}

fn has_empty_fields(line: &str) -> bool {
    [',', ';', '\t'].into_iter().any(|between| {
        let fields = || line.split(between).map(|field| field.trim_matches([' ', '"']));
        fields().count() >= 9
            && fields().all(|field| matches!(field.as_bytes(), [] | [b'1'..=b'9']))
    })
}

fn is_row_of_table(line: &str) -> bool {
    (2..7).contains(&tokens(line).take_while(|token| is_number(token)).count())
}

/// Fails with the error of the format that the line is most like, since that can point at the fault.
fn check_format(lexer: &mut Lexer<impl Read>, wanted: Wanted) -> Result<(), ReadError> {
    let line = lexer.line();
    let Some(start) = likeliest(lexer, wanted.problem)? else { return Ok(()) };
    let read = match start {
        Start::Board => board::read(lexer).map(drop),
        Start::Layers => layers::read(lexer).map(drop),
        Start::Cells => coords::read(lexer, false).map(drop),
        _ if wanted.drafts && draft::is_draft(lexer)? => draft::read(lexer).map(drop),
        _ => puzzle::read(lexer).map(drop),
    };
    read.map_err(|error| of_fault(lexer, start, line, error))
}

/// A puzzle's third token is a cell, and a shape's fourth is a row.
fn likeliest(
    lexer: &mut Lexer<impl Read>,
    problem: Option<Problem>,
) -> Result<Option<Start>, ReadError> {
    let line = lexer.rest_of_line()?.to_owned();
    let is_text = has_word(&line);
    let numbers = tokens(&line).take_while(|token| is_number(token)).count();
    let ahead = lexer.look_ahead(|lexer| {
        let next = |_| Ok(if lexer.advance()? { lexer.token().to_owned() } else { "0".into() });
        (0..3).map(next).collect::<Result<Vec<_>, ReadError>>()
    })?;
    let has_rows = looks_like_row(&ahead[2]) && ahead[2].contains(['x', 'X']);
    let is_date = line.matches('.').count() == 2 && numbers_in(&line) == 3 && !line.contains("..");
    Ok(if board::entries(&line) >= 7 && !has_rows && !is_date {
        Some(Start::Board)
    } else if closing(lexer.first()).is_some() && !is_text {
        Some(Start::Cells)
    } else if lexer.number().is_none() {
        None
    } else if ahead.iter().any(|token| looks_like_cell(token)) {
        Some(Start::Puzzle)
    } else if ahead.iter().any(|token| looks_like_row(token)) {
        Some(Start::Layers)
    } else if is_text {
        None
    } else if problem.map_or(numbers == 3, |problem| problem == Problem::Hypercube) {
        Some(Start::Layers)
    } else {
        Some(Start::Puzzle)
    })
}
