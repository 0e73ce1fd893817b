//! A shape as a table: a header such as `x,y,z`, and then one cell a line.

use std::io::Read;

use super::cells::{Cells, coordinate};
use crate::nets::Shape;
use crate::text::{Lexer, ReadError, plain, tokens};
use crate::words::{Phrase, phrase};

/// The axis of each column, if every name in the line is that of an axis. The first may be any
/// other, for a column that numbers the rows.
pub fn header(line: &str) -> Option<Vec<usize>> {
    let numbering = usize::from(axis(tokens(line).next()?).is_none());
    let axes: Vec<_> = tokens(line).skip(numbering).map(axis).collect::<Option<_>>()?;
    let differ = (1..axes.len()).all(|column| !axes[..column].contains(&axes[column]));
    (axes.len() > 1 && differ).then_some(axes)
}

fn axis(name: &str) -> Option<usize> {
    let is = |known: &&str| name.chars().map(plain).eq(known.chars());
    let names: [&[&str]; 4] = [
        &["X", "I", "A", "COL", "COLUMN"],
        &["Y", "У", "у", "J", "B", "ROW"],
        &["Z", "K", "C", "LAYER"],
        &["W", "D"],
    ];
    names
        .iter()
        .position(|known| known.iter().any(is))
        .or_else(|| name.strip_prefix(|c| plain(c) == 'X')?.parse::<u8>().ok().map(usize::from))
}

/// Reads the rows under the header that is the lexer's current line. It ends before a line that is no
/// row, or that `starts_entry` of the contest.
pub fn read<R: Read>(
    lexer: &mut Lexer<R>,
    axes: &[usize],
    starts_entry: impl Fn(&mut Lexer<R>) -> Result<bool, ReadError>,
) -> Result<Shape, ReadError> {
    let mut columns: Vec<_> = (0..axes.len()).collect();
    columns.sort_by_key(|&column| axes[column]);
    let mut cells = Cells::default();
    let mut last_number = None;
    lexer.take_line()?;
    let in_header = columns_in(lexer.token());
    let is_next_row = |lexer: &mut Lexer<R>| {
        let is_row = advance_past_rules(lexer)? && {
            // A row of nothing but faults must not pass for a title, and end the shape.
            let line = lexer.rest_of_line()?;
            let has_columns =
                in_header > 0 && columns_in(line) >= in_header && header(line).is_none();
            !line.contains(['[', '(', '{']) && (has_columns || is_numbers(line))
                || lexer.first() == '#'
        };
        Ok(is_row && !starts_entry(lexer)?)
    };
    while lexer.attempt(is_next_row)? {
        if lexer.first() == '#' {
            return Err(lexer.unexpected(phrase!("want-table-row")));
        }
        lexer.take_line()?;
        let fields: Vec<_> = tokens(lexer.token()).collect();
        let read = without_number(&fields, axes.len(), cells.count() == 0, &mut last_number)
            .and_then(|fields| {
                columns.iter().try_for_each(|&column| cells.push(fields[column]))?;
                cells.end_cell()
            });
        read.map_err(|cause| lexer.error(cause))?;
    }
    cells.shape_of_lines(phrase!("advise-headers")).map_err(|cause| lexer.error(cause))
}

/// Moves on from a header, and tells whether a row follows.
pub fn advance_to_row(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    Ok(advance_past_rules(lexer)? && (lexer.first() == '#' || is_numbers(lexer.rest_of_line()?)))
}

/// A spreadsheet's `#N/A` or `#REF!` is a token here: as a comment it would take its row with it.
fn advance_past_rules(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let is_fault =
        |word: &str| word[1..].starts_with(char::is_uppercase) && word.contains(['/', '!', '?']);
    while lexer.advance_or_comment(is_fault)? {
        if !lexer.token().chars().all(|c| "-+=:".contains(c)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether this line and the next look like rows of one table, whatever else their columns hold.
pub fn starts_rows(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let form = |line: &str| {
        let columns = columns_in(line);
        let is_pure = tokens(line).all(|field| coordinate(field).is_some());
        (tokens(line).count() > 1 && is_numbers(line) && (is_pure || columns > 0))
            .then_some(columns)
    };
    let line = lexer.line();
    let first = form(lexer.rest_of_line()?);
    lexer.look_ahead(|lexer| {
        let has_next = first.is_some() && lexer.take_line().is_ok() && lexer.advance()?;
        Ok(has_next && !lexer.has_comment_since(line) && form(lexer.rest_of_line()?) == first)
    })
}

/// How many marks stand between the line's columns.
fn columns_in(line: &str) -> usize {
    let marks = [',', ';', '\t', '|'];
    line.trim_end().trim_end_matches(marks).matches(marks).count()
}

fn is_numbers(line: &str) -> bool {
    2 * tokens(line).filter(|field| coordinate(field).is_some()).count() > tokens(line).count()
}

/// A row's coordinates. If the first row has a field more, that must count the rows.
fn without_number<'a>(
    fields: &'a [&'a str],
    axes: usize,
    is_first: bool,
    last_number: &mut Option<i32>,
) -> Result<&'a [&'a str], Phrase> {
    let is_numbered = if is_first { fields.len() == axes + 1 } else { last_number.is_some() };
    let wanted = axes + usize::from(is_numbered);
    if fields.len() != wanted {
        return Err(phrase!("table-row-length", wanted, found = fields.len()));
    } else if is_numbered {
        let number = coordinate(fields[0]);
        let is_next =
            |number: i32| last_number.is_none_or(|last| last.checked_add(1) == Some(number));
        *last_number =
            Some(number.filter(|&number| is_next(number)).ok_or(phrase!("table-first-column"))?);
    }
    Ok(&fields[fields.len() - axes..])
}
