//! The loop over lines and entries.

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::line::{self, Line, class};
use super::lists::Lists;
use super::skipped::Skipped;
use super::start::Start;
use super::wanted::Wanted;
use super::{Entry, Problem, cause, end, entry, exact};
use crate::text::{self, Lexer, ReadError, is_closing, is_separator, malformed, quoted};
use crate::words::{Phrase, phrase};

/// An iterator over the entries of a source, in constant memory. It ends after an error.
///
/// It does its own buffering, and reads only when it cannot finish an entry otherwise. So it suits
/// a terminal or a pipe, where the next puzzle may wait on the answer to this one.
pub struct Reader<R> {
    lexer: Lexer<R>,
    wanted: Wanted,
    state: State,
}

#[derive(Clone, Default)]
struct State {
    line: u64,
    lists: Lists,
    skipped: Skipped,
    /// The format that follows the label that was just skipped.
    labelled: Option<Start>,
    /// The last entry was cells that only text or an empty line kept from going on, and no net's number.
    after_open_cells: bool,
    progress: Progress,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    NothingYet,
    Reading,
    Ended,
}

impl State {
    fn note_entry(&mut self, could_go_on: bool) {
        self.after_open_cells = could_go_on;
        self.skipped = Skipped::default();
        self.progress = Progress::Reading;
    }
}

impl<R: Read> Reader<R> {
    /// A reader that tells the problems apart by their text, entry by entry.
    pub fn new(source: R) -> Self {
        Self {
            lexer: Lexer::new(source),
            wanted: Wanted::default(),
            state: State { line: 1, ..State::default() },
        }
    }

    /// Refuses the entries of the other problem.
    #[must_use]
    pub fn problem(mut self, problem: Problem) -> Self {
        self.wanted.problem = Some(problem);
        self
    }

    /// Suits the reader to a terminal: a `0` alone on its line ends the input at once, with no wait for nine cells.
    #[must_use]
    pub fn interactive(mut self) -> Self {
        self.wanted.is_interactive = true;
        self
    }

    /// Takes every JSON object for a tiling's certificate, so that an error names the key that it lacks.
    #[must_use]
    pub fn certificates(mut self) -> Self {
        self.wanted.certificates = true;
        self
    }

    /// Hands out a draft as an [`Entry::Draft`], where otherwise it is an error.
    #[must_use]
    pub fn drafts(mut self) -> Self {
        self.wanted.drafts = true;
        self
    }

    /// Takes each shape in one dimension fewer than this cube has, [flattened](crate::nets::Shape::flattened)
    /// if need be, and refuses one that does not fit.
    #[must_use]
    pub fn cube(mut self, dimension: usize) -> Self {
        self.wanted.cube = Some(dimension);
        self
    }

    /// Refuses a shape that is in pieces or lacks a net's number of cells, since that is how a misread
    /// shows. A JSON object cannot be misread, and is taken as it is.
    #[must_use]
    pub fn for_verdicts(mut self) -> Self {
        self.wanted.verdicts = true;
        self
    }

    /// The line, from 1, on which the latest entry began.
    pub fn line(&self) -> u64 {
        self.state.line
    }

    /// The next entry if its text is at hand, or `None` if that would take a read of the source.
    ///
    /// With it, a batch of entries can be answered before [`next`](Iterator::next) waits for more.
    #[inline]
    pub fn next_without_waiting(&mut self) -> Option<Result<Entry, ReadError>> {
        match self.read_exact() {
            Some(entry) => Some(Ok(entry)),
            None => self.read_at_hand(),
        }
    }

    fn read_at_hand(&mut self) -> Option<Result<Entry, ReadError>> {
        let before = self.state.clone();
        let bookmark = self.lexer.forbid_reads();
        let next = self.read_by_grammar();
        if self.lexer.allow_reads(bookmark) {
            return next;
        }
        self.state = before;
        None
    }

    #[inline(always)]
    fn read_exact(&mut self) -> Option<Entry> {
        let State { progress, labelled, lists, .. } = &self.state;
        if *progress == Progress::Ended || labelled.is_some() || lists.innermost().is_some() {
            return None;
        }
        let line = self.lexer.line() + 1;
        let entry = exact::read(&mut self.lexer, &self.wanted);
        if entry.is_some() {
            self.state.line = line;
            self.state.note_entry(false);
        }
        entry
    }

    fn read_by_grammar(&mut self) -> Option<Result<Entry, ReadError>> {
        if self.state.progress == Progress::Ended {
            return None;
        }
        let entry = self.read_entry();
        if !matches!(entry, Ok(Some(_))) {
            self.state.progress = Progress::Ended;
        }
        entry.transpose()
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, ReadError> {
        while self.advance()? {
            self.state.line = self.lexer.line();
            let labelled = self.state.labelled.take();
            let line = match labelled {
                Some(start) => Line::Data(start),
                None if self.state.lists.innermost().is_some()
                    && is_closing(self.lexer.first()) =>
                {
                    Line::Data(Start::List)
                }
                None if end::is_here(&mut self.lexer, self.wanted)? => return self.end(),
                None => class(&mut self.lexer)?,
            };
            match line {
                Line::Rule => {}
                Line::Data(Start::List) => {
                    self.lexer.resize(1);
                    self.pass_brackets()?;
                }
                Line::Data(start) => return self.read_data(start, labelled.is_some()).map(Some),
                Line::Labelled(length, start) => {
                    if let Some(note) = self.skip_label(length, start)? {
                        return Ok(Some(note));
                    }
                }
                Line::Title(length) => return self.skip_title(length).map(Some),
                Line::Unknown if self.state.lists.innermost().is_some() => {
                    return Err(self.lexer.unexpected(phrase!("want-list-item")));
                }
                Line::Unknown => return Err(cause::of_line(&mut self.lexer, self.wanted, None)),
            }
        }
        match self.state.progress {
            Progress::NothingYet if self.wanted.certificates => {
                Err(malformed(phrase!("input-lacks", what = "certificate")))
            }
            Progress::NothingYet => Err(malformed(phrase!("input-is-empty"))),
            _ => Ok(None),
        }
    }

    /// Moves to what comes after an entry.
    fn advance(&mut self) -> Result<bool, ReadError> {
        let has_next = line::advance(&mut self.lexer)?;
        match self.state.lists.innermost() {
            Some(bracket) if !has_next => {
                let wanted = phrase!("want-list-end", bracket = text::bracket(bracket));
                Err(self.lexer.ended_before(wanted))
            }
            _ => Ok(has_next),
        }
    }

    fn read_data(&mut self, start: Start, after_label: bool) -> Result<Entry, ReadError> {
        if start == Start::Cells && self.state.after_open_cells {
            return Err(self.lexer.error(phrase!("cells-may-go-on")));
        }
        let setting =
            entry::Setting { after_label, in_list: self.state.lists.innermost().is_some() };
        let found = entry::read(&mut self.lexer, start, setting, self.wanted)?;
        self.state.note_entry(found.could_go_on);
        Ok(found.entry)
    }

    fn skip_title(&mut self, length: usize) -> Result<Entry, ReadError> {
        self.lexer.take_text(length)?;
        if self.state.lists.innermost().is_some() {
            self.pass_brackets()?;
        }
        self.skip(|text| phrase!("skipped-title", text))
    }

    /// The address before a link's `#` is a part of the link, so it needs no note.
    fn skip_label(&mut self, length: usize, start: Start) -> Result<Option<Entry>, ReadError> {
        self.state.labelled = Some(start);
        self.lexer.resize(length);
        let mut label = self.lexer.token();
        if start == Start::Link {
            label = label.trim_end_matches(|c: char| !c.is_whitespace());
        }
        let kept = label.trim_end_matches(is_separator).len();
        if kept == 0 {
            return Ok(None);
        }
        self.lexer.resize(kept);
        if start != Start::Link {
            self.pass_brackets()?;
        }
        let note = self.skip(|text| phrase!("skipped-label", text))?;
        self.lexer.resize(length);
        Ok(Some(note))
    }

    /// The note on the current token, unless that could hold data.
    fn skip(&mut self, note: fn(Phrase) -> Phrase) -> Result<Entry, ReadError> {
        match self.state.skipped.add(self.lexer.token()) {
            Ok(()) => Ok(Entry::Note(self.lexer.note(note(quoted(self.lexer.token()))))),
            Err(refusal) => Err(cause::of_line(&mut self.lexer, self.wanted, Some(refusal))),
        }
    }

    fn pass_brackets(&mut self) -> Result<(), ReadError> {
        self.state.lists.pass(self.lexer.token()).map_err(|cause| self.lexer.error(cause))
    }

    fn end(&mut self) -> Result<Option<Entry>, ReadError> {
        if self.state.lists.innermost().is_some() {
            return Err(self.lexer.unexpected(phrase!("want-list-item")));
        }
        let progress = std::mem::replace(&mut self.state.progress, Progress::Ended);
        let note = if self.wanted.is_interactive { None } else { end::skip_rest(&mut self.lexer)? };
        // Only the statement of Su-domino-ku allows an input that is just its end.
        let may_be_empty = note.is_none() && self.wanted.problem != Some(Problem::Hypercube);
        if progress == Progress::NothingYet && !may_be_empty {
            return Err(malformed(phrase!("nothing-before-end", line = self.state.line)));
        }
        Ok(note.map(Entry::Note))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_exact().map(Ok).or_else(|| self.read_by_grammar())
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.state.line).finish_non_exhaustive()
    }
}
