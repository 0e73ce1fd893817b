//! One puzzle or shape from a string.

use std::str::FromStr;

use super::{Entry, Problem, ReadError, Reader};
use crate::nets::Shape;
use crate::sudominoku::{Draft, Puzzle};
use crate::text::malformed;
use crate::words::phrase;

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads text that holds exactly one puzzle, as a [`Reader`] does. Titles are skipped with no note.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(reader(text, Problem::Sudominoku), "puzzle", |entry| match entry {
            Entry::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        })
    }
}

impl FromStr for Draft {
    type Err = ReadError;

    /// Reads text that holds exactly one draft or puzzle, as a [`Reader`] does. Titles are skipped with no note.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(reader(text, Problem::Sudominoku).drafts(), "puzzle", |entry| match entry {
            Entry::Draft(draft) => Some(draft),
            Entry::Puzzle(puzzle) => Some(Self::from(&puzzle)),
            _ => None,
        })
    }
}

impl FromStr for Shape {
    type Err = ReadError;

    /// Reads text that holds exactly one shape, as a [`Reader`] does. Titles are skipped with no note.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(reader(text, Problem::Hypercube), "shape", |entry| match entry {
            Entry::Shape(shape) => Some(shape),
            Entry::Certificate(certificate) => Some(certificate.shape().clone()),
            _ => None,
        })
    }
}

fn reader(text: &str, problem: Problem) -> Reader<&[u8]> {
    Reader::new(text.as_bytes()).problem(problem)
}

fn only<T>(
    reader: Reader<&[u8]>,
    what: &str,
    pick: impl Fn(Entry) -> Option<T>,
) -> Result<T, ReadError> {
    let mut found = reader.filter_map(|entry| entry.map(&pick).transpose());
    match (found.next().transpose()?, found.next().transpose()?) {
        (Some(one), None) => Ok(one),
        (Some(_), Some(_)) => Err(malformed(phrase!("input-has-several", what))),
        (None, _) => Err(malformed(phrase!("input-lacks", what))),
    }
}
