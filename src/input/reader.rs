//! The loop over lines and entries.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::line::{Line, class, decoration};
use super::lists::Lists;
use super::start::{Context, Start};
use super::{Entry, Problem, ReadError, cell_lines, faulty, json, link, parse, table};
use crate::nets::format::{self as shapes, Reading, coords};
use crate::sudominoku::format as puzzles;
use crate::text::{self, Lexer, closing, quoted};
use crate::words::{Phrase, phrase};

/// An iterator over the entries of a source, in constant memory. It ends after an error.
///
/// It does its own buffering, and reads only when it cannot finish an entry otherwise. So it suits
/// a terminal or a pipe, where the next puzzle may wait on the answer to this one.
pub struct Reader<R> {
    lexer: Lexer<R>,
    problem: Option<Problem>,
    interactive: bool,
    pub(super) wanted: Wanted,
    takes_drafts: bool,
    line: u64,
    lists: Lists,
    /// What was passed since the last entry.
    passed: Passed,
    /// An entry that rests on a guess, which waits while its note is handed out.
    guessed: Option<Entry>,
    progress: Progress,
}

/// What the caller knows of the text, beyond its problem.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Anything,
    /// A shape in brackets is meant as it is written, however odd.
    ExactShape,
    Certificates,
}

#[derive(Clone, Copy, PartialEq)]
enum Passed {
    Nothing,
    /// A label, which is followed by this.
    Label(Start),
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
            takes_drafts: false,
            guessed: None,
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

    /// Hands out a draft as an [`Entry::Draft`], where otherwise it is an error.
    #[must_use]
    pub fn drafts(self) -> Self {
        Self { takes_drafts: true, ..self }
    }

    /// Whether the latest entry is a note on a guess, and not on skipped text.
    #[cfg(feature = "_page")]
    pub(crate) fn has_guessed(&self) -> bool {
        self.guessed.is_some()
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, ReadError> {
        if let Some(entry) = self.guessed.take() {
            return Ok(Some(entry));
        }
        while self.advance()? {
            self.line = self.lexer.line();
            let passed = std::mem::replace(&mut self.passed, Passed::Nothing);
            let context = self.context();
            let line = match passed {
                Passed::Label(start) => Line::Data(start),
                _ => class(&mut self.lexer, context)?,
            };
            let start = match line {
                Line::Data(start) => start,
                Line::Decoration(length) => {
                    self.lexer.resize(length);
                    continue;
                }
                Line::Labelled(length, start) => return self.skip_label(length, start).map(Some),
                Line::Title => return self.skip_title().map(Some),
                Line::Damaged if context.in_list => {
                    return Err(self.lexer.unexpected(phrase!("want-list-item")));
                }
                Line::Damaged => faulty::likeliest(&mut self.lexer, self.problem)?,
            };
            if start == Start::End {
                return self.end();
            } else if let Some(entry) = self.read_data(start, passed)? {
                return Ok(Some(entry));
            }
        }
        match self.progress {
            Progress::NothingYet if self.wanted == Wanted::Certificates => {
                Err(parse::malformed(phrase!("input-lacks", what = "certificate")))
            }
            Progress::NothingYet => Err(parse::malformed(phrase!("input-is-empty"))),
            _ => Ok(None),
        }
    }

    fn context(&self) -> Context {
        Context {
            problem: self.problem,
            is_interactive: self.interactive,
            in_list: self.lists.innermost().is_some(),
            after_label: false,
            after_cells: false,
        }
    }

    /// Reads what starts at the current token. A bracket of a list is no entry.
    fn read_data(&mut self, start: Start, passed: Passed) -> Result<Option<Entry>, ReadError> {
        let context = self.context();
        let lexer = &mut self.lexer;
        let entry = match start {
            Start::End => return Ok(None),
            Start::List => return self.skip_bracket(Passed::ListStart).map(|()| None),
            Start::ListEnd => return self.skip_bracket(Passed::Nothing).map(|()| None),
            Start::Puzzle if self.takes_drafts && puzzles::draft::is_draft(lexer)? => {
                Entry::Draft(puzzles::draft::read(lexer)?)
            }
            Start::Puzzle => Entry::Puzzle(puzzles::contest::read(lexer)?),
            Start::Board => Entry::Puzzle(puzzles::board::read(lexer)?),
            Start::Line => Entry::Puzzle(puzzles::line::read(lexer)?),
            Start::Link => link::read(lexer.token()).map_err(|cause| lexer.error(cause))?,
            Start::Json => {
                lexer.read_object(|object| json::read(object, self.problem, self.wanted))?
            }
            Start::Table => Entry::Shape(table::read(lexer, context)?),
            Start::CellList => {
                let reading = self.read_cell_list(passed)?;
                return self.with_note(reading).map(Some);
            }
            Start::Shape => {
                let reading = shapes::contest::read(lexer)?;
                return self.with_note(reading).map(Some);
            }
            Start::Cells => {
                let context =
                    Context { after_label: matches!(passed, Passed::Label(_)), ..context };
                let reading =
                    cell_lines::read(lexer, context, self.progress == Progress::NothingYet)?;
                return self.with_note(reading).map(Some);
            }
        };
        self.checked(entry).map(Some)
    }

    /// The shape; or the note on its guess, and then the shape is the next entry.
    fn with_note(&mut self, Reading { shape, guess }: Reading) -> Result<Entry, ReadError> {
        let entry = self.checked(Entry::Shape(shape))?;
        let Some(guess) = guess else { return Ok(entry) };
        self.guessed = Some(entry);
        Ok(Entry::Note(self.lexer.note(guess)))
    }

    /// The entry, unless it is not of the kind that was asked for.
    fn checked(&mut self, entry: Entry) -> Result<Entry, ReadError> {
        self.progress = Progress::Reading;
        let refusal = match (self.problem, &entry) {
            (Some(Problem::Sudominoku), Entry::Shape(_)) => phrase!("shape-for-puzzle"),
            (Some(Problem::Hypercube), Entry::Puzzle(_) | Entry::Draft(_)) => {
                phrase!("puzzle-for-shape")
            }
            (_, Entry::Draft(_)) if !self.takes_drafts => phrase!("draft-link-for-puzzle"),
            _ => return Ok(entry),
        };
        Err(self.lexer.error(refusal))
    }

    fn skip_title(&mut self) -> Result<Entry, ReadError> {
        self.lexer.take_line()?;
        if self.lists.innermost().is_some() {
            self.pass_brackets()?;
        }
        Ok(self.skipped(|text| phrase!("skipped-title", text)))
    }

    fn skip_label(&mut self, length: usize, start: Start) -> Result<Entry, ReadError> {
        self.lexer.resize(length);
        self.passed = Passed::Label(start);
        self.pass_brackets()?;
        Ok(self.skipped(|text| phrase!("skipped-label", text)))
    }

    fn skip_bracket(&mut self, passed: Passed) -> Result<(), ReadError> {
        self.lexer.resize(1);
        self.passed = passed;
        self.pass_brackets()
    }

    /// Moves to what comes after an entry.
    fn advance(&mut self) -> Result<bool, ReadError> {
        if let Some(bracket) = self.lists.innermost() {
            let wanted = || phrase!("want-list-end", bracket = text::bracket(bracket));
            return self.lexer.require(wanted).map(|()| true);
        }
        self.lexer.advance_or_comment(link::is_link)
    }

    fn pass_brackets(&mut self) -> Result<(), ReadError> {
        self.lists.pass(self.lexer.token()).map_err(|cause| self.lexer.error(cause))
    }

    fn skipped(&mut self, note: fn(Phrase) -> Phrase) -> Entry {
        Entry::Note(self.lexer.note(note(quoted(self.lexer.token()))))
    }

    fn end(&mut self) -> Result<Option<Entry>, ReadError> {
        self.progress = Progress::Ended;
        while !self.interactive && self.advance()? {
            match decoration(&mut self.lexer)? {
                Some(length) => self.lexer.resize(length),
                None => {
                    let note = phrase!("skipped-rest", line = self.line);
                    return Ok(Some(Entry::Note(self.lexer.note(note))));
                }
            }
        }
        Ok(None)
    }

    fn read_cell_list(&mut self, passed: Passed) -> Result<Reading, ReadError> {
        let lexer = &mut self.lexer;
        let list = self.lists.innermost();
        let could_be_layer = passed == Passed::ListStart && list == closing(lexer.first());
        let cells = coords::read(lexer, list.is_some())?;
        let shape = || {
            cells.check_commas()?;
            if could_be_layer {
                cells.check_no_layer()?;
            }
            if self.wanted != Wanted::ExactShape {
                cells.check_meaning()?;
            }
            if list.is_some() || matches!(passed, Passed::Label(_)) {
                cells.check_several()?;
            }
            cells.shape()
        };
        let shape = shape().map_err(|cause| lexer.error(cause))?;
        Ok(Reading { shape, guess: cells.guess_about_bits() })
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
