//! The one reader: bytes in, puzzles and shapes out.
//!
//! It takes files as people save them: UTF-8, UTF-16 or Windows-1251, with any line ends, letter
//! case and separators, comments, titles and code fences. `docs/formats.md` has the rules. For a
//! single puzzle or shape in a string, use [`str::parse`].
//!
//! ```
//! use tilefold::input::{Entry, Reader};
//!
//! let file = "Example 2\r\n8 1 1\r\nXXXXXXXX\r\n";
//! for entry in Reader::new(file.as_bytes()) {
//!     match entry? {
//!         Entry::Puzzle(puzzle) => println!("{}", puzzle.solve()?.grid()),
//!         Entry::Shape(shape) => assert!(shape.fold().is_err()),
//!         Entry::Note(note) => assert_eq!(note.to_string(), "line 1, column 1: skipped the title `Example 2`"),
//!         _ => {}
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod detect;
mod notation;
mod parse;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use serde_json::{Map, Value};

use self::detect::{Ahead, detect};
use crate::nets::tiling::{self, Certificate};
use crate::nets::{self, Shape};
use crate::sudominoku::{Puzzle, format};
pub use crate::text::{Diagnostic, Place, ReadError};
use crate::text::{Lexer, quoted};

/// One of the two problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// The input holds puzzles.
    Sudominoku,
    /// The input holds shapes.
    Hypercube,
}

/// One thing found in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A Su-domino-ku puzzle.
    Puzzle(Puzzle),
    /// A polycube.
    Shape(Shape),
    /// A polycube with a tiling by it, as `nets tile` prints them, not yet checked.
    Certificate(Box<Certificate>),
    /// Text that was skipped: a title, or whatever follows the final `0`.
    Note(Diagnostic),
}

/// An iterator over the entries of a source, in constant memory. It ends after an error.
///
/// It does its own buffering, and reads only when it cannot finish an entry otherwise. So it suits
/// a terminal or a pipe, where the next puzzle may wait on the answer to this one.
pub struct Reader<R> {
    lexer: Lexer<R>,
    problem: Option<Problem>,
    interactive: bool,
    line: u64,
    progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    NothingYet,
    Reading,
    InJsonList,
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader that tells the problems apart by their text, entry by entry.
    pub fn new(source: R) -> Self {
        Self {
            lexer: Lexer::new(source),
            problem: None,
            interactive: false,
            line: 1,
            progress: Progress::NothingYet,
        }
    }

    /// Reads everything as this problem.
    #[must_use]
    pub fn problem(mut self, problem: Problem) -> Self {
        self.problem = Some(problem);
        self
    }

    /// For a terminal: a `0` alone on its line ends the input at once, with no wait for nine cells.
    #[must_use]
    pub fn interactive(mut self) -> Self {
        self.interactive = true;
        self
    }

    /// The line, from 1, on which the latest entry began.
    pub fn line(&self) -> u64 {
        self.line
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, ReadError> {
        let lexer = &mut self.lexer;
        if !advance_past_rules(lexer)? {
            return match self.progress {
                Progress::NothingYet => {
                    Err(parse::malformed("the input has no puzzle and no shape"))
                }
                _ => Ok(None),
            };
        }
        self.line = lexer.line();
        let entry = match detect(lexer, self.problem, self.interactive)? {
            Ahead::Title => {
                lexer.take_line()?;
                return Ok(Some(Entry::Note(
                    lexer.note(format!("skipped the title {}", quoted(lexer.token()))),
                )));
            }
            Ahead::End => {
                self.progress = Progress::Ended;
                let has_more = !self.interactive && advance_past_rules(lexer)?;
                let note = format!(
                    "skipped everything from here on: the 0 on line {} ends the input; if files were joined, keep only the last one's 0",
                    self.line
                );
                return Ok(has_more.then(|| Entry::Note(lexer.note(note))));
            }
            Ahead::Board => Entry::Puzzle(format::board::read(lexer)?),
            Ahead::Puzzle => Entry::Puzzle(format::contest::read(lexer)?),
            Ahead::Line => Entry::Puzzle(format::line::read(lexer)?),
            Ahead::Json => lexer.read_object(|object| from_json(object, self.problem))?,
            Ahead::JsonList => {
                lexer.take_bracket();
                self.progress = Progress::InJsonList;
                return self.read_listed();
            }
            Ahead::Shape => Entry::Shape(nets::format::contest::read(lexer)?),
            Ahead::Coords => Entry::Shape(nets::format::coords::read(lexer)?),
        };
        self.progress = Progress::Reading;
        Ok(Some(entry))
    }

    /// The next object of a JSON list, or else the entry after the list.
    fn read_listed(&mut self) -> Result<Option<Entry>, ReadError> {
        let lexer = &mut self.lexer;
        lexer.require(|| "the `]` that closes this JSON list".into())?;
        match lexer.bytes() {
            [b'{', ..] => {
                self.line = lexer.line();
                lexer.read_object(|object| from_json(object, self.problem)).map(Some)
            }
            [b']', ..] => {
                lexer.take_bracket();
                self.progress = Progress::Reading;
                self.read_entry()
            }
            _ => Err(lexer.unexpected("an object, or the `]` that closes this JSON list")),
        }
    }
}

/// An object is told apart by its keys.
fn from_json(object: &Map<String, Value>, problem: Option<Problem>) -> Result<Entry, String> {
    let has = |key| object.contains_key(key);
    match problem {
        None if has("singles") || has("placements") => {
            format::json::read(object).map(Entry::Puzzle)
        }
        None if !has("cells") => {
            Err(r#"a puzzle in JSON needs a list "singles", and a shape a list "cells""#.into())
        }
        Some(Problem::Sudominoku) => format::json::read(object).map(Entry::Puzzle),
        _ if has("copies") => tiling::read(object).map(|read| Entry::Certificate(Box::new(read))),
        _ => nets::format::json::shape(object).map(Entry::Shape),
    }
}

fn advance_past_rules(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    while lexer.advance()? {
        if !lexer.is_rule() {
            return Ok(true);
        }
    }
    Ok(false)
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = match self.progress {
            Progress::NothingYet | Progress::Reading => self.read_entry(),
            Progress::InJsonList => self.read_listed(),
            Progress::Ended => return None,
        };
        if !matches!(entry, Ok(Some(_))) {
            self.progress = Progress::Ended;
        }
        entry.transpose()
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
