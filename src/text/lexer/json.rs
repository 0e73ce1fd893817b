//! A JSON object in the stream of tokens.

use std::io::{self, Read};

use serde_json::Deserializer;

use super::{Lexer, Position};
use crate::text::json::Object;
use crate::text::{ReadError, is_quote, quoted};
use crate::words::{Phrase, phrase};

/// The longest object, in bytes.
const LONGEST_OBJECT: usize = 1 << 20;

impl<R: Read> Lexer<R> {
    /// Reads the JSON object that starts at the current token, on one line or many, and hands it to
    /// `read`. A cause from `read` becomes an error that points at the object's first line.
    pub fn read_object<T>(
        &mut self,
        read: impl FnOnce(&Object) -> Result<T, Phrase>,
    ) -> Result<T, ReadError> {
        let mut at_hand = Deserializer::from_str(&self.window[self.at.start..]).into_iter();
        let (object, length) = match (at_hand.next(), at_hand.byte_offset()) {
            (Some(Ok(object)), length @ ..=LONGEST_OBJECT) => (object, length),
            _ => self.await_object()?,
        };
        let value = read(&object).map_err(|cause| self.error_on_line(cause))?;
        self.move_to(self.at.start + length - 1);
        Ok(value)
    }

    /// The slower way, for an object that is not all in the window yet, or has a fault.
    fn await_object(&mut self) -> Result<(Object, usize), ReadError> {
        let mut ahead = Ahead { lexer: self, length: 0 }.take(LONGEST_OBJECT as u64);
        let mut repeated = None;
        let object = Object::read(&mut Deserializer::from_reader(&mut ahead), &mut repeated);
        match (object, ahead.into_inner().length) {
            (Ok(object), length) => Ok((object, length)),
            (Err(error), _) if error.is_io() => Err(io::Error::from(error).into()),
            (Err(_), LONGEST_OBJECT) => Err(self.too_long("object", LONGEST_OBJECT)),
            (Err(error), _) => Err(self.syntax_error(&error, repeated)),
        }
    }

    #[cold]
    fn syntax_error(&mut self, error: &serde_json::Error, repeated: Option<String>) -> ReadError {
        let text = &self.window[self.at.start..];
        let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        // The fault is at the last visible character up to there.
        let visible = text
            .char_indices()
            .take_while(|(at, _)| *at <= offset)
            .filter(|(_, c)| !c.is_whitespace());
        let (at, found) = visible.last().unwrap_or((0, '{'));
        let cause = match repeated {
            Some(key) => phrase!("json-key-twice", key = quoted(&key)),
            None if error.is_eof() => phrase!("json-invalid", cause = phrase!("json-cut-short")),
            None => unexpected_in_json(&text[..at], found),
        };
        self.move_to(self.at.start + at);
        self.error(cause)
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

/// Why JSON that starts with `before` cannot go on with `found`. serde_json gives its own reason
/// only as an English sentence, so this looks at the text instead.
fn unexpected_in_json(before: &str, found: char) -> Phrase {
    /// serde_json refuses to open one more bracket at this depth.
    const DEEPEST: usize = 127;
    let depth =
        before.matches(['[', '{']).count().saturating_sub(before.matches([']', '}']).count());
    let cause = match found {
        quote if is_quote(quote) && quote != '"' => return phrase!("json-quotes", quote),
        '[' | '{' if depth >= DEEPEST => phrase!("json-too-deep"),
        ']' | '}' if before.trim_end().ends_with(',') => phrase!("json-last-comma"),
        letter if letter.is_alphabetic() => phrase!("json-bare-word"),
        _ => phrase!("json-unexpected", found = quoted(&found.to_string())),
    };
    phrase!("json-invalid", cause)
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
