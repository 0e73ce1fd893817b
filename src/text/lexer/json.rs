//! A JSON object in the stream of tokens.

use std::io::{self, Read};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Lexer, Position};
use crate::text::ReadError;

/// The longest object, in bytes.
const LONGEST_OBJECT: u64 = 1 << 20;

impl<R: Read> Lexer<R> {
    /// Whether a JSON list of objects starts at the current token. The quote of the first key tells
    /// it from a list of cells in braces.
    pub fn starts_list_of_objects(&mut self) -> Result<bool, ReadError> {
        let mut seen = 0;
        for wanted in ['[', '{', '"'] {
            seen += self.length_until(seen, |c| !c.is_whitespace())?.0;
            if !self.window[self.at.start + seen..].starts_with(wanted) {
                return Ok(false);
            }
            seen += 1;
        }
        Ok(true)
    }

    /// Cuts the current token down to the bracket that it starts with.
    pub fn take_bracket(&mut self) {
        self.move_to(self.at.start);
    }

    /// Reads the JSON object that starts at the current token, on one line or many, and hands it to
    /// `read`. A cause from `read` becomes an error that points at the object's first line.
    pub fn read_object<T>(
        &mut self,
        read: impl FnOnce(&Map<String, Value>) -> Result<T, String>,
    ) -> Result<T, ReadError> {
        let mut ahead = Ahead { lexer: self, length: 0 }.take(LONGEST_OBJECT);
        let object = Map::deserialize(&mut serde_json::Deserializer::from_reader(&mut ahead));
        let (is_cut, length) = (ahead.limit() == 0, ahead.into_inner().length);
        let end = self.at.start + length;
        let object =
            match object {
                Ok(object) => object,
                Err(error) if error.is_io() => return Err(io::Error::from(error).into()),
                Err(_) if is_cut => return Err(self.error(format!(
                    "a JSON object may be up to {LONGEST_OBJECT} bytes long, and this one is longer"
                ))),
                Err(error) => return Err(self.syntax_error(&error)),
            };
        let value = read(&object).map_err(|cause| self.error_on_line(cause))?;
        self.move_to(end - 1);
        Ok(value)
    }

    #[cold]
    fn syntax_error(&mut self, error: &serde_json::Error) -> ReadError {
        let text = &self.window[self.at.start..];
        let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        // The fault is at the last visible character up to there.
        let visible = text
            .char_indices()
            .take_while(|(at, _)| *at <= offset)
            .filter(|(_, c)| !c.is_whitespace());
        self.move_to(self.at.start + visible.last().map_or(0, |(at, _)| at));
        let message = error.to_string();
        self.error(format!(
            "this is not valid JSON: {}",
            message.split(" at line ").next().unwrap_or_default()
        ))
    }

    /// Makes the character at `offset`, which is not before the current token, the current token.
    fn move_to(&mut self, offset: usize) {
        let line = self.at.line;
        self.at.end = self.at.start;
        for c in self.window[self.at.start..offset].to_owned().chars() {
            self.pass(c);
        }
        let length = self.window[offset..].chars().next().map_or(0, char::len_utf8);
        self.at = Position { end: offset + length, previous_token_line: line, ..self.at };
    }
}

/// The text from the current token on, which stays the current token.
struct Ahead<'a, R> {
    lexer: &'a mut Lexer<R>,
    /// How much has been read.
    length: usize,
}

impl<R: Read> Read for Ahead<'_, R> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let lexer = &mut *self.lexer;
        while lexer.at.start + self.length == lexer.window.len() && lexer.read_more()? {}
        let read = (&lexer.window.as_bytes()[lexer.at.start + self.length..]).read(buffer)?;
        self.length += read;
        Ok(read)
    }
}
