//! A file to read, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use tilefold::input::ReadError;

use crate::language::{Phrase, Say, phrase, printable};
use crate::output::console::{Message, Stop};

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The name of a file in a message, safe to print.
pub fn name(path: &Path) -> Phrase {
    if is_standard_input(path) {
        phrase!("standard-input")
    } else {
        Phrase::Text(printable(&path.to_string_lossy()))
    }
}

pub struct Opened {
    bytes: Box<dyn Read + Send>,
    pub is_terminal: bool,
}

impl Opened {
    /// The bytes as UTF-8 with no byte-order mark. A mark of UTF-16 is obeyed.
    pub fn decoded(self) -> impl Read {
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(self)
    }
}

impl Read for Opened {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

pub fn open(path: &Path) -> Result<Opened, Stop> {
    if is_standard_input(path) {
        let input = io::stdin();
        return Ok(Opened { is_terminal: input.is_terminal(), bytes: Box::new(input) });
    }
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    Ok(Opened { is_terminal: file.is_terminal(), bytes: Box::new(file) })
}

/// The error of a reader, with the file's name and the place in it.
pub fn misread(path: &Path, error: ReadError) -> Stop {
    match error {
        ReadError::Malformed(cause) => Stop::Error(Message::error_in(&name(path), &cause)),
        error => unreadable(path, error),
    }
}

pub fn unreadable(path: &Path, error: impl Say) -> Stop {
    Stop::error(phrase!("cannot-read", file = name(path), error))
}
