//! Looking along the line of the lexer's current token.

use std::io::Read;

use super::Lexer;
use crate::text::chars::{closing, is_dash, is_line_break, is_rule_mark, is_separator, tokens};
use crate::text::{Place, ReadError};

/// How many bytes of a line are looked at to tell what kind of line it is.
const LONGEST_LINE: usize = 4096;

fn ends_text(c: char) -> bool {
    c == '#' || is_line_break(c)
}

fn is_past_gap(c: char) -> bool {
    is_line_break(c) || !is_separator(c)
}

/// Brackets that open one after another.
pub struct Opening {
    /// Counted up to 3.
    pub depth: usize,
    pub innermost: char,
    /// What follows them.
    pub next: char,
}

impl Opening {
    /// Whether the innermost is that of a JSON object, and not of numbers in braces.
    pub fn is_object(&self) -> bool {
        self.innermost == '{' && !(self.next.is_numeric() || is_dash(self.next) || self.next == '+')
    }
}

impl<R: Read> Lexer<R> {
    /// The text from the current token to a comment or the line's end; of a long line, its start.
    #[inline]
    pub fn rest_of_line(&mut self) -> Result<&str, ReadError> {
        // Nearly every line is short and ASCII, and then its bytes tell where it ends.
        let mut bytes = self.window.as_bytes()[self.at.start..].iter().take(LONGEST_LINE);
        let could_end = |&byte: &u8| matches!(byte, b'\n' | b'\r' | b'#' | 0x80..);
        let length = match bytes.position(could_end) {
            Some(length) if self.window.as_bytes()[self.at.start + length].is_ascii() => length,
            _ => self.length_until(0, LONGEST_LINE, ends_text)?.0,
        };
        Ok(&self.window[self.at.start..][..length])
    }

    /// Like [`rest_of_line`](Self::rest_of_line), past any `#`.
    pub fn rest_of_line_with_comment(&mut self) -> Result<&str, ReadError> {
        let (length, _) = self.length_until(0, LONGEST_LINE, is_line_break)?;
        Ok(&self.window[self.at.start..][..length])
    }

    /// Like [`rest_of_line`](Self::rest_of_line), with as much before the token as an excerpt has.
    pub fn whole_line(&mut self) -> Result<&str, ReadError> {
        let length = self.rest_of_line()?.len();
        let before = self.window[self.at.line_start..self.at.start].chars().rev();
        let before: usize = before.take(Place::CONTEXT).map(char::len_utf8).sum();
        Ok(&self.window[self.at.start - before..][..before + length])
    }

    /// Makes the rest of the line the current token, without its comment.
    pub fn take_line(&mut self) -> Result<(), ReadError> {
        let (length, is_whole) = self.length_until(0, LONGEST_LINE, ends_text)?;
        self.resize(self.window[self.at.start..][..length].trim_end_matches(is_separator).len());
        if is_whole { Ok(()) } else { Err(self.too_long("line", LONGEST_LINE)) }
    }

    /// Makes so many bytes of the line the current token, unless they are only the start of a long one.
    pub fn take_text(&mut self, length: usize) -> Result<(), ReadError> {
        self.resize(length);
        let rest = self.length_until(length, LONGEST_LINE.saturating_sub(length), ends_text)?;
        if rest.1 { Ok(()) } else { Err(self.too_long("line", LONGEST_LINE)) }
    }

    /// Makes a rule the current token, if one starts here. It may be in short pieces, as `|-|-|` is.
    pub fn take_rule(&mut self) -> Result<bool, ReadError> {
        let line = self.rest_of_line()?;
        let is_all_marks = !line.is_empty() && tokens(line).flat_map(str::chars).all(is_rule_mark);
        if is_all_marks {
            self.take_line()?;
        }
        Ok(is_all_marks || self.is_rule())
    }

    /// The comma, semicolon or bar that follows the current token on its line, or else a space.
    pub fn separator(&mut self) -> Result<char, ReadError> {
        if let [b',', ..] = self.at_hand() {
            return Ok(',');
        }
        Ok(self.gap()?.chars().find(|c| [',', ';', '|'].contains(c)).unwrap_or(' '))
    }

    /// Whether a comment is the next thing on the line.
    pub fn has_remark(&mut self) -> Result<bool, ReadError> {
        let (gap, _) = self.length_until(self.bytes().len(), LONGEST_LINE, is_past_gap)?;
        Ok(self.window[self.at.end + gap..].starts_with('#'))
    }

    /// The separators after the current token, up to the next one or the line's end.
    pub fn gap(&mut self) -> Result<&str, ReadError> {
        match self.length_until(self.bytes().len(), LONGEST_LINE, is_past_gap)? {
            (length, true) => Ok(&self.window[self.at.end..][..length]),
            (_, false) => Err(self.too_long("gap", LONGEST_LINE)),
        }
    }

    /// Whether another token follows the current one on its line.
    pub fn line_goes_on(&mut self) -> Result<bool, ReadError> {
        let gap = self.gap()?.len();
        Ok(self.window[self.at.end + gap..].starts_with(|c| !ends_text(c)))
    }

    /// The brackets that the current token starts with, and any after more space or comments.
    pub fn opening(&mut self) -> Result<Opening, ReadError> {
        let mut opening = Opening { depth: 0, innermost: ' ', next: ' ' };
        let mut in_comment = false;
        self.length_until(0, LONGEST_LINE, |c| {
            in_comment = (in_comment || c == '#') && !is_line_break(c);
            if in_comment || c.is_whitespace() {
                return false;
            } else if closing(c).is_none() || opening.depth == 3 {
                opening.next = c;
                return true;
            }
            opening.depth += 1;
            opening.innermost = c;
            false
        })?;
        Ok(opening)
    }

    /// The length of the text from `skipped` bytes into the current token up to a character that
    /// `stops` it, or to the end of the input. With `false`, that was more than `most` bytes off.
    pub(super) fn length_until(
        &mut self,
        skipped: usize,
        most: usize,
        mut stops: impl FnMut(char) -> bool,
    ) -> Result<(usize, bool), ReadError> {
        let mut length = 0;
        loop {
            for c in self.window[self.at.start + skipped + length..].chars() {
                if stops(c) {
                    return Ok((length, true));
                } else if length >= most {
                    return Ok((length, false));
                }
                length += c.len_utf8();
            }
            if !self.read_more()? {
                return Ok((length, true));
            }
        }
    }
}
