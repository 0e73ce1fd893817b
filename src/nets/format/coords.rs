//! A shape as coordinates in brackets: `[[0,0],[0,1]]`, or `(0, 0) (0, 1)` with none round it all.

use std::fmt;
use std::io::Read;

use super::cells::Cells;
use crate::nets::Shape;
use crate::text::{Lexer, ReadError, bracket, closing, is_closing, quoted, unexpected};
use crate::words::{Phrase, phrase};

impl fmt::Display for Shape {
    /// The cells as a JSON list, on one line. [`str::parse`] reads it back, if it has a cell.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::with_capacity(self.cells().len() * (2 * self.dimension() + 2) + 2);
        super::json::write_vectors(&mut text, self.cells());
        f.write_str(str::from_utf8(&text).expect("it is ASCII"))
    }
}

/// Reads from the lexer's current token to the bracket that closes the shape; or, if none opens it, to
/// the line's end. Only `in_list` may the shape end in the middle of a token.
pub fn read(lexer: &mut Lexer<impl Read>, in_list: bool) -> Result<Cells, ReadError> {
    let mut brackets = Brackets::default();
    loop {
        let rest =
            brackets.take(lexer.token()).map(str::len).map_err(|cause| lexer.error(cause))?;
        let used = lexer.bytes().len() - rest;
        if rest > 0 && !in_list {
            let found = quoted(&lexer.token()[used..]);
            return Err(lexer.error(unexpected(phrase!("want-shape-end"), found)));
        }
        match brackets.open.last() {
            Some(&wanted) => {
                brackets.separator = lexer.separator()?;
                lexer.require(|| phrase!("want-coordinates-end", bracket = bracket(wanted)))?
            }
            None if brackets.is_enclosed() => {
                lexer.resize(used);
                return Ok(brackets.cells);
            }
            None if lexer.line_goes_on()? => lexer.require(|| phrase!("want-cell"))?,
            None => return Ok(brackets.cells),
        }
    }
}

#[derive(Default)]
struct Brackets {
    /// The closing bracket of each that is open.
    open: Vec<char>,
    /// How many stand round a coordinate: 2, or 1 if none encloses the list.
    depth: Option<usize>,
    cells: Cells,
    /// What stands before the current token.
    separator: char,
}

impl Brackets {
    fn is_enclosed(&self) -> bool {
        self.depth == Some(2)
    }

    /// Returns what is left of the token after the shape's end.
    fn take<'a>(&mut self, mut token: &'a str) -> Result<&'a str, Phrase> {
        while let Some(first) = token.chars().next()
            && !(self.open.is_empty() && self.is_enclosed())
        {
            let mut length = 1;
            if let Some(closing) = closing(first) {
                self.open(closing)?;
            } else if is_closing(first) {
                self.close(first)?;
            } else {
                length =
                    token.find(|c| closing(c).is_some() || is_closing(c)).unwrap_or(token.len());
                self.coordinate(&token[..length])?;
            }
            token = &token[length..];
        }
        Ok(token)
    }

    fn open(&mut self, closing: char) -> Result<(), Phrase> {
        if self.open.len() == self.depth.unwrap_or(2) {
            return Err(phrase!("coordinates-too-deep"));
        }
        self.open.push(closing);
        Ok(())
    }

    fn close(&mut self, found: char) -> Result<(), Phrase> {
        let closes_cell = self.open.len() == self.depth.unwrap_or(self.open.len());
        match self.open.pop() {
            None => Err(phrase!("closes-nothing", bracket = bracket(found))),
            Some(wanted) if wanted != found => Err(unexpected(bracket(wanted), bracket(found))),
            Some(_) if closes_cell => self.cells.end_cell(),
            Some(_) => Ok(()),
        }
    }

    fn coordinate(&mut self, text: &str) -> Result<(), Phrase> {
        if self.open.len() != *self.depth.get_or_insert(self.open.len()) {
            return Err(unexpected(phrase!("want-cell-in-brackets"), quoted(text)));
        }
        self.cells.push(self.separator, text)
    }
}
