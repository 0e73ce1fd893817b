//! The classes of line. This is the only place that tells data from the text around it, and
//! `docs/formats.md` prints its table.
//!
//! A comment needs no class here, because the lexer drops it wherever it stands.

use std::io::Read;

use super::start::{Context, Start, start};
use super::{beside_words, link};
use crate::nets::format::contest::looks_like_row;
use crate::nets::format::table;
use crate::sudominoku::format::contest::{any_spelling_of_cell, looks_like_cell};
use crate::sudominoku::format::line::looks_like_line;
use crate::text::{Lexer, ReadError, closing, has_word, is_rule_mark, tokens};

pub enum Line {
    /// This many bytes are a rule, or the address or mark before a link's `#`.
    Decoration(usize),
    Data(Start),
    /// This many bytes stand before the data.
    Labelled(usize, Start),
    Title,
    /// It is none of the others, so it is taken for data with a fault.
    Damaged,
}

/// The class of the line from the current token on. The first rule that fits decides.
#[inline]
pub fn class(lexer: &mut Lexer<impl Read>, context: Context) -> Result<Line, ReadError> {
    if let Some(start) = start(lexer, context)?
        && !is_title_that_starts_with_numbers(lexer, start, context)?
    {
        Ok(Line::Data(start))
    } else if let Some(length) = decoration(lexer)? {
        Ok(Line::Decoration(length))
    } else if let Some((length, start)) = label(lexer, context)? {
        Ok(Line::Labelled(length, start))
    } else if is_title(lexer)? {
        Ok(Line::Title)
    } else {
        Ok(Line::Damaged)
    }
}

/// Whether the line only starts as data does, like `3, 4, 5 for Monday`.
fn is_title_that_starts_with_numbers(
    lexer: &mut Lexer<impl Read>,
    start: Start,
    context: Context,
) -> Result<bool, ReadError> {
    Ok(matches!(start, Start::Puzzle | Start::Shape)
        && lexer.starts_line()
        && has_word(lexer.rest_of_line()?)
        && !beside_words::is_data(lexer, start, "", context)?)
}

/// The length of the decoration at the current token, if there is any.
pub fn decoration(lexer: &mut Lexer<impl Read>) -> Result<Option<usize>, ReadError> {
    let number = lexer.line();
    let is_before_link = |lexer: &mut Lexer<_>| {
        let has_next = lexer.advance_or_comment(link::is_link)?;
        Ok(has_next && lexer.first() == '#' && lexer.line() == number)
    };
    let is_mark = lexer.starts_line() && !lexer.token().contains(char::is_alphabetic);
    if lexer.is_rule()
        || (is_mark || lexer.token().contains('/')) && lexer.look_ahead(is_before_link)?
    {
        return Ok(Some(lexer.bytes().len()));
    }
    // A rule may be in short pieces, as `|-|-|` is under a table's header.
    let starts_line = lexer.starts_line();
    let follows_rule = lexer.before().ends_with(b"|");
    let line = lexer.rest_of_line()?;
    let is_rule = !line.is_empty() && tokens(line).flat_map(str::chars).all(is_rule_mark);
    Ok((is_rule && (starts_line || follows_rule)).then_some(line.len()))
}

/// The length of the text before the first data in the line, and the start of that data.
fn label(
    lexer: &mut Lexer<impl Read>,
    context: Context,
) -> Result<Option<(usize, Start)>, ReadError> {
    let line = lexer.rest_of_line()?.to_owned();
    let starts_line = lexer.starts_line();
    let offset = lexer.offset();
    let context = Context { after_label: true, ..context };
    lexer.look_ahead(|lexer| {
        loop {
            lexer.resize(before_glued_data(lexer.token()));
            let length = (lexer.offset() - offset) as usize + lexer.bytes().len();
            let Some((label, data)) = line.split_at_checked(length) else { return Ok(None) };
            let number = lexer.line();
            if !lexer.line_goes_on()? || !lexer.advance()? || lexer.line() != number {
                return Ok(None);
            }
            let Some(start) = start(lexer, context)? else { continue };
            let is_data = match has_word(&line) {
                true => beside_words::is_data(lexer, start, label, context)?,
                false => is_mark(label, data),
            };
            if is_data && (starts_line || has_word(label)) {
                return Ok(Some((length, start)));
            }
        }
    })
}

/// The length of a token up to where data could start with no space before it.
fn before_glued_data(token: &str) -> usize {
    let mut cuts = token.char_indices().skip(1).zip(token.chars());
    let cut = cuts.find(|&((at, c), last)| {
        closing(c).is_some() || ":=([{`*".contains(last) || looks_like_line(&token[at..])
    });
    cut.map_or(token.len(), |((at, _), _)| at)
}

/// Whether a label with no word is a mark such as `2.` or `>`, and not a stray part of an entry.
fn is_mark(label: &str, data: &str) -> bool {
    let first = tokens(label).next().unwrap_or_default();
    let runs_on = first.chars().all(char::is_numeric)
        && label.ends_with(char::is_numeric)
        && data.trim_start().starts_with(char::is_numeric);
    tokens(label).count() <= 2 && !runs_on && !(first.len() > 1 && looks_like_row(first))
}

/// Whether a line with no data is a title: it has a word, or is a name such as `T1`.
fn is_title(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let name = lexer.token().trim_end_matches(['.', ':', ')']);
    let is_name = looks_like_cell(name) && any_spelling_of_cell(name).is_none();
    Ok(is_name && lexer.starts_line() && !lexer.line_goes_on()?
        || has_word(lexer.rest_of_line()?)
            && !beside_words::has_part_of_entry(lexer.rest_of_line()?)
            && !table::starts_rows(lexer)?)
}
