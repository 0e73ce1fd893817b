//! The rows of `rank` as a workbook, which a spreadsheet opens alike in any country.

use std::time::{SystemTime, UNIX_EPOCH};

use rust_xlsxwriter::{
    ExcelDateTime, Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError,
};

use super::row::Row;
use crate::contest::Rules;
use crate::contest::class::alphabetical;
use crate::contest::judge::printable;
use crate::contest::plan::Suite;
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
    Number(Option<f64>),
}

/// Each column's heading, its width in characters, and its value in this row.
fn cells(row: &Row, language: Language) -> Vec<(Phrase, u16, Value)> {
    let text = |text: &str| Value::Text(printable(text).chars().take(LONGEST_TEXT).collect());
    let count = |count: usize| Value::Number(row.points().map(|_| count as f64));
    let worst = row.record().map(|record| record.worst());
    let first = if row.pupil.is_some() { phrase!("rank-pupil") } else { phrase!("rank-program") };
    let mut cells = vec![
        (first, 30, text(row.name())),
        (phrase!("rank-points"), 8, Value::Number(row.points().map(f64::from))),
        (phrase!("rank-verdict"), 27, text(&language.say(&row.verdict().1))),
    ];
    cells.extend(row.marks.iter().map(|mark| {
        let heading = phrase!("group-with-points", group = mark.group, points = mark.group.points);
        (heading, 13, count(mark.points() as usize))
    }));
    cells.extend([
        (phrase!("rank-passed"), 11, count(row.passed())),
        (phrase!("rank-tests"), 9, count(row.tests)),
        (
            phrase!("rank-time"),
            9,
            Value::Number(worst.map(|usage| usage.time.as_millis() as f64 / 1000.0)),
        ),
        (
            phrase!("rank-mebibytes"),
            11,
            Value::Number(worst.map(|usage| usage.memory.mebibytes() as f64)),
        ),
    ]);
    let program = text(row.short_program().unwrap_or_default());
    cells.extend(row.pupil.is_some().then_some((phrase!("rank-program"), 24, program)));
    cells.push((phrase!("rank-same-as"), 24, text(&row.same_as.join(", "))));
    cells.push((phrase!("rank-remarks"), 100, text(&row.remarks(language))));
    cells
}

/// The workbook of a marking that was done at this time.
pub fn workbook(rows: &[Row], suite: &Suite, time: SystemTime, language: Language) -> Vec<u8> {
    let write = || {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().set_name(language.say(&phrase!("rank-sheet")))?;
        write_table(sheet, rows, language)?;
        let last_line = write_facts(sheet, rows.len() as u32 + 2, suite, time, language)?;
        // The remarks are too wide for paper, so only the marks are printed.
        sheet.set_print_area(0, 0, last_line, (BEFORE_GROUPS + suite.marks().len() - 1) as u16)?;
        sheet
            .set_repeat_rows(0, 0)?
            .set_paper_size(A4)
            .set_landscape()
            .set_print_fit_to_pages(1, 0);
        workbook.save_to_buffer()
    };
    write().expect("it is written to memory")
}

fn write_table(sheet: &mut Worksheet, rows: &[Row], language: Language) -> Result<(), XlsxError> {
    let ruled = Format::new().set_border(FormatBorder::Thin);
    let centred = ruled.clone().set_align(FormatAlign::Center);
    let as_heading =
        |format: &Format| format.clone().set_bold().set_text_wrap().set_align(FormatAlign::Top);
    // The headings take up to three lines.
    sheet.set_freeze_panes(1, 1)?.set_row_height(0, 46)?;
    let mut rows: Vec<_> = rows.iter().collect();
    rows.sort_by_cached_key(|row| alphabetical(row.name()));
    for (line, row) in (1..).zip(rows) {
        for (column, (heading, width, value)) in (0..).zip(cells(row, language)) {
            let format = if matches!(value, Value::Text(_)) { &ruled } else { &centred };
            if line == 1 {
                sheet.set_column_width(column, width)?;
                sheet.write_string_with_format(
                    0,
                    column,
                    language.say(&heading),
                    &as_heading(format),
                )?;
            }
            match value {
                Value::Text(text) => sheet.write_string_with_format(line, column, text, format)?,
                Value::Number(Some(number)) => {
                    sheet.write_number_with_format(line, column, number, format)?
                }
                Value::Number(None) => sheet.write_blank(line, column, format)?,
            };
        }
    }
    Ok(())
}

/// Writes what was marked, when, and by which rules, from the line `first` down. Returns the last line
/// to print. The seed comes after it, since a printed sheet may be pinned up for the class.
fn write_facts(
    sheet: &mut Worksheet,
    first: u32,
    suite: &Suite,
    time: SystemTime,
    language: Language,
) -> Result<u32, XlsxError> {
    let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let date = ExcelDateTime::from_timestamp(seconds as i64).unwrap_or_default().to_excel().floor();
    let as_date = Format::new().set_num_format("yyyy-mm-dd").set_align(FormatAlign::Left);
    let said = |phrase| language.say(&phrase);
    let bold = Format::new().set_bold();
    let labels =
        [phrase!("workbook-problem"), phrase!("workbook-date"), phrase!("workbook-points")];
    sheet.write_column_with_format(first, 0, labels.map(said), &bold)?;
    sheet.write_string(
        first,
        1,
        said(phrase!("problem-title", problem = suite.problem().name())),
    )?;
    // A date is wider than the column of points.
    sheet.merge_range(first + 1, 1, first + 1, 2, "", &as_date)?;
    sheet.write_number_with_format(first + 1, 1, date, &as_date)?;
    sheet.write_column(
        first + 2,
        1,
        [phrase!("workbook-rule"), phrase!("workbook-blank")].map(said),
    )?;
    sheet.write_string_with_format(first + 4, 0, said(phrase!("workbook-seed")), &bold)?;
    // As a number, a long seed would be rounded.
    sheet.write_string(first + 4, 1, suite.seed().to_string())?;
    Ok(first + 3)
}
