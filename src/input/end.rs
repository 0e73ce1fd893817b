//! The `0` that ends the input, and what may follow it.

use std::io::Read;

use super::entry::{self, Setting};
use super::line::{self, Line, class};
use super::skipped::{MOST_NUMBERS, is_data_in_single_bytes};
use super::start::{Start, start};
use super::wanted::Wanted;
use crate::nets::format::contest::looks_like_row;
use crate::sudominoku::format::contest::any_spelling_of_cell;
use crate::text::{Diagnostic, Lexer, ReadError, closing, numbers_in, tokens};
use crate::words::phrase;

/// Whether the current token is a `0` that starts neither a puzzle nor a line with more text.
pub fn is_here(lexer: &mut Lexer<impl Read>, wanted: Wanted) -> Result<bool, ReadError> {
    if lexer.token() != "0" {
        return Ok(false);
    }
    let goes_on = lexer.line_goes_on()?;
    if wanted.is_interactive && !goes_on {
        return Ok(true);
    }
    Ok(!(lexer.starts_line() && goes_on) && start(lexer)?.is_none())
}

/// Skips all after the `0`, with a note if there is any text. An entry there is an error.
pub fn skip_rest(lexer: &mut Lexer<impl Read>) -> Result<Option<Diagnostic>, ReadError> {
    let end = lexer.line();
    let refusal = match lexer.starts_line() {
        true => phrase!("entry-after-end", line = end),
        false => phrase!("entry-after-end-in-line", line = end),
    };
    let mut note = None;
    while line::advance(lexer)? {
        if is_data_in_single_bytes(lexer.rest_of_line()?) {
            return Err(lexer.error(phrase!("text-is-single-bytes")));
        }
        let length = match class(lexer)? {
            Line::Rule => continue,
            Line::Data(start) if is_entry(lexer, start)? => return Err(lexer.error(refusal)),
            _ if has_part_of_entry(lexer.rest_of_line()?) => return Err(lexer.error(refusal)),
            Line::Labelled(length, _) | Line::Title(length) => length,
            Line::Data(_) => lexer.bytes().len(),
            // An entry may follow other columns, so only the text before a bracket is skipped.
            Line::Unknown => {
                let line = lexer.rest_of_line()?;
                let bracket = line.find(|c| closing(c).is_some());
                bracket.filter(|&at| at > 0).unwrap_or(line.len())
            }
        };
        lexer.resize(length);
        if note.is_none() {
            note = Some(lexer.note(phrase!("skipped-rest", line = end)));
        }
    }
    Ok(note)
}

/// Prose has brackets too, so those count only if they hold a sound entry, or many numbers.
fn is_entry(lexer: &mut Lexer<impl Read>, start: Start) -> Result<bool, ReadError> {
    let setting = Setting { after_label: !lexer.starts_line(), in_list: true };
    match start {
        Start::Cells if lexer.starts_line() => Ok(true),
        _ if numbers_in(lexer.rest_of_line()?) > MOST_NUMBERS => Ok(true),
        Start::Cells | Start::CellList | Start::Json => {
            lexer.can_read(|lexer| entry::read(lexer, start, setting, Wanted::default()))
        }
        _ => Ok(true),
    }
}

/// Most of a line of singles, or a row with a cube, shows an entry whose start is damaged.
fn has_part_of_entry(line: &str) -> bool {
    tokens(line).filter_map(any_spelling_of_cell).count() > 9 / 2
        || tokens(line).any(|token| token.contains(".x") && looks_like_row(token))
}
