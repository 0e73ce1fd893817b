//! The reader, on text as people save it and on text that is no puzzle at all.

mod accepted;
mod drafts;
mod dressed;
mod encodings;
mod exact;
mod notation;
mod other_tools;
mod refused;
mod rules;
mod streaming;
mod verdicts;

use std::io::Read;

use tilefold::input::{Diagnostic, Entry, ReadError, Reader};

use crate::common::trickle::Trickle;
use crate::common::ukrainian::{assert_no_english, in_ukrainian};

const PUZZLES: &str = include_str!("../../../examples/sudominoku.in");
const SHAPES: &str = include_str!("../../../examples/hypercube.in");
const SINGLES: &str = "0\nA1 A4 C5 C7 E2 E5 G4 G9 I6\n";
const COORDS: &str =
    "[[0, 0], (0, -1)]\n(1,2,3) (1,2,4)\n{\"cells\":[[7]],\"copies\":[[[0]]],\"lattice\":[[1]]}\n";
const BOARD: &str = "1..2.....\n.........\n....3.4..\n.........\n.5..6....\n.........\n...7....8\n.........\n.....9...\n";

fn drain(reader: Reader<impl Read>) -> Vec<Result<Entry, Diagnostic>> {
    let diagnostic = |error| match error {
        ReadError::Malformed(diagnostic) => diagnostic,
        other => panic!("{other}"),
    };
    reader.map(|entry| entry.map_err(diagnostic)).collect()
}

/// Everything in the bytes, which must not depend on how the reads fall.
fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Entry, Diagnostic>> {
    let bytes = bytes.as_ref();
    let whole = drain(Reader::new(bytes));
    for size in [1, 3] {
        assert_eq!(drain(Reader::new(Trickle { bytes, size })), whole, "{size} bytes a read");
    }
    whole
}

fn data(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    read(bytes)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| !matches!(entry, Entry::Note(_)))
        .collect()
}

fn notes(text: &str) -> Vec<String> {
    let note =
        |entry| if let Ok(Entry::Note(note)) = entry { Some(note.to_string()) } else { None };
    read(text).into_iter().filter_map(note).collect()
}

fn error(text: impl AsRef<[u8]>) -> Diagnostic {
    let error = read(text).pop().unwrap().unwrap_err();
    assert_no_english(&in_ukrainian(&error));
    error
}

/// The text gives an error with this cause, and no entry before it.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let mut found = read(text);
    found.retain(|entry| !matches!(entry, Ok(Entry::Note(_))));
    assert!(matches!(&found[..], [Err(_)]), "{text}\n{found:?}");
    assert!(error(text).to_string().contains(cause), "{text}\n{}", error(text));
}

fn cyrillic(text: &str) -> String {
    text.chars()
        .map(|c| "ABCEHIx".find(c).map_or(c, |index| "АВСЕНІх".chars().nth(index).unwrap()))
        .collect()
}

/// UTF-8 with a byte-order mark and without, and UTF-16 with one.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| marked.encode_utf16().flat_map(order).collect());
    [text.into(), marked.into_bytes()].into_iter().chain(utf16).collect()
}
