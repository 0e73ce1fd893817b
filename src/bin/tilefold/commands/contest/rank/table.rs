//! The rows of `rank`, for a terminal, a spreadsheet or a program.

use clap::ValueEnum;
use tilefold::internal::contest::judge::printable;
use tilefold::internal::contest::rank::{Names, Row, RowJson, by_points};
use unicode_width::UnicodeWidthStr;

use crate::language::{chosen, said, say};
use crate::options::Formats;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// For people to read
    Pretty,
    /// For a spreadsheet
    Csv,
    /// One object a line
    Json,
}

impl Formats for Format {
    const JSON: Self = Self::Json;
    const DEFAULT: Option<&'static str> = Some("pretty");
    const HELP: Option<&'static str> = Some("How to print the table");
}

/// With a `'` wherever a spreadsheet would see a formula start. In much of Europe, it parts cells at `;`.
fn inert(text: &str) -> String {
    let guarded = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive(';').map(guarded).collect()
}

impl Format {
    pub fn write(self, rows: &[Row]) -> String {
        match self {
            Self::Pretty => aligned(rows),
            Self::Csv => spreadsheet(rows).expect("it is written to memory"),
            Self::Json => {
                let line = |row: &Row| {
                    serde_json::to_string(&RowJson::new(row, chosen())).expect("plain fields")
                        + "\n"
                };
                rows.iter().map(line).collect()
            }
        }
    }
}

/// A column's heading, whether it is set to the right, and its cell in a row.
type Column = (String, bool, fn(&Row) -> Option<String>);

fn aligned(rows: &[Row]) -> String {
    let columns: [Column; 9] = [
        (say!("rank-pupil"), false, |row| row.pupil.as_deref().map(printable)),
        (say!("rank-program"), false, |row| row.short_program().map(printable)),
        (say!("rank-verdict"), false, |row| Some(said(row.verdict().1))),
        (say!("rank-points"), true, |row| Some(row.points()?.to_string())),
        (say!("rank-passed"), true, |row| {
            row.points().map(|_| format!("{}/{}", row.passed(), row.tests))
        }),
        (say!("rank-time"), true, |row| Some(said(row.record()?.worst().seconds()))),
        (say!("rank-memory"), true, |row| Some(said(row.record()?.worst().memory))),
        (say!("rank-same-as"), false, |row| Some(printable(&row.same_as.join(", ")))),
        (say!("rank-remarks"), false, |row| Some(row.remarks(chosen()))),
    ];
    let rows = by_points(rows);
    let mut lines = vec![String::new(); rows.len() + 1];
    for (heading, is_right, cell) in columns {
        if rows.iter().all(|row| cell(row).is_none_or(|text| text.is_empty())) {
            continue;
        }
        let cells: Vec<_> = [heading]
            .into_iter()
            .chain(rows.iter().map(|row| cell(row).unwrap_or_default()))
            .collect();
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            let gap = " ".repeat(width - cell.width());
            *line += &if is_right { format!("{gap}{cell}  ") } else { format!("{cell}{gap}  ") };
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn spreadsheet(rows: &[Row]) -> csv::Result<String> {
    // Without a byte-order mark, Excel reads it in the system's old code page.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut builder = csv::WriterBuilder::new();
    let mut table = builder.terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for row in rows {
        let mut fields = RowJson::new(row, chosen());
        for name in [&mut fields.pupil, &mut fields.program].into_iter().flatten() {
            *name = inert(&printable(name));
        }
        fields.reason = row.summary(chosen()).as_deref().map(inert);
        fields.note = fields.note.as_deref().map(inert);
        fields.same_as = Names::Joined(inert(&printable(&row.same_as.join(", "))));
        table.serialize(fields)?;
    }
    drop(table);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
