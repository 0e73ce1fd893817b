//! The classes of line between entries. `docs/formats.md` prints their table.

use std::io::Read;

use super::link;
use super::start::{Start, start};
use crate::sudominoku::format::contest::{any_spelling_of_cell, looks_like_cell};
use crate::sudominoku::format::line::looks_like_line;
use crate::text::{Lexer, ReadError, has_word, is_separator, numbers_in};

pub enum Line {
    Data(Start),
    /// A rule such as `=====`, which has become the current token.
    Rule,
    /// This many bytes stand before the data.
    Labelled(usize, Start),
    /// This many bytes have a word, and no data.
    Title(usize),
    Unknown,
}

/// Moves to the next token between entries. There a `#` may be data, and not start a comment.
pub fn advance(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    lexer.advance_or_comment(|word| {
        let name = &word[1..];
        // As a comment, a spreadsheet's `#N/A` or `#REF!` would take its row with it.
        let is_fault = name.starts_with(char::is_uppercase) && name.contains(['/', '!', '?']);
        name.starts_with(|c: char| c.is_ascii_digit()) || is_fault || link::is_link(word)
    })
}

/// The class of the line from the current token on.
pub fn class(lexer: &mut Lexer<impl Read>) -> Result<Line, ReadError> {
    if let Some(start) = start(lexer)? {
        return Ok(Line::Data(start));
    } else if lexer.take_rule()? {
        return Ok(Line::Rule);
    }
    let starts_line = lexer.starts_line();
    let plain = lexer.rest_of_line()?;
    let is_text = plain.is_empty() || has_word(plain) || starts_line && is_name(plain);
    let line = without_comment(lexer.rest_of_line_with_comment()?).to_owned();
    let mut is_after_word = false;
    for at in places_for_data(&line) {
        let label = &line[..at];
        is_after_word = is_after_word || has_word(label);
        let is_label = is_after_word || starts_line && is_mark(label, &line[at..]);
        let start = |lexer: &mut Lexer<_>| {
            let place = lexer.offset() + at as u64;
            lexer.resize(at);
            // A comment or a code fence there would lead on to another token.
            if advance(lexer)? && lexer.offset() == place { start(lexer) } else { Ok(None) }
        };
        if is_label && let Some(start) = lexer.look_ahead(start)? {
            return Ok(Line::Labelled(at, start));
        } else if !is_text && line[at..].starts_with('#') {
            break;
        }
    }
    Ok(if is_text { Line::Title(line.len()) } else { Line::Unknown })
}

/// Among words, as in `Puzzle #1`, a `#` starts a comment only if it stands alone and no number follows.
fn without_comment(line: &str) -> &str {
    let is_comment = |&at: &usize| !line[at + 3..].starts_with(|c: char| c.is_ascii_digit());
    let end = line.match_indices(" # ").map(|(at, _)| at).find(is_comment);
    line[..end.unwrap_or(line.len())].trim_end_matches(is_separator)
}

/// The offsets that are not in the middle of a word or a number.
fn places_for_data(line: &str) -> impl Iterator<Item = usize> {
    let is_in_word = |c: char| c.is_alphanumeric() || ".…".contains(c);
    let pairs = line.char_indices().skip(1).zip(line.chars());
    pairs.filter_map(move |((at, c), last)| {
        let is_inside = is_in_word(c) && is_in_word(last) && !looks_like_line(&line[at..])
            || last == '#' && c.is_ascii_digit();
        (!is_separator(c) && !is_inside).then_some(at)
    })
}

/// Whether a label with no word is a mark such as `2.` or `>`, and not a stray part of an entry.
fn is_mark(label: &str, data: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let runs_on =
        label.trim_end_matches(is_separator).ends_with(is_digit) && data.starts_with(is_digit);
    numbers_in(label) <= 1 && !runs_on
}

/// Whether the line is only a name such as `T1`, which is no cell of the board, or a number such as `2.`.
fn is_name(line: &str) -> bool {
    let line = line.trim_end_matches(is_separator);
    let name = line.trim_end_matches(['.', ':', ')']);
    let is_number = name.len() + 1 == line.len() && name.parse::<u32>().is_ok();
    is_number || looks_like_cell(name) && any_spelling_of_cell(name).is_none()
}
