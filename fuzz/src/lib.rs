//! What the targets share: reading, with the checks that hold for any input.

use std::io::Read;

use tilefold::input::{Diagnostic, Entry, ReadError, Reader};

/// An entry or the error that ended the reading, with the reader's line then.
pub type Found = (u64, Result<Entry, Diagnostic>);

/// Everything that the reader finds. Each message must be fit to show, and an error must be last.
pub fn drain(mut reader: Reader<impl Read>) -> Vec<Found> {
    let mut all: Vec<Found> = Vec::new();
    while let Some(entry) = reader.next() {
        let entry = entry.map_err(|error| match error {
            ReadError::Malformed(diagnostic) => diagnostic,
            other => panic!("a slice cannot fail: {other}"),
        });
        if let Err(diagnostic) | Ok(Entry::Note(diagnostic)) = &entry {
            check_diagnostic(diagnostic, reader.line());
        }
        if let Some((line, previous)) = all.last() {
            assert!(previous.is_ok(), "an entry came after an error");
            assert!(*line <= reader.line(), "the line went back");
        }
        all.push((reader.line(), entry));
    }
    all
}

/// The entries before the first error.
pub fn entries(reader: Reader<impl Read>) -> impl Iterator<Item = Entry> {
    drain(reader).into_iter().filter_map(|(_, entry)| entry.ok())
}

/// The entry of a text that must have one, and nothing else.
pub fn only_entry(text: &str) -> Entry {
    match &drain(Reader::new(text.as_bytes()))[..] {
        [(_, Ok(entry))] => entry.clone(),
        other => panic!("{text:?} was read as {other:?}"),
    }
}

/// A message is short, and has nothing that a terminal would obey.
pub fn check_message(message: &str) {
    assert!((1..2000).contains(&message.len()), "{message:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn check_diagnostic(diagnostic: &Diagnostic, entry_line: u64) {
    check_message(&tilefold::Language::ENGLISH.say(diagnostic.cause()));
    let Some(place) = diagnostic.place() else { return };
    assert!(place.line >= entry_line && place.column >= 1, "{diagnostic:?}");
    assert!(place.excerpt.chars().count() < 250, "{diagnostic:?}");
    assert!(!place.excerpt.contains(|c: char| c.is_control() && c != '\t'), "{diagnostic:?}");
    let underlined = place.excerpt.get(place.underline.clone());
    assert!(underlined.is_some_and(|text| !text.is_empty()), "{diagnostic:?}");
}
