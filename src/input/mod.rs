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
mod faulty;
mod json;
mod label;
pub(crate) mod link;
mod lists;
mod notation;
mod parse;
mod signs;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use self::detect::{Ahead, Context, detect};
use self::lists::Lists;
use self::signs::Contest;
use crate::nets::Shape;
use crate::nets::format::coords::{self, List};
use crate::nets::format::{self as shapes, lines, table};
use crate::nets::tiling::Certificate;
use crate::sudominoku::{Puzzle, format as puzzles};
use crate::text::{self, Lexer, closing, quoted};
pub use crate::text::{Diagnostic, Place, ReadError};
use crate::words::{Phrase, phrase};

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
    /// Text that was skipped: a title, a label, or whatever follows the final `0`.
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
    wanted: Wanted,
    line: u64,
    lists: Lists,
    /// What was passed since the last entry.
    passed: Passed,
    progress: Progress,
}

/// What the caller knows of the text, beyond its problem.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Anything,
    /// A shape in brackets is meant as it is written, however odd.
    ExactShape,
    Certificates,
}

#[derive(Clone, Copy, PartialEq)]
enum Passed {
    Nothing,
    Label,
    ListStart,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NothingYet,
    Reading,
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader that tells the problems apart by their text, entry by entry.
    pub fn new(source: R) -> Self {
        Self {
            lexer: Lexer::new(source),
            problem: None,
            interactive: false,
            wanted: Wanted::Anything,
            line: 1,
            lists: Lists::default(),
            passed: Passed::Nothing,
            progress: Progress::NothingYet,
        }
    }

    /// Reads everything as this problem.
    #[must_use]
    pub fn problem(mut self, problem: Problem) -> Self {
        self.problem = Some(problem);
        self
    }

    /// Suits the reader to a terminal: a `0` alone on its line ends the input at once, with no wait for nine cells.
    #[must_use]
    pub fn interactive(mut self) -> Self {
        self.interactive = true;
        self
    }

    /// The line, from 1, on which the latest entry began.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Takes every JSON object for a tiling's certificate, so that an error names the key that it lacks.
    #[must_use]
    pub fn certificates(self) -> Self {
        Self { wanted: Wanted::Certificates, ..self }
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, ReadError> {
        while self.advance()? {
            self.line = self.lexer.line();
            let passed = std::mem::replace(&mut self.passed, Passed::Nothing);
            let context = Context {
                problem: self.problem,
                is_interactive: self.interactive,
                in_list: self.lists.innermost().is_some(),
                after_label: passed == Passed::Label,
            };
            let ahead = detect(&mut self.lexer, context)?;
            if let Ahead::End = ahead {
                return self.end();
            }
            if let Some(entry) = self.read_ahead(ahead, passed)? {
                return self.checked(entry).map(Some);
            }
        }
        match self.progress {
            Progress::NothingYet => Err(parse::malformed(phrase!("input-is-empty"))),
            _ => Ok(None),
        }
    }

    /// Reads what was detected. An address or a bracket of a list is no entry.
    fn read_ahead(&mut self, ahead: Ahead, passed: Passed) -> Result<Option<Entry>, ReadError> {
        let lexer = &mut self.lexer;
        Ok(Some(match ahead {
            Ahead::Address | Ahead::End => return Ok(None),
            Ahead::ListStart => return self.skip_bracket(Passed::ListStart).map(|()| None),
            Ahead::ListEnd => return self.skip_bracket(Passed::Nothing).map(|()| None),
            Ahead::Title => self.skip_title()?,
            Ahead::Label(length) => self.skip_label(length)?,
            Ahead::Link => link::read(lexer.token()).map_err(|cause| lexer.error(cause))?,
            Ahead::Json => {
                lexer.read_object(|object| json::read(object, self.problem, self.wanted))?
            }
            Ahead::Board => Entry::Puzzle(puzzles::board::read(lexer)?),
            Ahead::Contest(Contest::Puzzle) => Entry::Puzzle(puzzles::contest::read(lexer)?),
            Ahead::Line => Entry::Puzzle(puzzles::line::read(lexer)?),
            Ahead::Contest(Contest::Shape) => Entry::Shape(shapes::contest::read(lexer)?),
            Ahead::Table(axes) => Entry::Shape(table::read(lexer, &axes, signs::starts_contest)?),
            Ahead::Coords => Entry::Shape(self.read_coords(passed)?),
        }))
    }

    /// The entry, unless it is of the other problem than the one that was asked for.
    fn checked(&mut self, entry: Entry) -> Result<Entry, ReadError> {
        if !matches!(entry, Entry::Note(_)) {
            self.progress = Progress::Reading;
        }
        match (self.problem, &entry) {
            (Some(Problem::Sudominoku), Entry::Shape(_)) => {
                Err(self.lexer.error(phrase!("shape-for-puzzle")))
            }
            (Some(Problem::Hypercube), Entry::Puzzle(_)) => {
                Err(self.lexer.error(phrase!("puzzle-for-shape")))
            }
            _ => Ok(entry),
        }
    }

    fn skip_title(&mut self) -> Result<Entry, ReadError> {
        self.lexer.take_line()?;
        if self.lists.innermost().is_some() {
            self.pass_brackets()?;
        }
        Ok(self.skipped(|text| phrase!("skipped-title", text)))
    }

    fn skip_label(&mut self, length: usize) -> Result<Entry, ReadError> {
        self.lexer.resize(length);
        self.passed = Passed::Label;
        self.pass_brackets()?;
        Ok(self.skipped(|text| phrase!("skipped-label", text)))
    }

    fn skip_bracket(&mut self, passed: Passed) -> Result<(), ReadError> {
        self.lexer.resize(1);
        self.passed = passed;
        self.pass_brackets()
    }

    /// Moves to what comes after an entry, past any rules.
    fn advance(&mut self) -> Result<bool, ReadError> {
        if let Some(bracket) = self.lists.innermost() {
            let wanted = || phrase!("want-list-end", bracket = text::bracket(bracket));
            return self.lexer.require(wanted).map(|()| true);
        }
        while self.lexer.advance_or_comment(link::is_link)? {
            if !self.lexer.is_rule() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn pass_brackets(&mut self) -> Result<(), ReadError> {
        self.lists.pass(self.lexer.token()).map_err(|cause| self.lexer.error(cause))
    }

    fn skipped(&mut self, note: fn(Phrase) -> Phrase) -> Entry {
        Entry::Note(self.lexer.note(note(quoted(self.lexer.token()))))
    }

    fn end(&mut self) -> Result<Option<Entry>, ReadError> {
        self.progress = Progress::Ended;
        let has_more = !self.interactive && self.advance()?;
        let note = phrase!("skipped-rest", line = self.line);
        Ok(has_more.then(|| Entry::Note(self.lexer.note(note))))
    }

    fn read_coords(&mut self, passed: Passed) -> Result<Shape, ReadError> {
        let lexer = &mut self.lexer;
        let list = self.lists.innermost();
        let could_be_layer = passed == Passed::ListStart && list == closing(lexer.first());
        let cells = match coords::read(lexer, list.is_some())? {
            List::Enclosed(cells) => cells,
            List::Line(line) => {
                return lines::read(lexer, line, self.progress == Progress::NothingYet);
            }
        };
        let shape = || {
            if could_be_layer {
                cells.check_no_layer()?;
            }
            if self.wanted != Wanted::ExactShape {
                cells.check_meaning()?;
            }
            if list.is_some() || passed == Passed::Label {
                cells.check_several()?;
            }
            cells.shape()
        };
        shape().map_err(|cause| lexer.error(cause))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.progress == Progress::Ended {
            return None;
        }
        let entry = self.read_entry();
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
