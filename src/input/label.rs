//! Text before data on the same line, such as `Puzzle 2:` or `cross =`.

use std::io::Read;

use super::signs::starts_data;
use crate::nets::format::contest::looks_like_row;
use crate::sudominoku::format::line::looks_like_line;
use crate::text::{LONGEST_LINE, Lexer, ReadError, closing, has_word, tokens};

/// How many bytes from the current token on stand before data, if the line has any further on.
pub fn length(lexer: &mut Lexer<impl Read>) -> Result<Option<usize>, ReadError> {
    lexer.look_ahead(|lexer| {
        let line = lexer.line();
        let start = lexer.offset();
        loop {
            lexer.resize(before_glued_data(lexer.token()));
            let length = (lexer.offset() - start) as usize + lexer.bytes().len();
            if length > LONGEST_LINE
                || !lexer.line_goes_on()?
                || !lexer.advance()?
                || lexer.line() != line
            {
                return Ok(None);
            } else if starts_data(lexer)? {
                return Ok(Some(length));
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

/// Whether that much text can be a label, and is not the faulty end or start of an entry. Without a
/// word, it must start its line and be short, as `2.` or `x =` is.
pub fn is_fit(lexer: &mut Lexer<impl Read>, length: usize) -> Result<bool, ReadError> {
    if starts_data(lexer)? {
        return Ok(false);
    }
    let starts_line = lexer.starts_line();
    let is_number = lexer.number().is_some();
    let is_row = lexer.bytes().len() > 1 && looks_like_row(lexer.token());
    let Some((label, data)) = lexer.rest_of_line()?.split_at_checked(length) else {
        return Ok(false);
    };
    let runs_on = is_number
        && label.ends_with(char::is_numeric)
        && data.trim_start().starts_with(char::is_numeric);
    Ok(has_word(label) || starts_line && tokens(label).count() <= 2 && !is_row && !runs_on)
}
