//! The line format: a puzzle as one token that is safe in a URL.
//!
//! `sd1-C5A3D9I4A9E5A2C6I1-2-6B2r19C3r2` is the format's version, the cells of the singles, the
//! number of placements, and for each a digit, its cell, `r`ight or `d`own, and the digit there.
//! The number shows up a link that was cut short.

use std::io::Read;

use super::contest::{plain_cell, plain_digit};
use crate::sudominoku::{Cell, Placement, Puzzle};
use crate::text::{Lexer, ReadError, is_closing, is_dash, is_undecoded, plain, quoted, unexpected};
use crate::words::{Phrase, Say, phrase};

impl Puzzle {
    /// The puzzle as one short token that is safe in a URL. [`str::parse`] reads it back.
    pub fn to_line(&self) -> String {
        let mut line = Vec::with_capacity(128);
        line.extend(b"sd1-");
        line.extend(self.singles().map(Cell::to_ascii).as_flattened());
        line.extend(format!("-{}", self.placements().len()).bytes());
        line.extend(self.placements().first().map(|_| b'-'));
        for placement in self.placements() {
            let [(a, first), (b, _)] = placement.halves();
            let ([row, column], is_down) = (first.to_ascii(), placement.edge().is_down());
            line.extend([
                a.to_ascii(),
                row,
                column,
                if is_down { b'd' } else { b'r' },
                b.to_ascii(),
            ]);
        }
        String::from_utf8(line).expect("it is ASCII")
    }
}

/// Whether a token starts as the line format does, in any version.
pub fn looks_like_line(token: &str) -> bool {
    let is_dash = |c| is_dash(c) || is_undecoded(c);
    matches!(token.as_bytes(), [b's' | b'S', b'd' | b'D', b'0'..=b'9', ..])
        && token[2..].trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(is_dash)
}

/// Reads the lexer's current token, up to any bracket, and without a sentence's punctuation.
pub fn read(lexer: &mut Lexer<impl Read>) -> Result<Puzzle, ReadError> {
    lexer.resize(lexer.token().find(is_closing).unwrap_or(lexer.bytes().len()));
    parse(lexer.token().trim_end_matches(['.', '?', '!', '`', '*', '_', '>']))
        .map_err(|cause| lexer.error(cause))
}

pub fn parse(token: &str) -> Result<Puzzle, Phrase> {
    let token: String = token.chars().map(plain).collect();
    let parts: Vec<_> = token.split('-').collect();
    let (singles, count, placements) = match parts[..] {
        ["SD1", singles, count] => (singles, count, ""),
        ["SD1", singles, count, placements] => (singles, count, placements),
        ["SD1", ..] => return Err(phrase!("line-damaged")),
        _ => return Err(phrase!("line-too-new", version = quoted(&parts[0].to_lowercase()))),
    };
    let cells: Option<Vec<_>> =
        singles.as_bytes().chunks(2).map(|cell| plain_cell(cell.try_into().ok()?)).collect();
    let singles = cells.and_then(|cells| cells.try_into().ok());
    let singles = singles.ok_or_else(|| unexpected(phrase!("want-singles"), quoted(parts[1])))?;
    let placements =
        placements.as_bytes().chunks(5).map(placement).collect::<Result<Vec<_>, _>>()?;
    if count.parse() != Ok(placements.len()) {
        return Err(phrase!("line-miscounted", promised = quoted(count), found = placements.len()));
    }
    Puzzle::new(singles, placements).map_err(|cause| cause.to_phrase())
}

fn placement(text: &[u8]) -> Result<Placement, Phrase> {
    let halves = || {
        let &[a, row, column, way @ (b'R' | b'D'), b] = text else { return None };
        let first = plain_cell([row, column])?;
        let second = Cell::new(
            first.row() + usize::from(way == b'D'),
            first.column() + usize::from(way == b'R'),
        )?;
        Some(((plain_digit(a)?, first), (plain_digit(b)?, second)))
    };
    let (first, second) = halves().ok_or_else(|| {
        unexpected(phrase!("want-line-placement"), quoted(&String::from_utf8_lossy(text)))
    })?;
    Placement::new(first, second).map_err(|cause| cause.to_phrase())
}
