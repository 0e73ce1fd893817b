//! Messages that point at the lexer's current token.

use std::io::Read;

use super::{Lexer, Position};
use crate::text::chars::{is_line_break, quoted};
use crate::text::{Diagnostic, Place, ReadError, unexpected};
use crate::words::{Phrase, Say, phrase};

impl<R: Read> Lexer<R> {
    pub(super) fn characters_before(&self, offset: usize, at: Position) -> u64 {
        let lost = if self.lost.0 == at.line { self.lost.1 } else { 0 };
        lost + self.window[at.line_start..offset].chars().count() as u64
    }

    pub(super) fn place_of(&self, at: Position, after: &str) -> Place {
        let parts = [&self.window[at.line_start..at.start], &self.window[at.start..at.end], after];
        Place::new(at.line, self.characters_before(at.start, at) + 1, parts)
    }

    /// A message about the current token.
    #[cold]
    pub fn note(&mut self, message: Phrase) -> Diagnostic {
        // Reading on is only to show the line, so a failure there is not the thing to report.
        while !self.has_context() && self.read_more().unwrap_or(false) {}
        let after = self.window[self.at.end..].split(is_line_break).next().unwrap_or_default();
        Diagnostic::new(message, Some(self.place_of(self.at, after)))
    }

    /// Whether the window has all that an excerpt shows after the token.
    fn has_context(&self) -> bool {
        let mut after = self.window[self.at.end..].chars().enumerate();
        after.any(|(count, c)| is_line_break(c) || count >= Place::CONTEXT)
    }

    #[cold]
    pub fn error(&mut self, message: impl Say) -> ReadError {
        ReadError::Malformed(self.note(message.to_phrase()))
    }

    /// An error that underlines the rest of the line.
    #[cold]
    pub fn error_on_line(&mut self, message: Phrase) -> ReadError {
        let _ = self.take_line();
        self.error(message)
    }

    #[cold]
    pub fn unexpected(&mut self, wanted: Phrase) -> ReadError {
        self.error(unexpected(wanted, quoted(self.token())))
    }

    #[cold]
    pub(super) fn too_long(&mut self, what: &str, most: usize) -> ReadError {
        self.error(phrase!("too-long", what, most))
    }

    /// Moves on to a token that belongs with the current one. If a line of several tokens ends
    /// between them, it returns the error that says so, to be reported if that token turns out wrong.
    #[inline]
    pub fn require_on_line(
        &mut self,
        wanted: impl Fn() -> Phrase,
    ) -> Result<Option<ReadError>, ReadError> {
        let last = self.at;
        let slid = self.slid;
        let was_first = self.starts_line();
        self.require(&wanted)?;
        Ok((self.starts_line() && !was_first).then(|| {
            let place = if self.slid == slid {
                Some(self.place_of(last, ""))
            } else {
                self.last_place.clone()
            };
            let cause = phrase!("line-ends-before", wanted = wanted());
            ReadError::Malformed(Diagnostic::new(cause, place))
        }))
    }

    #[cold]
    pub fn ended_before(&mut self, wanted: Phrase) -> ReadError {
        ReadError::Malformed(Diagnostic::new(
            phrase!("input-ends-before", wanted),
            self.last_place.take(),
        ))
    }
}
