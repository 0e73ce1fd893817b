//! A draft: the contest's format, with `?` for a digit that is left open.
//!
//! Among the singles, `C5` has the digit of its place in the line, `?C5` has any, and `??` has no
//! cell yet either.

use std::fmt;
use std::io::Read;

use super::contest::{Part, Tokens, any_spelling_of_cell, looks_like_cell, read_count};
use crate::sudominoku::draft::{Draft, Half};
use crate::sudominoku::{Digit, Domino, PuzzleError};
use crate::text::{Lexer, ReadError};
use crate::words::phrase;

/// Whether the puzzle whose count is the current token has a `?` in it. It does not move the lexer.
pub fn is_draft(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let tokens = 4 * lexer.number().unwrap_or(0).min(Domino::COUNT) + 9;
    lexer.look_ahead(|lexer| {
        for _ in 0..tokens {
            if !lexer.advance()? || lexer.first() == '?' {
                break;
            }
        }
        Ok(lexer.first() == '?')
    })
}

/// Whether the current token starts a piece with an open digit. It may move the lexer.
pub fn is_open_piece(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    Ok(match lexer.token().strip_prefix('?') {
        Some("") => lexer.advance()? && looks_like_cell(lexer.token()),
        Some(rest) => rest == "?" || looks_like_cell(rest),
        None => false,
    })
}

/// Reads a draft whose count is the lexer's current token.
pub fn read(lexer: &mut Lexer<impl Read>) -> Result<Draft, ReadError> {
    let count = read_count(lexer)?;
    let mut draft = Draft::default();
    for number in 1..=count {
        let part = Part::Domino { number, count };
        let (first, second) = (half(lexer, part)?, half(lexer, part)?);
        if !first.1.touches(second.1) {
            return Err(lexer.error(PuzzleError::HalvesApart(first.1, second.1)));
        }
        draft.dominoes.push([first, second]);
    }
    for digit in Digit::all() {
        let part = Part::Single { digit, count };
        lexer.require(|| part.its_cell())?;
        if lexer.token() != "??" {
            let is_open = take_mark(lexer);
            let mut tokens = Tokens::new(lexer, part);
            let cell = if is_open { tokens.cell(true)? } else { tokens.this_cell()? };
            draft.singles.push((Some(digit).filter(|_| !is_open), cell));
        }
    }
    // A domino past the count is read as two singles, so two real ones are left on the line.
    if lexer.line_goes_on()? && lexer.attempt(|lexer| Ok(lexer.advance()? && is_single(lexer)?))? {
        return Err(lexer.error(phrase!("single-extra", count)));
    }
    Ok(draft)
}

fn is_single(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    Ok(any_spelling_of_cell(lexer.token()).is_some() || is_open_piece(lexer)?)
}

fn half(lexer: &mut Lexer<impl Read>, part: Part) -> Result<Half, ReadError> {
    lexer.require(|| part.its_digit())?;
    let is_open = take_mark(lexer);
    let mut tokens = Tokens::new(lexer, part);
    Ok((if is_open { None } else { Some(tokens.digit()?) }, tokens.cell(true)?))
}

/// Whether the token starts with `?`. Whatever follows that is the next token.
fn take_mark(lexer: &mut Lexer<impl Read>) -> bool {
    let is_marked = lexer.first() == '?';
    if is_marked {
        lexer.resize(1);
    }
    is_marked
}

/// The text has places for nine singles, one of each digit. Any others follow those, so that the
/// text is refused when it is read, and nothing is lost in silence.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |digit: Option<Digit>| digit.map_or('?', |digit| digit.to_ascii().into());
        writeln!(f, "{}", self.dominoes.len())?;
        for &[(a, first), (b, second)] in &self.dominoes {
            writeln!(f, "{} {first} {} {second}", shown(a), shown(b))?;
        }
        let mut left = self.singles.clone();
        let mut take =
            |digit| left.iter().position(|half| half.0 == digit).map(|at| left.remove(at).1);
        let mut single = |digit| match take(Some(digit)) {
            Some(cell) => cell.to_string(),
            None => take(None).map_or("??".into(), |cell| format!("?{cell}")),
        };
        f.write_str(&Digit::all().map(&mut single).collect::<Vec<_>>().join(" "))?;
        left.iter().try_for_each(|&(digit, cell)| write!(f, "\n{} {cell}", shown(digit)))
    }
}
