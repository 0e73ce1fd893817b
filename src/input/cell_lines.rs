//! Where a shape ends that has no brackets round it.
//!
//! It ends with its line, unless the layout ties it to the next: by a comma at the line's end, or by
//! one cell to a line. Lines that are not tied are joined only if that makes just a net's number of
//! cells. That is a guess, so it gets a note.

use std::io::Read;

use super::beside_words::cells_in;
use super::line::{Line, class};
use super::link;
use super::start::{Context, Start, start};
use crate::nets::format::Reading;
use crate::nets::format::cells::Cells;
use crate::nets::format::coords;
use crate::text::{Lexer, ReadError, has_word, quoted};
use crate::words::{Phrase, phrase};

const ADVICE: Phrase = phrase!("advise-brackets");

/// Reads the shape that starts at the current token. It `is_first` in the input.
pub fn read(
    lexer: &mut Lexer<impl Read>,
    context: Context,
    is_first: bool,
) -> Result<Reading, ReadError> {
    let first_line = lexer.line();
    let first = coords::read(lexer, context.in_list)?;
    let could_be_title = context.after_label && first.count() == 1;
    let (cells, guess) = gather(lexer, first, context)?;
    if could_be_title && cells.count() == cells.in_a_net() + 1 {
        return Err(lexer.error(phrase!("title-or-first-cell", line = first_line)));
    }
    let guess = guess.or(could_be_title.then(|| phrase!("guessed-first-cell", line = first_line)));
    cells
        .check_commas()
        .and_then(|()| cells.check_meaning())
        .map_err(|cause| lexer.error(cause))?;
    if cells.count() == 1
        && (!is_first || cells.dimension() > 3 || lexer.look_ahead(Lexer::advance)?)
    {
        cells.check_several().map_err(|cause| lexer.error(cause))?;
    }
    let guess = guess.or_else(|| cells.guess_about_bits());
    let shape = if lexer.line() == first_line {
        cells.shape()
    } else {
        cells.check_one_shape(ADVICE).and_then(|()| cells.shape_of_lines(ADVICE))
    };
    Ok(Reading { shape: shape.map_err(|cause| lexer.error(cause))?, guess })
}

/// Whether the one or two cells after a label start a shape, unlike those of `Homework (1, 2)`.
pub fn starts_shape(
    lexer: &mut Lexer<impl Read>,
    label: &str,
    context: Context,
) -> Result<bool, ReadError> {
    let Ok(first) = coords::read(lexer, false) else { return Ok(false) };
    if context.after_cells || first.count() > 1 && first.is_connected() {
        return Ok(true);
    }
    let on_line = first.count();
    let is_introduced = on_line > 1 || label.ends_with([':', '=']) || ends_in_comma(lexer)?;
    Ok(match gather(lexer, first, context) {
        Err(_) => is_introduced,
        Ok((cells, _)) if on_line == 1 && cells.shape().is_err() => false,
        Ok((cells, guess)) if cells.count() == cells.in_a_net() => is_introduced || guess.is_none(),
        Ok((cells, _)) => is_introduced && cells.count() > on_line,
    })
}

/// The cells of the shape whose first line has just been read, and any guess that they rest on.
fn gather(
    lexer: &mut Lexer<impl Read>,
    first: Cells,
    context: Context,
) -> Result<(Cells, Option<Phrase>), ReadError> {
    let context = Context { after_label: false, after_cells: true, ..context };
    let first_line = lexer.line();
    let mut part = Part::read(lexer, first, context)?;
    let is_tied = part.is_open && part.cells.count() > 1;
    if is_tied {
        lexer.look_ahead(|lexer| part.check_end(lexer, context))?;
    }
    let mut guess = None;
    if part.cells.count() < part.cells.in_a_net() {
        lexer.attempt(|lexer| {
            let Some((all, between)) = part.filled_up(lexer, context)? else { return Ok(false) };
            let (first, last) = (first_line, lexer.line());
            match between {
                // Each line is a shape by itself, and the text between them says so too.
                Some(between) if between.is_heading && !is_tied => {
                    guess = Some(phrase!("guessed-several", first, last));
                    Ok(false)
                }
                Some(between) => Err(between.error),
                None if all.is_connected() => {
                    guess = Some(phrase!("guessed-one", first, last, count = all.count()));
                    part.cells = all;
                    Ok(true)
                }
                None => {
                    Err(lexer.error(phrase!("pieces-or-several", first, last, advice = ADVICE)))
                }
            }
        })?;
    }
    Ok((part.cells, guess))
}

/// Lines of cells that the layout ties together.
struct Part {
    cells: Cells,
    /// In a column, how many lines apart its cells are. A wider space ends it.
    spacing: Option<u64>,
    /// The layout would tie one more line to it.
    is_open: bool,
}

impl Part {
    fn read(
        lexer: &mut Lexer<impl Read>,
        first: Cells,
        context: Context,
    ) -> Result<Self, ReadError> {
        let is_column = first.count() == 1;
        let mut part = Self { cells: first, spacing: None, is_open: true };
        let mut is_second = true;
        loop {
            part.is_open = is_column || ends_in_comma(lexer)?;
            let take_line = |lexer: &mut Lexer<_>| {
                let line = lexer.line();
                if !part.advance(lexer)? || start(lexer, context)? != Some(Start::Cells) {
                    return Ok(false);
                }
                let spacing = lexer.line() - line;
                let next = coords::read(lexer, false)?;
                if is_column && next.count() > 1 || is_second && part.cells.is_apart_from(&next) {
                    return Ok(false);
                }
                part.cells.append(&next).map_err(|cause| lexer.error(cause))?;
                part.spacing = part.spacing.or(is_column.then_some(spacing));
                Ok(true)
            };
            if !lexer.attempt(take_line)? {
                return Ok(part);
            }
            is_second = false;
        }
    }

    /// Moves to the next line, and tells whether the layout ties it to this part.
    fn advance(&self, lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
        let line = lexer.line();
        Ok(self.is_open
            && lexer.advance_or_comment(link::is_link)?
            && self.spacing.is_none_or(|most| lexer.line() - line <= most))
    }

    /// Fails if the shape seems to go on past what ended this part: a mistyped cell, a title or a label.
    fn check_end(&self, lexer: &mut Lexer<impl Read>, context: Context) -> Result<(), ReadError> {
        if !self.advance(lexer)? {
            return Ok(());
        }
        let is_short = self.cells.count() < self.cells.in_a_net();
        let is_mistyped = match class(lexer, context)? {
            Line::Data(_) => return Ok(()),
            Line::Title => is_short && cells_in(lexer.rest_of_line()?) > 0,
            line => matches!(line, Line::Damaged),
        };
        if is_mistyped {
            return Err(lexer.unexpected(phrase!("want-another-cell")));
        }
        match next_part(lexer, context)? {
            Some((next, Some(between))) if !self.cells.is_apart_from(&next.cells) => {
                Err(between.error)
            }
            _ => Ok(()),
        }
    }

    /// These cells and those of the parts that follow, if they come to just a net's number with none twice.
    fn filled_up(
        &self,
        lexer: &mut Lexer<impl Read>,
        context: Context,
    ) -> Result<Option<(Cells, Option<Between>)>, ReadError> {
        let mut all = self.cells.clone();
        let mut first_between: Option<Between> = None;
        let mut has_lone_cell = all.count() == 1;
        while all.count() < all.in_a_net() {
            let has_next = lexer.advance_or_comment(link::is_link)?;
            let next = if has_next { next_part(lexer, context)? } else { None };
            let Some((next, between)) = next else { return Ok(None) };
            if all.is_apart_from(&next.cells) || all.append(&next.cells).is_err() {
                return Ok(None);
            }
            first_between = first_between.or(between);
            has_lone_cell |= next.cells.count() == 1;
        }
        // One cell is no shape, so text beside it names parts of a shape.
        first_between.iter_mut().for_each(|between| between.is_heading &= !has_lone_cell);
        Ok((all.count() == all.in_a_net() && all.shape().is_ok()).then_some((all, first_between)))
    }
}

/// Text between two lines of cells.
struct Between {
    /// It is a rule, or has a word, where a mark such as `>` or `2.` has none.
    is_heading: bool,
    /// What to report if it turns out to be inside a shape.
    error: ReadError,
}

/// Reads from the current token to the end of the next part, unless other data comes first.
fn next_part(
    lexer: &mut Lexer<impl Read>,
    context: Context,
) -> Result<Option<(Part, Option<Between>)>, ReadError> {
    let mut between = None;
    loop {
        let line = class(lexer, context)?;
        match line {
            Line::Data(Start::Cells) => break,
            Line::Labelled(length, Start::Cells) | Line::Decoration(length) => lexer.resize(length),
            Line::Title => lexer.take_line()?,
            _ => return Ok(None),
        }
        let is_label = matches!(line, Line::Labelled(..));
        between.get_or_insert_with(|| Between {
            is_heading: !is_label || has_word(lexer.token()),
            error: lexer.error(phrase!("inside-a-shape", text = quoted(lexer.token()))),
        });
        if !lexer.advance_or_comment(link::is_link)? {
            return Ok(None);
        }
    }
    let first = coords::read(lexer, false)?;
    Ok(Some((Part::read(lexer, first, context)?, between)))
}

fn ends_in_comma(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    Ok(lexer.gap()?.trim() == ",")
}
