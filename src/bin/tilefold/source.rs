//! A file to read, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::language::{Phrase, Say, phrase, printable};
use crate::output::console::Stop;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Safe to print.
pub fn name(path: &Path) -> Phrase {
    if is_standard_input(path) {
        phrase!("standard-input")
    } else {
        Phrase::Text(printable(&path.to_string_lossy()))
    }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>, Stop> {
    Ok(match is_standard_input(path) {
        true => Box::new(io::stdin().lock()),
        false => Box::new(File::open(path).map_err(|error| unreadable(path, error))?),
    })
}

pub fn unreadable(path: &Path, error: impl Say) -> Stop {
    Stop::error(phrase!("cannot-read", file = name(path), error))
}
