//! The answer to one puzzle: its heading, and its grid.

use std::io::Read;

use super::tokens::{Token, Tokens};
use super::{rules, slips};
use crate::sudominoku::{Cell, Grid, Puzzle};
use crate::words::{Phrase, phrase, quoted};

/// Reads `Puzzle k`. `last` is the grid of the puzzle before.
pub fn read_heading(
    tokens: &mut Tokens<impl Read>,
    number: u64,
    last: Option<Grid>,
) -> Result<(), Phrase> {
    let heading = || format!("Puzzle {number}");
    let mut token = tokens.require(|| quoted(heading()))?;
    let has_word = token.bytes() == b"Puzzle";
    if has_word {
        token = tokens.require(|| quoted(heading()))?;
        if token.bytes() == number.to_string().as_bytes() {
            return Ok(());
        }
    }
    let line = tokens.quote();
    if let Some(again) = repeat(&token, tokens, number - 1, last) {
        return Err(again);
    }
    let is_word = |token: &[u8]| token.ends_with(b"Puzzle");
    let is_heading = line.text.to_ascii_lowercase().starts_with("puzzle");
    let answer_follows = !is_heading
        && !is_row(token.bytes())
        && (is_word(token.bytes()) || tokens.has_later(is_word));
    let reason = phrase!("judge-unexpected", wanted = quoted(heading()), token = line);
    Err(slips::explained(reason, &line, &[&heading()], answer_follows))
}

/// The reason to give, if a token that is out of place starts the last answer over again.
pub fn repeat(
    token: &Token,
    tokens: &mut Tokens<impl Read>,
    number: u64,
    last: Option<Grid>,
) -> Option<Phrase> {
    let mut text = token.text();
    for heading in ["Puzzle", &number.to_string()] {
        if text == heading {
            text = tokens.next()?.text();
        }
    }
    (last?.to_string().lines().next() == Some(&text))
        .then(|| phrase!("judge-answered-twice", number))
}

/// Reads nine rows, and accepts any that keep the rules. `right` is one that does.
pub fn read_grid(
    tokens: &mut Tokens<impl Read>,
    number: u64,
    puzzle: &Puzzle,
    right: &Grid,
) -> Result<(), Phrase> {
    let mut rows = [[0; 9]; 9];
    let named = |reason| phrase!("of-puzzle", number, reason);
    for (name, row) in ('A'..='I').zip(&mut rows) {
        *row = read_row(tokens, name).map_err(named)?;
    }
    let digits = rows.as_flattened();
    if Cell::all().zip(digits).all(|(cell, &digit)| right[cell].get() == digit) {
        return Ok(());
    }
    rules::check(puzzle, digits)
        .map_err(|reason| named(phrase!("judge-grids", reason, rows = side_by_side(&rows, right))))
}

fn read_row(tokens: &mut Tokens<impl Read>, row: char) -> Result<[u8; 9], Phrase> {
    let token = tokens.require(|| phrase!("want-grid-row", row))?;
    match <[u8; 9]>::try_from(token.bytes()) {
        Ok(text) if text.iter().all(u8::is_ascii_digit) => Ok(text.map(|byte| byte - b'0')),
        _ => {
            let line = tokens.quote();
            let is_text =
                line.text.contains(char::is_alphabetic) && !line.text.starts_with("Puzzle");
            let answer_follows = is_text && tokens.has_later(is_row);
            Err(slips::explained(
                phrase!("judge-bad-row", row, token = line),
                &line,
                &[],
                answer_follows,
            ))
        }
    }
}

fn is_row(token: &[u8]) -> bool {
    token.len() == 9 && token.iter().all(u8::is_ascii_digit)
}

fn side_by_side(rows: &[[u8; 9]], right: &Grid) -> String {
    let mut table = Vec::new();
    for ((name, row), right) in ('A'..='I').zip(rows).zip(right.to_string().lines()) {
        let row: String = row.iter().map(u8::to_string).collect();
        let marks = row.chars().zip(right.chars()).map(|(a, b)| if a == b { '.' } else { 'x' });
        table.push(format!("{name}  {row}  {right}  {}", marks.collect::<String>()));
    }
    table.join("\n")
}
