//! Reading more into the window, and looking ahead in it.

use std::io::{self, Read};

use super::Lexer;
use crate::text::{Place, ReadError};

/// How far the window may grow while looking ahead, in bytes.
const LONGEST_LOOK_AHEAD: usize = 1 << 20;

impl<R: Read> Lexer<R> {
    /// Runs `look`, then goes back to the current token. Very far ahead, the input seems to end.
    pub fn look_ahead<T>(
        &mut self,
        look: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        let mut seen = None;
        self.attempt(|lexer| {
            seen = Some(look(lexer)?);
            Ok(false)
        })?;
        Ok(seen.expect("it has looked"))
    }

    /// Like [`look_ahead`](Self::look_ahead), but stays where `read` gets to if it returns `true`.
    pub fn attempt(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<bool, ReadError>,
    ) -> Result<bool, ReadError> {
        // Every read may come while looking ahead, and then nothing else would slide the window.
        if self.looking_from.is_none() && self.at.start > LONGEST_LOOK_AHEAD {
            self.slide();
        }
        let at = self.at;
        let comment_line = self.comment_line;
        let from = self.looking_from;
        self.looking_from.get_or_insert(at.start);
        let is_kept = read(self);
        self.looking_from = from;
        if !matches!(is_kept, Ok(true)) {
            self.at = at;
            self.comment_line = comment_line;
        }
        is_kept
    }

    pub(super) fn read_more(&mut self) -> io::Result<bool> {
        match self.looking_from {
            None => self.slide(),
            Some(from) if self.window.len() - from > LONGEST_LOOK_AHEAD => return Ok(false),
            Some(_) => {}
        }
        self.decoder.read_into(&mut self.window)
    }

    /// Drops all before the context of the current token.
    fn slide(&mut self) {
        let kept = self.window[..self.at.start].char_indices().nth_back(Place::CONTEXT);
        let cut = kept.map_or(0, |(cut, _)| cut);
        if self.at.line_start < cut {
            self.lost = (self.at.line, self.characters_before(cut, self.at));
        }
        self.window.drain(..cut);
        self.slid += cut as u64;
        self.at.start -= cut;
        self.at.end -= cut;
        self.at.line_start = self.at.line_start.saturating_sub(cut);
    }
}
