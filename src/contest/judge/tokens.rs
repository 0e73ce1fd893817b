//! An output as tokens between white space.

use std::io::{self, BufReader, Bytes, Read};

use crate::words::{Phrase, Say, phrase};

/// The usual limit of ICPC judges, in bytes.
pub const OUTPUT_LIMIT: u64 = 8 << 20;
/// Twice what an answer needs. The limit grows for an input too large to be answered within it.
const ROOM_PER_ANSWER: u64 = 256;
/// No right token is near this, so there is no need to read on.
const LONGEST_TOKEN: usize = 40;

pub struct Token {
    /// The bytes are held in place, since an allocation for each token would take longer than solving does.
    bytes: [u8; LONGEST_TOKEN + 1],
    length: usize,
    line: u64,
}

impl Token {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub fn text(&self) -> String {
        let cut = if self.length > LONGEST_TOKEN { "…" } else { "" };
        String::from_utf8_lossy(self.bytes()).into_owned() + cut
    }
}

impl Say for Token {
    fn to_phrase(&self) -> Phrase {
        phrase!("judge-token", line = self.line, text = printable(&self.text()))
    }
}

/// The text with nothing that a terminal would obey or hide.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '\'' | '"' | '\\' => safe.push(c),
            _ => safe.extend(c.escape_debug()),
        }
    }
    safe
}

pub struct Tokens<R> {
    bytes: Bytes<BufReader<R>>,
    line: u64,
    read: u64,
    limit: u64,
    /// Once there is nothing more to read, this says whether that is because of the limit.
    ended: Option<io::Result<bool>>,
    is_blank: bool,
}

impl<R: Read> Tokens<R> {
    pub fn new(output: R) -> Self {
        let bytes = BufReader::new(output).bytes();
        Self { bytes, line: 1, read: 0, limit: OUTPUT_LIMIT, ended: None, is_blank: true }
    }

    pub fn make_room_for(&mut self, answers: u64) {
        self.limit = self.limit.max(answers * ROOM_PER_ANSWER);
    }

    pub fn next(&mut self) -> Option<Token> {
        let mut token = Token { bytes: [0; _], length: 0, line: self.line };
        while token.length <= LONGEST_TOKEN {
            match self.byte() {
                Some(b' ' | b'\t'..=b'\r') if token.length == 0 => token.line = self.line,
                Some(b' ' | b'\t'..=b'\r') | None => break,
                Some(byte) => {
                    token.bytes[token.length] = byte;
                    token.length += 1;
                }
            }
        }
        self.is_blank &= token.length == 0;
        (token.length > 0).then_some(token)
    }

    /// The next token, or the reason to give if there is none.
    pub fn require(&mut self, expected: impl FnOnce() -> Phrase) -> Result<Token, Phrase> {
        self.next().ok_or_else(|| match self.is_blank {
            true => phrase!("judge-empty"),
            false => phrase!("judge-ends", wanted = expected()),
        })
    }

    /// Reads the rest, as far as the limit. A read that failed earlier is reported now.
    pub fn ends_over_limit(mut self) -> io::Result<bool> {
        while self.byte().is_some() {}
        self.ended.unwrap_or(Ok(false))
    }

    #[inline]
    fn byte(&mut self) -> Option<u8> {
        if self.ended.is_some() {
            return None;
        }
        match self.bytes.next().transpose() {
            Ok(Some(byte)) if self.read < self.limit => {
                self.read += 1;
                self.line += u64::from(byte == b'\n');
                return Some(byte);
            }
            last => self.ended = Some(last.map(|byte| byte.is_some())),
        }
        None
    }
}
