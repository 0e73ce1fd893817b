//! A bare board: nine lines of nine entries, or one line of 81, holding only the nine singles.

use std::io::Read;

use crate::sudominoku::board::row_letter;
use crate::sudominoku::puzzle::Assembly;
use crate::sudominoku::{Cell, Digit, Puzzle};
use crate::text::{Lexer, ReadError, quoted, tokens, with_dots};
use crate::words::phrase;

/// The number of entries that a line starts with. `…` is three, and has three bytes.
pub fn entries(line: &str) -> usize {
    tokens(line).take_while(|token| token.chars().all(is_entry)).map(str::len).sum()
}

fn is_entry(entry: char) -> bool {
    matches!(entry, '.' | '…' | '0'..='9')
}

/// Reads a board whose first entries are the lexer's current token.
pub fn read(lexer: &mut Lexer<impl Read>) -> Result<Puzzle, ReadError> {
    let mut singles = [None; 9];
    let mut filled = 0;
    loop {
        if !lexer.is_rule() {
            if filled == 0 || lexer.starts_line() {
                check_row(lexer, filled)?;
            }
            filled = read_entries(lexer, filled, &mut singles)?;
        }
        if filled == 81 {
            break;
        }
        lexer.require(|| phrase!("want-board-row", row = row_letter(filled / 9)))?;
    }
    let mut cells = [Cell::from_index(0); 9];
    for ((digit, single), cell) in Digit::all().zip(singles).zip(&mut cells) {
        *cell = single.ok_or_else(|| lexer.error(phrase!("board-lacks-digit", digit)))?;
    }
    Ok(Assembly::new().finish(cells))
}

fn check_row(lexer: &mut Lexer<impl Read>, filled: usize) -> Result<(), ReadError> {
    let line = lexer.rest_of_line()?;
    let has_stray = tokens(line).any(|token| !token.chars().all(is_entry));
    match entries(line) {
        9 => Ok(()),
        81 if filled == 0 => Ok(()),
        // A stray character is left for `read_entries`, which can point at it.
        ..9 if has_stray => Ok(()),
        found => Err(lexer.error_on_line(phrase!(
            "board-row-length",
            row = row_letter(filled / 9),
            found
        ))),
    }
}

/// Reads the current token from cell number `filled` on, and returns the new number.
fn read_entries(
    lexer: &mut Lexer<impl Read>,
    filled: usize,
    singles: &mut [Option<Cell>; 9],
) -> Result<usize, ReadError> {
    let token = lexer.token();
    if !token.chars().all(is_entry) || filled + token.len() > 81 {
        return Err(lexer.error(phrase!("board-row-stray", found = quoted(token))));
    }
    for (index, entry) in (filled..).zip(with_dots(token).bytes()) {
        let cell = Cell::from_index(index);
        if let Some(digit) = Digit::new(entry.wrapping_sub(b'0'))
            && let Some(other) = singles[digit.index()].replace(cell)
        {
            return Err(lexer.error(phrase!(
                "board-repeats-digit",
                digit,
                first = other,
                second = cell
            )));
        }
    }
    Ok(filled + token.len())
}
