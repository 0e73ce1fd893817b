//! A pasted text or an opened file, through the one reader.

use serde::Serialize;

use super::shape::check_size;
use crate::input::{Entry, ReadError, Reader};
use crate::nets::Shape;
use crate::nets::json::cells;
use crate::words::{Phrase, Say};

/// Nobody picks from a longer list.
const MOST_ENTRIES: usize = 500;
const MOST_NOTES: usize = 3;

/// As with the command, the entries before an error are kept.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Opened {
    entries: Vec<OpenedEntry>,
    has_more: bool,
    notes: Vec<Phrase>,
    error: Option<ReadFailure>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum OpenedEntry {
    Puzzle { line: usize, puzzle: String },
    Draft { line: usize, pieces: Option<Vec<String>>, refusal: Option<Phrase> },
    Shape { line: usize, cells: Option<Vec<Vec<i32>>>, refusal: Option<Phrase> },
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct ReadFailure {
    message: Phrase,
    /// The text before the fault, the fault, and the text after it.
    excerpt: Option<[String; 3]>,
}

impl Opened {
    pub fn new(bytes: &[u8]) -> Self {
        let mut opened = Self::default();
        let mut reader = Reader::new(bytes).drafts();
        while opened.entries.len() <= MOST_ENTRIES
            && let Some(entry) = reader.next()
        {
            let line = reader.line() as usize;
            let of_shape = |shape: &Shape| {
                let refusal = check_size(shape).err();
                OpenedEntry::Shape { line, cells: refusal.is_none().then(|| cells(shape)), refusal }
            };
            match entry {
                Ok(Entry::Puzzle(puzzle)) => {
                    opened.entries.push(OpenedEntry::Puzzle { line, puzzle: puzzle.to_line() })
                }
                Ok(Entry::Draft(draft)) => {
                    let pieces = draft.to_pieces();
                    let fault = pieces.is_none().then(|| draft.fault()).flatten();
                    let refusal = fault.map(|fault| fault.to_phrase());
                    opened.entries.push(OpenedEntry::Draft { line, pieces, refusal })
                }
                Ok(Entry::Shape(shape)) => opened.entries.push(of_shape(&shape)),
                Ok(Entry::Certificate(tiled)) => opened.entries.push(of_shape(tiled.shape())),
                Ok(Entry::Note(_)) if opened.notes.len() == MOST_NOTES => {}
                Ok(Entry::Note(note)) => opened.notes.push(note.to_phrase()),
                Err(error) => opened.error = Some(ReadFailure::new(&error)),
            }
        }
        opened.has_more = opened.entries.len() > MOST_ENTRIES;
        opened.entries.truncate(MOST_ENTRIES);
        opened
    }
}

impl ReadFailure {
    fn new(error: &ReadError) -> Self {
        let place = if let ReadError::Malformed(cause) = error { cause.place() } else { None };
        let excerpt = place.map(|place| {
            let text = &place.excerpt;
            let marked = place.underline.clone();
            [&text[..marked.start], &text[marked.clone()], &text[marked.end..]].map(str::to_owned)
        });
        Self { message: error.to_phrase(), excerpt }
    }
}
