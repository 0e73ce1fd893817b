//! The rows of `rank` as a workbook, which a spreadsheet opens alike in any country.

use crate::contest::judge::printable;
use rust_xlsxwriter::{Format, FormatAlign, Workbook, XlsxError};

use super::row::{Outcome, Row, by_points};
use crate::words::{Language, Phrase, phrase};

/// A spreadsheet refuses a cell that is much longer.
const LONGEST_TEXT: usize = 2000;

/// The columns of the name, the points and the verdict.
const BEFORE_GROUPS: usize = 3;

/// The number of this paper size in a workbook.
const A4: u8 = 9;

enum Value {
    /// It is never taken for a formula or a number.
    Text(String),
    Number(f64),
    Empty,
}

/// Each column's heading, its width in characters, and its value in this row.
fn cells(row: &Row, language: Language) -> Vec<(Phrase, u16, Value)> {
    let text = |text: Option<&str>| text.map_or(Value::Empty, |text| Value::Text(printable(text)));
    let number = |number: Option<f64>| number.map_or(Value::Empty, Value::Number);
    // A 0 for what this computer could not judge would be copied into the register.
    let points = |points: u32| {
        number((!matches!(row.outcome, Outcome::NotJudged(_))).then_some(points.into()))
    };
    let worst = row.record().map(|record| record.worst());
    let pupil = row.pupil.as_deref().map(|pupil| (phrase!("rank-pupil"), 28, text(Some(pupil))));
    let program = (phrase!("rank-program"), 24, text(row.short_program()));
    let (first, later) =
        if let Some(pupil) = pupil { (pupil, Some(program)) } else { (program, None) };
    let mut cells = vec![
        first,
        (phrase!("rank-points"), 8, points(row.points())),
        (phrase!("rank-verdict"), 27, Value::Text(language.say(&row.verdict().1))),
    ];
    cells.extend(row.marks.iter().map(|mark| {
        (
            phrase!("group-with-points", group = mark.group, points = mark.group.points),
            13,
            points(mark.points()),
        )
    }));
    cells.extend([
        (phrase!("rank-passed"), 11, Value::Number(row.passed() as f64)),
        (phrase!("rank-tests"), 9, Value::Number(row.tests as f64)),
        (
            phrase!("rank-time"),
            9,
            number(worst.map(|usage| usage.time.as_millis() as f64 / 1000.0)),
        ),
        (phrase!("rank-mebibytes"), 11, number(worst.map(|usage| usage.memory.mebibytes() as f64))),
    ]);
    cells.extend(later);
    cells.push((phrase!("rank-remarks"), 100, Value::Text(row.remarks(language))));
    cells
}

pub fn workbook(rows: &[Row], language: Language) -> Vec<u8> {
    write(rows, language).expect("it is written to memory")
}

fn write(rows: &[Row], language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .set_name(language.say(&phrase!("rank-sheet")))?
        .set_freeze_panes(1, 1)?;
    let bold = Format::new().set_bold().set_text_wrap().set_align(FormatAlign::Top);
    let centred = Format::new().set_align(FormatAlign::Center);
    let bold_centred = bold.clone().set_align(FormatAlign::Center);
    // The headings take up to three lines.
    sheet.set_row_height(0, 46)?;
    for (line, row) in (1..).zip(by_points(rows)) {
        for (column, (heading, width, value)) in (0..).zip(cells(row, language)) {
            if line == 1 {
                let bold = if matches!(value, Value::Text(_)) { &bold } else { &bold_centred };
                sheet.set_column_width(column, width)?.write_string_with_format(
                    0,
                    column,
                    language.say(&heading),
                    bold,
                )?;
            }
            match value {
                Value::Text(text) => sheet.write_string(
                    line,
                    column,
                    String::from_iter(text.chars().take(LONGEST_TEXT)),
                )?,
                Value::Number(number) => {
                    sheet.write_number_with_format(line, column, number, &centred)?
                }
                Value::Empty => continue,
            };
        }
    }
    // The remarks are too wide for paper, so only the marks are printed.
    let groups = rows.first().map_or(0, |row| row.marks.len());
    sheet.set_print_area(0, 0, rows.len() as u32, (BEFORE_GROUPS + groups - 1) as u16)?;
    sheet.set_repeat_rows(0, 0)?.set_paper_size(A4).set_landscape().set_print_fit_to_pages(1, 0);
    workbook.save_to_buffer()
}
