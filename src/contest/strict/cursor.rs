//! Reading one byte at a time, with nothing skipped.

use std::io::{BufReader, Bytes, Read};

use super::{Error, Place};

pub struct Cursor<R> {
    bytes: Bytes<BufReader<R>>,
    ahead: Option<u8>,
    place: Place,
}

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Result<Self, Error> {
        let mut bytes = BufReader::new(source).bytes();
        let ahead = bytes.next().transpose()?;
        Ok(Self { bytes, ahead, place: Place { line: 1, column: 1 } })
    }

    /// Where the next byte is.
    pub fn place(&self) -> Place {
        self.place
    }

    pub fn ahead(&self) -> Option<u8> {
        self.ahead
    }

    /// Takes the next byte, which must be one of `allowed`, and returns its index there.
    pub fn one_of(&mut self, allowed: &[u8], expected: &str) -> Result<usize, Error> {
        let index = allowed.iter().position(|&byte| Some(byte) == self.ahead);
        let index = index.ok_or_else(|| self.unexpected(expected))?;
        self.place = match self.ahead {
            Some(b'\n') => Place { line: self.place.line + 1, column: 1 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        self.ahead = self.bytes.next().transpose()?;
        Ok(index)
    }

    /// A whole number with no sign and no leading zero.
    pub fn number(&mut self, expected: &str) -> Result<usize, Error> {
        const DIGITS: &[u8] = b"0123456789";
        let start = self.place;
        let mut number = self.one_of(DIGITS, expected)?;
        while self.ahead.is_some_and(|byte| byte.is_ascii_digit()) {
            if !(1..100_000).contains(&number) {
                let found = if number == 0 { "a leading zero" } else { "a far larger number" };
                return Err(start.violation(format!("expected {expected}, found {found}")));
            }
            number = 10 * number + self.one_of(DIGITS, expected)?;
        }
        Ok(number)
    }

    pub fn space(&mut self) -> Result<(), Error> {
        self.one_of(b" ", "a space").map(drop)
    }

    pub fn line_feed(&mut self) -> Result<(), Error> {
        self.one_of(b"\n", "a line feed").map(drop)
    }

    pub fn end(&self, after: &str) -> Result<(), Error> {
        match self.ahead {
            Some(_) => Err(self.unexpected(&format!("the end of the file after {after}"))),
            None => Ok(()),
        }
    }

    fn unexpected(&self, expected: &str) -> Error {
        let is_start = (self.place.line, self.place.column) == (1, 1);
        let found = match self.ahead {
            None if is_start => "an empty file",
            None => "the end of the file",
            Some(b'\n') if self.place.column == 1 => "an empty line",
            Some(b'\n') => "the end of the line",
            Some(b'\r') => "a carriage return, as in Windows line ends",
            Some(b' ') => "a space",
            Some(b'\t') => "a tab",
            Some(0xef | 0xfe | 0xff) if is_start => "what looks like a byte-order mark",
            Some(byte @ b'!'..=b'~') => &format!("`{}`", char::from(byte)),
            Some(byte) => &format!("the byte 0x{byte:02x}, which is not printable ASCII"),
        };
        self.place.violation(format!("expected {expected}, found {found}"))
    }
}
