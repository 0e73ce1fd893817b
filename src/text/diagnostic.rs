//! What the reader has to say about its input, and where.

use std::io;
use std::ops::Range;

use super::chars::is_invisible;
use crate::words::{Phrase, Say, in_english, phrase};

/// Why reading stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not a puzzle or a shape.
    #[error("{0}")]
    Malformed(Diagnostic),
}

impl ReadError {
    /// The same error, with its cause put in other words.
    pub(crate) fn reworded(self, reword: impl FnOnce(Phrase) -> Phrase) -> Self {
        match self {
            Self::Malformed(Diagnostic(said)) => {
                Self::Malformed(Diagnostic::new(reword(said.cause), said.place))
            }
            Self::Io(_) => self,
        }
    }
}

impl Say for ReadError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Io(error) => error.to_phrase(),
            Self::Malformed(cause) => cause.to_phrase(),
        }
    }
}

/// An error about the input as a whole.
pub fn malformed(cause: Phrase) -> ReadError {
    ReadError::Malformed(Diagnostic::new(cause, None))
}

pub fn unexpected(wanted: Phrase, found: Phrase) -> Phrase {
    phrase!("unexpected", wanted, found)
}

/// A message about the input. It displays as `line 11, column 8: ` and the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Said>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Said {
    cause: Phrase,
    place: Option<Place>,
}

impl Diagnostic {
    pub(crate) fn new(cause: Phrase, place: Option<Place>) -> Self {
        Self(Box::new(Said { cause, place }))
    }

    /// Where in the input, unless it is about the input as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The message without its place, for [`Language::say`](crate::Language::say).
    pub fn cause(&self) -> &dyn Say {
        &self.0.cause
    }
}

impl Say for Diagnostic {
    fn to_phrase(&self) -> Phrase {
        match self.place() {
            Some(Place { line, column, .. }) => {
                phrase!("at-place", line, column, message = self.cause())
            }
            None => self.0.cause.clone(),
        }
    }
}

in_english!(Diagnostic);

/// A place in the input, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The column, in characters from 1.
    pub column: u64,
    /// The line's text, with `…` where a long one is cut, and `�` for a character that would not show.
    pub excerpt: String,
    /// The bytes of `excerpt` to underline.
    pub underline: Range<usize>,
}

impl Place {
    /// Characters shown on each side of the underlined text, and of that text itself.
    pub(super) const CONTEXT: usize = 72;

    /// The place of `marked`, between the line's text before it and after it.
    pub(super) fn new(line: u64, column: u64, [before, marked, after]: [&str; 3]) -> Self {
        let mut excerpt = String::new();
        let start = before.char_indices().nth_back(Self::CONTEXT - 1).map_or(0, |(start, _)| start);
        if column - 1 > Self::CONTEXT as u64 {
            excerpt.push('…');
        }
        push_shown(&mut excerpt, &before[start..]);
        let start = excerpt.len();
        let marked_is_whole = push_shown(&mut excerpt, marked);
        let underline = start..excerpt.len();
        if !(marked_is_whole && push_shown(&mut excerpt, after)) {
            excerpt.push('…');
        }
        Self { line, column, excerpt, underline }
    }
}

/// Appends the start of `text`, and returns whether that was all of it.
fn push_shown(excerpt: &mut String, text: &str) -> bool {
    let mut chars = text.chars();
    for c in chars.by_ref().take(Place::CONTEXT) {
        let is_unseen = c.is_control() && c != '\t' || is_invisible(c);
        excerpt.push(if is_unseen { char::REPLACEMENT_CHARACTER } else { c });
    }
    chars.next().is_none()
}
