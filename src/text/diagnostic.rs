//! What the reader has to say about its input, and where.

use std::ops::Range;
use std::{fmt, io};

use super::chars::is_invisible;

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
    /// With more said after the cause.
    pub(crate) fn and(mut self, advice: &str) -> Self {
        if let Self::Malformed(cause) = &mut self {
            cause.message += advice;
        }
        self
    }
}

/// A message about the input. It displays as `line 11, column 8: ` and the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    message: String,
    place: Option<Box<Place>>,
}

impl Diagnostic {
    pub(crate) fn new(message: impl fmt::Display, place: Option<Place>) -> Self {
        Self { message: message.to_string(), place: place.map(Box::new) }
    }

    /// The cause, in the puzzle's words. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where in the input, unless it is about the input as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.message)
    }
}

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
