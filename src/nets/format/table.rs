//! A shape as a table: a header such as `x,y,z`, and then one cell a line.

use std::io::Read;

use super::cells::{Cells, is_number};
use crate::text::{Lexer, ReadError, plain, quoted, tokens};
use crate::words::{Phrase, phrase};

pub struct Header {
    /// For each axis in order, its place among the columns of coordinates.
    columns: Vec<usize>,
}

impl Header {
    /// The header, if every name in the line is that of an axis. The first may be any other.
    pub fn new(line: &str) -> Option<Self> {
        // Most lines that are asked about are rows of a shape, with one token.
        tokens(line).nth(1)?;
        let has_other_name = axis(tokens(line).next()?).is_none();
        let names = tokens(line).skip(usize::from(has_other_name));
        let axes: Vec<_> = names.map(axis).collect::<Option<_>>()?;
        let mut columns: Vec<_> = (0..axes.len()).collect();
        columns.sort_by_key(|&column| axes[column]);
        let differ = columns.windows(2).all(|pair| axes[pair[0]] != axes[pair[1]]);
        (axes.len() > 1 && differ).then_some(Self { columns })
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

    /// Reads the row that starts at the current token.
    pub fn read_row(&mut self, lexer: &mut Lexer<impl Read>) -> Result<(), ReadError> {
        let mut row = Cells::default();
        let mut separator = ' ';
        loop {
            if !is_number(lexer.token()) {
                return Err(lexer.error(phrase!("remark-in-row", found = quoted(lexer.token()))));
            }
            row.push(separator, lexer.token()).map_err(|cause| lexer.error(cause))?;
            separator = lexer.separator()?;
            if !lexer.line_goes_on()? {
                break;
            }
            lexer.advance()?;
        }
        row.end_cell().and_then(|()| self.push(&row)).map_err(|cause| lexer.error(cause))
    }

    pub fn into_cells(self) -> Cells {
        self.cells
    }

    /// If the first row has a field more than there are axes, that field must count the rows.
    fn push(&mut self, row: &Cells) -> Result<(), Phrase> {
        let fields = row.iter().next().unwrap_or_default();
        let axes = self.header.columns.len();
        let is_first = self.cells.count() == 0;
        let is_numbered =
            if is_first { fields.len() == axes + 1 } else { self.last_number.is_some() };
        let wanted = axes + usize::from(is_numbered);
        if fields.len() != wanted {
            return Err(phrase!("table-row-length", wanted, found = fields.len()));
        } else if is_numbered
            && let Some(last) = self.last_number.replace(fields[0])
            && last.checked_add(1) != Some(fields[0])
        {
            return Err(phrase!("table-first-column"));
        }
        for &column in &self.header.columns {
            self.cells.push_coordinate(fields[wanted - axes + column])?;
        }
        self.cells.end_cell()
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
