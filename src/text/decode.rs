//! Bytes to text, a read at a time.
//!
//! It is the only decoder, for input, outputs and sources alike. encoding_rs_io cannot take its place:
//! that waits for three bytes, and `0` at a terminal is two.

use std::io::{self, Read};

use yore::code_pages::CP1251;

const READ_SIZE: usize = 64 * 1024;

type ByteOrder = fn([u8; 2]) -> u16;

pub struct Decoder<R> {
    source: R,
    bytes: Box<[u8]>,
    /// How many bytes at the start of `bytes` are read but not yet decoded.
    held: usize,
    utf16: Option<ByteOrder>,
    begun: bool,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let bytes = vec![0; READ_SIZE].into();
        Self { source, bytes, held: 0, utf16: None, begun: false, ended: false }
    }

    /// Reads once, and appends what can be decoded. Returns `false` if the source had ended before.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let read = loop {
            match self.source.read(&mut self.bytes[self.held..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.ended = read == 0;
        let bytes = &self.bytes[..self.held + read];
        if !self.begun {
            self.utf16 = utf16(bytes);
        }
        let start = text.len();
        let used = match self.utf16 {
            Some(order) => {
                let mut units: Vec<_> = bytes.as_chunks().0.iter().copied().map(order).collect();
                // The next read has the other half of a surrogate pair, or of a unit.
                units.pop_if(|last| (0xd800..0xdc00).contains(last));
                text.push_str(&String::from_utf16_lossy(&units));
                text.extend((self.ended && !bytes.is_empty()).then_some('\u{fffd}'));
                2 * units.len()
            }
            None => {
                // The next read may show UTF-16, or go on with a run outside ASCII.
                let whole = match bytes[self.held..].iter().rposition(u8::is_ascii) {
                    Some(last) if self.begun || bytes.len() > 1 => self.held + last + 1,
                    None if self.ended || bytes.len() == READ_SIZE => bytes.len(),
                    _ => 0,
                };
                decode_runs(&bytes[..whole], text);
                whole
            }
        };
        if !self.begun && text[start..].starts_with('\u{feff}') {
            text.remove(start);
        }
        self.begun |= used > 0;
        self.held = bytes.len() - used;
        self.bytes.copy_within(used..used + self.held, 0);
        Ok(true)
    }
}

/// A source in any encoding that the reader takes, read as UTF-8 with no byte-order mark.
pub struct Decoded<R> {
    decoder: Decoder<R>,
    text: String,
    /// How many bytes of `text` have been handed out.
    taken: usize,
}

impl<R: Read> Decoded<R> {
    /// It reads the source only when it has nothing left to hand out.
    pub fn new(source: R) -> Self {
        Self { decoder: Decoder::new(source), text: String::new(), taken: 0 }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.taken == self.text.len() {
            self.text.clear();
            self.taken = 0;
            if !self.decoder.read_into(&mut self.text)? {
                break;
            }
        }
        let read = (&self.text.as_bytes()[self.taken..]).read(buffer)?;
        self.taken += read;
        Ok(read)
    }
}

/// UTF-16 shows by its byte-order mark, or by the high byte of a Latin or Cyrillic first letter.
fn utf16(start: &[u8]) -> Option<ByteOrder> {
    match start {
        [0xff, 0xfe, ..] | [1..=0xff, 0 | 4, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0 | 4, 1..=0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Each run outside ASCII is UTF-8 if it can be, and Windows-1251 if not. Judging runs, not files,
/// needs no second pass, and gives the same text however the reads fall.
pub fn decode_runs(bytes: &[u8], text: &mut String) {
    if let Ok(utf8) = str::from_utf8(bytes) {
        return text.push_str(utf8);
    }
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        match str::from_utf8(run) {
            Ok(utf8) => text.push_str(utf8),
            Err(_) => text.push_str(&CP1251.decode(run)),
        }
    }
}
