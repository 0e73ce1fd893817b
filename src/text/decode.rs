//! Bytes to text, a read at a time.
//!
//! encoding_rs_io cannot do the reading: it waits for three bytes, and `0` at a terminal is two.

use std::io::{self, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1251};

const READ_SIZE: usize = 64 * 1024;

pub struct Decoder<R> {
    source: R,
    bytes: Box<[u8]>,
    /// How many bytes at the start of `bytes` are read but not yet decoded.
    held: usize,
    utf16: Option<encoding_rs::Decoder>,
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
        let used = match &mut self.utf16 {
            Some(decoder) => {
                text.reserve(2 * bytes.len() + 8);
                decoder.decode_to_string(bytes, text, self.ended).1
            }
            None => {
                // The next read may show UTF-16, or go on with a run outside ASCII.
                let whole = match bytes[self.held..].iter().rposition(u8::is_ascii) {
                    Some(last) if self.begun || bytes.len() > 1 => self.held + last + 1,
                    None if self.ended || bytes.len() == READ_SIZE => bytes.len(),
                    _ => 0,
                };
                let unmarked = bytes[..whole].strip_prefix(b"\xef\xbb\xbf").filter(|_| !self.begun);
                decode_runs(unmarked.unwrap_or(&bytes[..whole]), text);
                whole
            }
        };
        self.begun |= used > 0;
        self.held = bytes.len() - used;
        self.bytes.copy_within(used..used + self.held, 0);
        Ok(true)
    }
}

/// UTF-16 shows by its byte-order mark, or by the high byte of a Latin or Cyrillic first letter.
fn utf16(start: &[u8]) -> Option<encoding_rs::Decoder> {
    match start {
        [0xff, 0xfe, ..] | [1..=0xff, 0 | 4, ..] => Some(UTF_16LE.new_decoder_with_bom_removal()),
        [0xfe, 0xff, ..] | [0 | 4, 1..=0xff, ..] => Some(UTF_16BE.new_decoder_with_bom_removal()),
        _ => None,
    }
}

/// Each run outside ASCII is UTF-8 if it can be, and Windows-1251 if not. Judging runs, not files,
/// needs no second pass, and gives the same text however the reads fall.
fn decode_runs(bytes: &[u8], text: &mut String) {
    if let Ok(utf8) = str::from_utf8(bytes) {
        return text.push_str(utf8);
    }
    for run in bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        match str::from_utf8(run) {
            Ok(utf8) => text.push_str(utf8),
            Err(_) => text.push_str(&WINDOWS_1251.decode_without_bom_handling(run).0),
        }
    }
}
