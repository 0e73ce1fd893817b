//! A shape as a table: a header such as `x,y,z`, and then one cell a line.

use std::io::Read;

use super::cells::{Cells, coordinate};
use super::commas::Gaps;
use crate::nets::Shape;
use crate::sort::SortCompactly;
use crate::text::{Lexer, ReadError, has_word, is_dash, plain, quoted, tokens};
use crate::words::{Phrase, phrase};

pub struct Header {
    /// For each axis in order, its place among the columns of coordinates.
    columns: Vec<usize>,
    /// The name of a first column that is no axis. It numbers the rows, or is a mark before each line.
    first_name: Option<String>,
    /// How many commas, tabs or the like stand between its names.
    delimiters: usize,
}

impl Header {
    /// The header, if every name in the line is that of an axis. The first may be any other.
    pub fn new(line: &str) -> Option<Self> {
        let first_name = Some(tokens(line).next()?).filter(|name| axis(name).is_none());
        let names = tokens(line).skip(usize::from(first_name.is_some()));
        let axes: Vec<_> = names.map(axis).collect::<Option<_>>()?;
        let mut columns: Vec<_> = (0..axes.len()).collect();
        columns.sort_compactly(|&column| axes[column]);
        let differ = columns.windows(2).all(|pair| axes[pair[0]] != axes[pair[1]]);
        (axes.len() > 1 && differ).then(|| Self {
            columns,
            first_name: first_name.map(str::to_owned),
            delimiters: delimiters_in(line),
        })
    }

    /// Whether the line starts with two numbers, after any name or mark of its row.
    pub fn starts_row(&self, line: &str) -> bool {
        let starts_at =
            |at| tokens(line).skip(at).take(2).filter(|field| is_number(field)).count() == 2;
        let is_named = self.first_name.as_deref().is_some_and(|name| {
            let first = tokens(line).next().unwrap_or_default();
            first == name || self.has_delimiters(line) && !first.contains(['[', '(', '{'])
        });
        (starts_at(0) || is_named && starts_at(1))
            && (!has_word(line) || numbers_in_a_row(line) >= self.columns.len())
    }

    /// Whether the line has the numbers of a row anywhere in it, or as many columns as the header.
    pub fn could_have_row(&self, line: &str) -> bool {
        numbers_in_a_row(line) >= self.columns.len()
            || self.has_delimiters(line)
            || is_numbers(line)
    }

    fn has_delimiters(&self, line: &str) -> bool {
        self.delimiters > 0 && delimiters_in(line) >= self.delimiters
    }
}

pub struct Table {
    header: Header,
    cells: Cells,
    /// The number of the last row, if the rows are numbered.
    last_number: Option<i32>,
}

impl Table {
    pub fn new(header: Header) -> Self {
        Self { header, cells: Cells::default(), last_number: None }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn push_row(&mut self, line: &str) -> Result<(), Phrase> {
        let mut fields: Vec<_> = tokens(line).collect();
        let is_mark =
            |name: &str| !name.contains(char::is_alphanumeric) && fields.first() == Some(&name);
        if self.header.first_name.as_deref().is_some_and(is_mark) {
            fields.remove(0);
        }
        let axes = self.header.columns.len();
        if fields.len() > axes {
            if let Some(word) = fields[usize::from(self.header.first_name.is_some())..]
                .iter()
                .find(|field| has_word(field) && !is_number(field))
            {
                return Err(phrase!("remark-in-row", found = quoted(word)));
            } else if Gaps::of_row(line).seem_decimal() {
                return Err(phrase!("decimal-commas"));
            }
        }
        let fields = self.without_number(&fields)?;
        self.header.columns.iter().try_for_each(|&column| self.cells.push(fields[column]))?;
        self.cells.end_cell()
    }

    pub fn shape(&self) -> Result<Shape, Phrase> {
        self.cells.shape_of_lines(phrase!("advise-headers"))
    }

    /// A row's coordinates. If the first row has a field more, that must count the rows.
    fn without_number<'a>(&mut self, fields: &'a [&'a str]) -> Result<&'a [&'a str], Phrase> {
        let axes = self.header.columns.len();
        let is_first = self.cells.count() == 0;
        let is_numbered =
            if is_first { fields.len() == axes + 1 } else { self.last_number.is_some() };
        let wanted = axes + usize::from(is_numbered);
        if fields.len() != wanted {
            return Err(phrase!("table-row-length", wanted, found = fields.len()));
        } else if is_numbered {
            let is_next = |&number: &i32| {
                self.last_number.is_none_or(|last| last.checked_add(1) == Some(number))
            };
            let number = coordinate(fields[0]).filter(is_next);
            self.last_number = Some(number.ok_or(phrase!("table-first-column"))?);
        }
        Ok(&fields[fields.len() - axes..])
    }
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

/// Whether this line and the next look like rows of one table that has no header.
pub fn starts_rows(lexer: &mut Lexer<impl Read>) -> Result<bool, ReadError> {
    let form = |line: &str| {
        let delimiters = delimiters_in(line);
        let starts_with_numbers =
            tokens(line).take(2).filter(|field| is_number(field)).count() == 2;
        let is_pure = tokens(line).all(|field| coordinate(field).is_some());
        (starts_with_numbers && is_numbers(line) && (is_pure || delimiters > 0))
            .then_some((delimiters, is_pure))
    };
    let line = lexer.line();
    let first = form(lexer.rest_of_line()?);
    lexer.look_ahead(|lexer| {
        let has_next = first.is_some() && lexer.take_line().is_ok() && lexer.advance()?;
        Ok(has_next && !lexer.has_comment_since(line) && form(lexer.rest_of_line()?) == first)
    })
}

/// How many marks stand between the line's columns.
fn delimiters_in(line: &str) -> usize {
    let marks = [',', ';', '\t', '|'];
    line.trim_end().trim_end_matches(marks).matches(marks).count()
}

/// Whether a field starts as a number does, whatever is glued to its end.
fn is_number(field: &str) -> bool {
    field.trim_start_matches(|c| is_dash(c) || c == '+').starts_with(|c: char| c.is_ascii_digit())
}

fn is_numbers(line: &str) -> bool {
    2 * tokens(line).filter(|field| coordinate(field).is_some()).count() > tokens(line).count()
}

/// The most numbers that stand one after another in the line.
fn numbers_in_a_row(line: &str) -> usize {
    let runs = tokens(line).scan(0, |run, field| {
        *run = if is_number(field) { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}
