//! The contest's format: a count, that many placements, and the cells of the nine singles.

use std::fmt;
use std::io::Read;

use crate::sudominoku::board::write_ascii;
use crate::sudominoku::puzzle::Assembly;
use crate::sudominoku::{Cell, Digit, Domino, Placement, Puzzle};
use crate::text::{Lexer, ReadError, is_letter, plain, quoted};
use crate::words::{Phrase, Say, phrase};

/// The contest's format, with no line break after the singles and without the final `0`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.placements().len())?;
        let mut lines = [[b'\n'; 10]; Domino::COUNT];
        for (line, placement) in lines.iter_mut().zip(self.placements()) {
            line[..9].copy_from_slice(&placement.to_ascii());
        }
        write_ascii(f, lines[..self.placements().len()].as_flattened())?;
        let singles = self.singles().map(Cell::to_ascii).map(|[row, column]| [b' ', row, column]);
        write_ascii(f, &singles.as_flattened()[1..])
    }
}

/// Reads a puzzle whose count is the lexer's current token.
pub fn read(lexer: &mut Lexer<impl Read>) -> Result<Puzzle, ReadError> {
    let count = read_count(lexer)?;
    let mut assembly = Assembly::new();
    let mut short_line = None;
    for number in 1..=count {
        let part = Part::Domino { number, count };
        let mut domino = Tokens::new(lexer, part);
        let laid = domino.lay(&mut assembly);
        // The last domino may have taken its missing cell from the line of singles.
        short_line = domino.short_line.filter(|_| laid.is_err() || number == count);
        laid.map_err(|error| short_line.take().unwrap_or(error))?;
    }
    let mut singles = [Cell::from_index(0); 9];
    for (digit, single) in Digit::all().zip(&mut singles) {
        let mut tokens = Tokens::new(lexer, Part::Single { digit, count });
        *single = match (tokens.cell(digit.get() > 1), tokens.short_line) {
            (Err(_), _) if lexer.first() == '?' => {
                return Err(lexer.error(phrase!("draft-for-puzzle")));
            }
            (Err(_), Some(own)) => return Err(short_line.unwrap_or(own)),
            (cell, _) => cell?,
        };
        assembly.occupy(*single).map_err(|cause| lexer.error(cause))?;
    }
    Ok(assembly.finish(singles))
}

pub(super) fn read_count(lexer: &mut Lexer<impl Read>) -> Result<usize, ReadError> {
    match lexer.number() {
        Some(count) if count <= Domino::COUNT => Ok(count),
        Some(_) => Err(lexer.error(phrase!("too-many-dominoes", found = lexer.token()))),
        None => Err(lexer.unexpected(phrase!("want-domino-count"))),
    }
}

/// Whether a token is a letter and a digit, as a cell is, even one that is off the board.
pub fn looks_like_cell(token: &str) -> bool {
    matches!(letter_and_rest(token), Some((letter, rest)) if is_letter(letter) && is_number(rest))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn letter_and_rest(token: &str) -> Option<(char, &str)> {
    let mut chars = token.chars();
    Some((plain(chars.next()?), chars.as_str()))
}

/// The part of a puzzle that a token belongs to, for messages.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Domino { number: usize, count: usize },
    Single { digit: Digit, count: usize },
}

impl Say for Part {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Domino { number, count } => phrase!("part-domino", number, count),
            Self::Single { digit, .. } => phrase!("part-single", digit),
        }
    }
}

impl Part {
    pub fn its_digit(self) -> Phrase {
        phrase!("want-digit-of", part = self)
    }

    pub fn its_cell(self) -> Phrase {
        phrase!("want-cell-of", part = self)
    }
}

pub fn plain_digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

pub fn plain_cell([row, column]: [u8; 2]) -> Option<Cell> {
    Cell::new(row.wrapping_sub(b'A').into(), column.wrapping_sub(b'1').into())
}

/// A cell in either case, or with a Cyrillic look-alike for its row.
pub fn any_spelling_of_cell(token: &str) -> Option<Cell> {
    let (row, column) = letter_and_rest(token)?;
    let &[column] = column.as_bytes() else { return None };
    plain_cell([row.try_into().ok()?, column])
}

/// The tokens of one part of a puzzle, one by one.
pub(super) struct Tokens<'a, R> {
    lexer: &'a mut Lexer<R>,
    part: Part,
    /// A line that ended inside the part. If the part fails, that is likelier the cause than the
    /// line after it.
    short_line: Option<ReadError>,
}

impl<'a, R: Read> Tokens<'a, R> {
    pub fn new(lexer: &'a mut Lexer<R>, part: Part) -> Self {
        Self { lexer, part, short_line: None }
    }

    fn lay(&mut self, assembly: &mut Assembly) -> Result<(), ReadError> {
        let part = self.part;
        self.lexer.require(|| part.its_digit())?;
        let first = (self.digit()?, self.cell(true)?);
        assembly.occupy(first.1).map_err(|cause| self.lexer.error(cause))?;
        self.next(Part::its_digit)?;
        let second = (self.digit()?, self.cell(true)?);
        let placement = Placement::new(first, second).map_err(|cause| self.lexer.error(cause))?;
        assembly.occupy(second.1).map_err(|cause| self.lexer.error(cause))?;
        assembly.place(placement).map_err(|cause| self.lexer.error(cause))
    }

    fn next(&mut self, wanted: fn(Part) -> Phrase) -> Result<(), ReadError> {
        let part = self.part;
        if let Some(short) = self.lexer.require_on_line(|| wanted(part))? {
            self.short_line.get_or_insert(short);
        }
        Ok(())
    }

    /// The current token.
    pub fn digit(&mut self) -> Result<Digit, ReadError> {
        let Self { lexer, part, .. } = self;
        if let &[byte] = lexer.bytes()
            && let Some(digit) = plain_digit(byte)
        {
            return Ok(digit);
        }
        let token = lexer.token();
        let found = quoted(lexer.token());
        Err(if is_number(token) {
            lexer.error(phrase!("digit-out-of-range", found))
        } else if token.starts_with('?') {
            lexer.error(phrase!("draft-for-puzzle"))
        } else if looks_like_cell(token) && lexer.starts_line() {
            lexer.error(phrase!("domino-missing", part = *part, found))
        } else {
            lexer.unexpected(part.its_digit())
        })
    }

    /// The next token, which `goes_on` a line or may start one.
    pub fn cell(&mut self, goes_on: bool) -> Result<Cell, ReadError> {
        let part = self.part;
        if goes_on {
            self.next(Part::its_cell)?;
        } else {
            self.lexer.require(|| part.its_cell())?;
        }
        self.this_cell()
    }

    /// The current token.
    pub fn this_cell(&mut self) -> Result<Cell, ReadError> {
        let part = self.part;
        if let Some(cell) = any_spelling_of_cell(self.lexer.token()) {
            return Ok(cell);
        }
        let is_alone = self.lexer.starts_line() && !self.lexer.line_goes_on()?;
        let token = self.lexer.token();
        let found = quoted(token);
        Err(match part {
            _ if looks_like_cell(token) => {
                self.short_line = None;
                self.lexer.error(phrase!("off-the-board", found))
            }
            _ if token.starts_with('?') => self.lexer.error(phrase!("cell-left-open", part, found)),
            Part::Single { digit, count } if digit.get() == 1 && is_number(token) => {
                self.lexer.error(match is_alone {
                    true => phrase!("singles-missing", found),
                    false => phrase!("domino-extra", part, found, count),
                })
            }
            _ => self.lexer.unexpected(part.its_cell()),
        })
    }
}
