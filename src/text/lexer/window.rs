//! Reading more into the window, and looking ahead in it.

use std::io::{self, Read};

use super::{Lexer, Position};
use crate::text::chars::is_line_break;
use crate::text::{Place, ReadError};

/// How far the window may grow while looking ahead, in bytes.
const LONGEST_LOOK_AHEAD: usize = 1 << 20;

pub struct Bookmark(Position);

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

    /// Like [`look_ahead`](Self::look_ahead), but gives up where it would have to wait for a new line.
    pub fn look_without_waiting<T>(
        &mut self,
        look: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Option<T> {
        self.may_wait = false;
        let seen = self.look_ahead(look);
        self.may_wait = true;
        seen.ok()
    }

    /// Forbids reads until [`allow_reads`](Self::allow_reads), which needs the bookmark.
    pub fn forbid_reads(&mut self) -> Bookmark {
        self.lacks_text = Some(false);
        self.looking_from = Some(self.at.start);
        Bookmark(self.at)
    }

    /// Tells whether the text at hand was enough. If not, it goes back to the bookmark.
    pub fn allow_reads(&mut self, Bookmark(at): Bookmark) -> bool {
        self.looking_from = None;
        let was_enough = self.lacks_text.take() != Some(true);
        if !was_enough {
            self.at = at;
        }
        was_enough
    }

    /// Whether `read` finds no fault in the text from here. The lexer stays where it is.
    pub fn can_read<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Result<bool, ReadError> {
        match self.look_ahead(read) {
            Err(ReadError::Malformed(_)) => Ok(false),
            other => other.map(|_| true),
        }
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
        let from = self.looking_from;
        self.looking_from.get_or_insert(at.start);
        let is_kept = read(self);
        self.looking_from = from;
        if !matches!(is_kept, Ok(true)) {
            self.at = at;
        }
        is_kept
    }

    pub(super) fn read_more(&mut self) -> io::Result<bool> {
        if self.decoder.is_some() {
            self.check_may_read()?;
        }
        match self.looking_from {
            None => self.slide(),
            Some(from) if self.window.len() - from > LONGEST_LOOK_AHEAD => return Ok(false),
            Some(_) => {}
        }
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let read = loop {
            match self.source.read(&mut self.bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.window.reserve(decoder.max_utf8_buffer_length(read).expect("a read is short"));
        // With that much room, it takes every byte.
        let _ = decoder.decode_to_string(&self.bytes[..read], &mut self.window, read == 0);
        self.decoder.take_if(|_| read == 0);
        Ok(true)
    }

    fn check_may_read(&mut self) -> io::Result<()> {
        if self.may_wait || !self.window.ends_with(is_line_break) {
            let Some(lacks_text) = &mut self.lacks_text else { return Ok(()) };
            *lacks_text = true;
        }
        Err(io::ErrorKind::WouldBlock.into())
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
