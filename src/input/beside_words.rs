//! Data in a line that has words too.
//!
//! Titles have numbers, and some of them start as an entry does: `Tasks 3, 4, 5 for Monday`. So
//! beside words, data must read without a fault, or have something that no title has. The second
//! test is what makes damaged data an error, and not a title.

use std::io::Read;

use super::cell_lines;
use super::start::{Context, Start};
use crate::nets::format::cells::coordinate;
use crate::nets::format::contest::looks_like_row;
use crate::sudominoku::format::board;
use crate::sudominoku::format::contest::looks_like_cell;
use crate::text::{
    Lexer, ReadError, closing, has_word, is_closing, is_quote, is_separator, plain, tokens,
    with_dots,
};

/// Whether what starts at the current token, after this label, is data. It does not move the lexer.
pub fn is_data(
    lexer: &mut Lexer<impl Read>,
    start: Start,
    label: &str,
    context: Context,
) -> Result<bool, ReadError> {
    lexer.look_ahead(|lexer| match start {
        Start::Puzzle => has_a_domino(lexer),
        Start::Shape => has_rows(lexer),
        Start::Board => is_board(lexer),
        Start::Json => Ok(is_quote(lexer.opening()?.next)),
        Start::List | Start::CellList => is_list(lexer),
        Start::Cells => are_cells(lexer, label, context),
        _ => Ok(true),
    })
}

/// Whether the line has a part of an entry that no title has: a run of singles, a row such as `.x.`,
/// or several cells in brackets.
pub fn has_part_of_entry(line: &str) -> bool {
    let is_drawn = |token: &str| token.len() > 2 && token.contains('.') && is_row_with_cube(token);
    let are_cells: Vec<_> = tokens(line).map(looks_like_cell).collect();
    are_cells.windows(8).any(|run| !run.contains(&false))
        || tokens(line).any(is_drawn)
        || cells_in(line) > 3
}

/// After the count comes a whole domino, or four singles, or an open digit.
fn has_a_domino(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let has_dominoes = lexer.number() != Some(0);
    for is_digit in [has_dominoes, false, has_dominoes, false] {
        lexer.advance()?;
        let fits = if is_digit { lexer.number().is_some() } else { looks_like_cell(lexer.token()) };
        if lexer.first() == '?' {
            break;
        } else if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}

/// After the sides comes a row with a cube in it, or all the rows that they ask for.
fn has_rows(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let mut sides = [0; 3];
    for side in &mut sides {
        *side = lexer.number().unwrap_or_default();
        lexer.advance()?;
    }
    let [columns, rows, layers] = sides;
    for _ in 1..rows.saturating_mul(layers) {
        if is_row_with_cube(lexer.token()) {
            return Ok(true);
        } else if with_dots(lexer.token()).chars().count() != columns || !lexer.advance()? {
            return Ok(false);
        }
    }
    Ok(is_row_with_cube(lexer.token()) || with_dots(lexer.token()).chars().count() == columns)
}

fn is_row_with_cube(token: &str) -> bool {
    token.chars().count() > 1 && looks_like_row(token) && token.contains(|c| plain(c) == 'X')
}

fn is_board(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let line = with_dots(lexer.rest_of_line()?);
    if board::entries(&line) == Some(81) {
        return Ok(true);
    }
    // A row of a bare board is mostly empty, which a date or a serial number is not.
    let empty = line.matches(['.', '0']).count();
    if empty <= 4 || line.trim().parse::<u32>().is_ok() {
        return Ok(false);
    }
    let is_like_no_number = empty < 9 && (line.contains("..") || tokens(&line).count() == 9);
    Ok(is_like_no_number || board::read(lexer).is_ok())
}

/// Brackets inside brackets are data, unless they hold a word or just one group of numbers.
fn is_list(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let opening = lexer.opening()?;
    let line = lexer.rest_of_line()?;
    let has_more_groups = line.matches(|c| closing(c).is_some()).count() > opening.depth;
    Ok(!opening.next.is_alphabetic() && (has_more_groups || is_no_reference(line)))
}

fn are_cells(
    lexer: &mut Lexer<impl Read>,
    label: &str,
    context: Context,
) -> Result<bool, ReadError> {
    let line = lexer.rest_of_line()?;
    let cells = line.split_inclusive(is_closing).take_while(|group| is_cell(group)).count();
    // A label with a cell in it would take that cell away from the shape.
    if cells == 0 || cells_in(label) > 0 {
        Ok(false)
    } else if cells > 2 || is_no_reference(line) || cells == 2 && !has_word(label) {
        Ok(true)
    } else {
        cell_lines::starts_shape(lexer, label, context)
    }
}

/// How many cells in brackets the text has, anywhere in it.
pub fn cells_in(text: &str) -> usize {
    text.match_indices(|c| closing(c).is_some()).filter(|&(at, _)| is_cell(&text[at..])).count()
}

/// Whether the text starts with a bracket and two numbers. One alone is how titles are numbered.
fn is_cell(text: &str) -> bool {
    let inside = text.trim_start_matches(is_separator).strip_prefix(|c| closing(c).is_some());
    let inside = inside.and_then(|inside| inside.split(is_closing).next()).unwrap_or_default();
    tokens(inside).take(2).filter(|number| coordinate(number).is_some()).count() == 2
}

/// Whether the brackets are unlike the `(1, 2)` of a title: the first holds no word, and either has as
/// many numbers as a flat net, or goes on past the line.
fn is_no_reference(line: &str) -> bool {
    const COORDINATES_OF_A_FLAT_NET: usize = 12;
    let first = line.split(is_closing).next().unwrap_or_default();
    let is_open = line.matches(|c| closing(c).is_some()).count() > line.matches(is_closing).count();
    !has_word(first) && (is_open || tokens(first).count() >= COORDINATES_OF_A_FLAT_NET)
}
