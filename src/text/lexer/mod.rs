//! Text to tokens, through a window that slides over the input.
//!
//! It reads only when it must, so a puzzle's last token is handed out as soon as the separator
//! after it arrives.

mod errors;
mod json;
mod line;
mod window;

use std::io::Read;

use encoding_rs::{Decoder, UTF_8};

use super::chars::{is_binary, is_line_break, is_rule_mark, is_separator};
use super::diagnostic::{Place, ReadError};
use super::exact::Span;
use crate::words::{Phrase, phrase};

const READ_SIZE: usize = 64 * 1024;
/// The longest token, in bytes.
const LONGEST_TOKEN: usize = 1024;
/// The longest comment that is a token, which is room for any link that the page makes.
const LONGEST_LINK: usize = 1 << 16;

pub struct Lexer<R> {
    source: R,
    /// Room for one read.
    bytes: Box<[u8]>,
    /// It turns to UTF-16 at that byte-order mark. It is gone once the source has ended.
    decoder: Option<Decoder>,
    window: String,
    at: Position,
    /// The number of a line whose start has left the window, and how many characters of it have.
    lost: (u64, u64),
    /// Where looking ahead began. Until it ends, the window must not slide.
    looking_from: Option<usize>,
    /// Whether a read may be made to begin a new line.
    may_wait: bool,
    /// While no read is allowed at all, whether one has been asked for.
    lacks_text: Option<bool>,
    /// How many bytes have left the window.
    slid: u64,
    /// The last token before the latest read, for when the input turns out to end there.
    last_place: Option<Place>,
}

/// The current token, as offsets in the window.
#[derive(Clone, Copy, Default)]
struct Position {
    start: usize,
    end: usize,
    line: u64,
    line_start: usize,
    previous_token_line: u64,
    /// The line of the latest comment, or 0.
    comment_line: u64,
    /// How many lines so far had only a comment.
    comment_lines: u64,
}

/// Whether the byte is one that tokens are usually made of.
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'.'
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            bytes: vec![0; READ_SIZE].into(),
            decoder: Some(UTF_8.new_decoder()),
            window: String::new(),
            at: Position { line: 1, ..Position::default() },
            lost: (0, 0),
            looking_from: None,
            may_wait: true,
            lacks_text: None,
            slid: 0,
            last_place: None,
        }
    }

    pub fn token(&self) -> &str {
        &self.window[self.at.start..self.at.end]
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.window.as_bytes()[self.at.start..self.at.end]
    }

    /// The token's value if it is all digits, or `usize::MAX` if it is too large for that.
    pub fn number(&self) -> Option<usize> {
        self.bytes().iter().try_fold(0usize, |value, byte| {
            byte.is_ascii_digit()
                .then(|| value.saturating_mul(10).saturating_add(usize::from(byte - b'0')))
        })
    }

    /// Whether the token is a drawn line, such as `=====` under a title or `---+---` in a board.
    pub fn is_rule(&self) -> bool {
        self.bytes().len() >= 3 && self.token().chars().all(is_rule_mark)
    }

    pub fn first(&self) -> char {
        self.token().chars().next().unwrap_or_default()
    }

    /// How many bytes of text come before the token.
    pub fn offset(&self) -> u64 {
        self.slid + self.at.start as u64
    }

    /// Makes the token this long, within the line as far as it has been seen. What is cut off
    /// starts the next token.
    pub fn resize(&mut self, length: usize) {
        self.at.end = self.at.start + length;
    }

    /// Whether a comment stands between that line's start and the token's end, or touches it.
    pub fn has_comment_since(&self, line: u64) -> bool {
        self.at.comment_line >= line || self.window[self.at.end..].starts_with('#')
    }

    pub fn line(&self) -> u64 {
        self.at.line
    }

    /// The number that the line would have if the lines of comments were gone.
    pub fn line_without_comments(&self) -> u64 {
        self.at.line - self.at.comment_lines
    }

    pub fn starts_line(&self) -> bool {
        self.at.previous_token_line != self.at.line
    }

    /// Moves to the next token. Returns `false` at the end of the input.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        Ok(self.advance_plainly() || self.advance_by_characters(None)?)
    }

    /// Like [`advance`](Self::advance), but the first word of a comment, with its `#`, is a token if
    /// it `is_data`, as a link is.
    #[inline]
    pub fn advance_or_comment(&mut self, is_data: fn(&str) -> bool) -> Result<bool, ReadError> {
        Ok(self.advance_plainly() || self.advance_by_characters(Some(is_data))?)
    }

    #[inline]
    fn advance_plainly(&mut self) -> bool {
        let ahead = self.window.as_bytes().get(self.at.end + 1..).unwrap_or_default();
        let length = ahead.iter().take(LONGEST_TOKEN).take_while(|&&byte| is_plain(byte)).count();
        length > 0 && self.advance_over(length)
    }

    /// Moves to the next token, which must be there. `wanted` names it if it is not.
    #[inline]
    pub fn require(&mut self, wanted: impl FnOnce() -> Phrase) -> Result<(), ReadError> {
        if self.advance()? { Ok(()) } else { Err(self.ended_before(wanted())) }
    }

    /// The bytes in the window after the current token.
    #[inline]
    pub fn at_hand(&self) -> &[u8] {
        &self.window.as_bytes()[self.at.end..]
    }

    /// Moves to the last token of some lines at hand, which start after a line end of this length.
    #[inline]
    pub fn pass_lines(&mut self, line_end: usize, span: &Span) {
        let at = &mut self.at;
        at.end += line_end + span.length;
        at.start = at.end - span.last_token;
        at.line_start = at.end - span.last_line;
        at.line += span.lines as u64;
        at.previous_token_line = at.line - u64::from(at.start == at.line_start);
    }

    /// Moves to the plain bytes one past the current token, if they have a plain gap on each side.
    #[inline(always)]
    fn advance_over(&mut self, length: usize) -> bool {
        let start = self.at.end + 1;
        let Some(&[before @ (b' ' | b'\n'), .., b' ' | b'\n' | b'\r']) =
            self.window.as_bytes().get(self.at.end..=start + length)
        else {
            return false;
        };
        self.at.start = start;
        self.at.end = start + length;
        self.at.previous_token_line = self.at.line;
        if before == b'\n' {
            self.at.line += 1;
            self.at.line_start = start;
        }
        true
    }

    fn advance_by_characters(
        &mut self,
        is_data: Option<fn(&str) -> bool>,
    ) -> Result<bool, ReadError> {
        let mut last_token = (self.at.start != self.at.end).then_some(self.at);
        if last_token.is_some() {
            self.at.previous_token_line = self.at.line;
        }
        self.at.start = self.at.end;
        let mut in_comment = false;
        loop {
            let Some(c) = self.window[self.at.end..].chars().next() else {
                if let Some(last) = last_token.take() {
                    self.last_place = Some(self.place_of(last, ""));
                }
                if self.read_more()? {
                    continue;
                }
                return Ok(self.at.start != self.at.end && !self.is_fence());
            };
            let in_token = self.at.start != self.at.end;
            if !(in_comment || c == '#' || is_separator(c)) {
                self.at.end += c.len_utf8();
                self.check_token(c)?;
                self.extend_token();
            } else if in_token && !self.is_fence() {
                return Ok(true);
            } else {
                if c == '#' && !in_comment {
                    if let Some(is_data) = is_data.filter(|_| !in_token) {
                        last_token = None;
                        if self.take_comment(is_data)? {
                            return Ok(true);
                        }
                    }
                    self.at.comment_line = self.at.line;
                    self.at.comment_lines += u64::from(self.starts_line());
                }
                in_comment = (in_comment || c == '#') && !is_line_break(c);
                self.pass(c);
                if in_comment {
                    self.pass_while(|byte| matches!(byte, b' '..=b'~'));
                } else if c == ' ' {
                    self.pass_while(|byte| byte == b' ');
                }
            }
        }
    }

    /// Takes in the bytes at hand that need no check.
    #[inline]
    fn extend_token(&mut self) {
        let most = self.window.len().min(self.at.start + LONGEST_TOKEN);
        let ahead = &self.window.as_bytes()[self.at.end..most];
        self.at.end +=
            ahead.iter().take_while(|&&byte| is_plain(byte) || b"-[]()".contains(&byte)).count();
    }

    fn take_comment(&mut self, is_data: fn(&str) -> bool) -> Result<bool, ReadError> {
        let (length, is_whole) = self.length_until(0, LONGEST_LINK, char::is_whitespace)?;
        if !is_data(&self.window[self.at.start..][..length]) {
            return Ok(false);
        }
        self.resize(length);
        if is_whole { Ok(true) } else { Err(self.too_long("link", LONGEST_LINK)) }
    }

    /// Steps over the bytes in the window that `is_idle` takes, which must be ASCII and no line break.
    fn pass_while(&mut self, is_idle: impl Fn(u8) -> bool) {
        let ahead = &self.window.as_bytes()[self.at.end..];
        self.at.end += ahead.iter().position(|&byte| !is_idle(byte)).unwrap_or(ahead.len());
        self.at.start = self.at.end;
    }

    /// Steps over a character that is no part of a token.
    fn pass(&mut self, c: char) {
        let follows_return = self.window.as_bytes()[..self.at.end].last() == Some(&b'\r');
        self.at.end += c.len_utf8();
        self.at.start = self.at.end;
        if is_line_break(c) {
            self.at.line += u64::from(!(c == '\n' && follows_return));
            self.at.line_start = self.at.end;
        }
    }

    /// Whether the token opens or closes a block of code in Markdown.
    #[inline]
    fn is_fence(&self) -> bool {
        let is_mark = |byte: &u8| matches!(byte, b'`' | b'~');
        self.bytes().get(..3).is_some_and(|marks| marks.iter().all(is_mark))
            && !self
                .token()
                .trim_start_matches(['`', '~'])
                .starts_with(|c: char| !c.is_alphabetic())
    }

    #[inline]
    fn check_token(&mut self, last: char) -> Result<(), ReadError> {
        if is_binary(last) {
            Err(self.error(phrase!("not-text", code = format!("{:04X}", u32::from(last)))))
        } else if self.at.end - self.at.start > LONGEST_TOKEN {
            Err(self.too_long("token", LONGEST_TOKEN))
        } else {
            Ok(())
        }
    }
}
