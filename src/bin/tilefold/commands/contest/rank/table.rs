//! The rows of `rank`, for a terminal, a spreadsheet or a program.

use clap::ValueEnum;
use serde::Serialize;
use tilefold::internal::contest::judge::{Fault, printable};

use crate::commands::contest::trial::{Failure, Record};
use crate::language::{Phrase, Say, phrase, said, say, sentences};
use crate::options::Formats;
use crate::runner::Limits;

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

pub struct Row {
    pub program: String,
    pub tests: usize,
    pub outcome: Outcome,
}

pub enum Outcome {
    Ran(Box<Record>, Limits),
    Rejected(Fault),
    NotJudged(Phrase),
}

/// A row for programs. Only `reason` and `note` are in the user's language.
#[derive(Serialize)]
struct Fields {
    program: String,
    verdict: &'static str,
    passed: usize,
    tests: usize,
    first_failure: Option<String>,
    reason: Option<String>,
    time_ms: Option<u64>,
    memory_mib: Option<u64>,
    right_with_more_time: usize,
    note: Option<String>,
}

impl Row {
    pub fn score(&self) -> Option<(usize, usize)> {
        self.record().map(|record| (record.passed, record.right))
    }

    fn record(&self) -> Option<&Record> {
        if let Outcome::Ran(record, _) = &self.outcome { Some(record) } else { None }
    }

    /// The id of its verdict, the verdict in words, and the reason for it.
    fn verdict(&self) -> (&'static str, Phrase, Option<&Phrase>) {
        let fault = match &self.outcome {
            Outcome::NotJudged(reason) => {
                return ("not-judged", phrase!("rank-not-judged"), Some(reason));
            }
            Outcome::Rejected(fault) => fault,
            Outcome::Ran(record, _) => match &record.failure {
                Some(failure) => &failure.fault,
                None => return ("accepted", phrase!("rank-accepted"), None),
            },
        };
        (fault.verdict.id(), fault.verdict.to_phrase(), Some(&fault.reason))
    }

    /// The reason for its verdict, on one line.
    fn summary(&self) -> Option<String> {
        let fault = match &self.outcome {
            Outcome::Rejected(fault) => Some(fault),
            Outcome::Ran(record, _) => record.failure.as_ref().map(|failure| &failure.fault),
            Outcome::NotJudged(_) => None,
        };
        let summary = fault.and_then(|fault| fault.summary.as_ref()).or(self.verdict().2)?;
        said(summary).lines().next().map(str::to_owned)
    }

    fn note(&self) -> Option<String> {
        let Outcome::Ran(record, limits) = &self.outcome else { return None };
        let file = record.answer_note().map(|note| phrase!("rank-note", note));
        let later = record.later_failure.as_ref().map(Failure::as_later);
        let notes = [record.more_time_note(self.tests, *limits), later, file];
        Some(said(sentences(notes.into_iter().flatten()))).filter(|note| !note.is_empty())
    }

    fn fields(&self) -> Fields {
        let ((verdict, _, reason), record) = (self.verdict(), self.record());
        let (passed, right_with_more_time) = self.score().unwrap_or_default();
        Fields {
            program: self.program.clone(),
            verdict,
            passed,
            tests: self.tests,
            first_failure: record.and_then(|record| Some(record.failure.as_ref()?.test.clone())),
            reason: reason.map(said),
            time_ms: record.map(|record| record.worst.time.as_millis() as u64),
            memory_mib: record.map(|record| record.worst.memory.mebibytes()),
            right_with_more_time,
            note: self.note(),
        }
    }

    fn for_spreadsheet(&self) -> Fields {
        let fields = self.fields();
        let reason = self.summary().as_deref().map(inert);
        Fields { program: inert(&printable(&fields.program)), reason, ..fields }
    }

    fn cells(&self) -> [String; 6] {
        let fields = self.fields();
        let worst = self.record().map(|record| record.worst);
        let failure = [fields.first_failure, self.summary()];
        let failure = failure.into_iter().flatten().collect::<Vec<_>>().join(": ");
        let stop = if failure.is_empty() { "" } else { ". " };
        [
            printable(&self.program),
            said(self.verdict().1),
            format!("{}/{}", fields.passed, self.tests),
            worst.map(|usage| said(usage.seconds())).unwrap_or_default(),
            worst.map(|usage| said(usage.memory)).unwrap_or_default(),
            fields.note.map_or(failure.clone(), |note| format!("{failure}{stop}{note}")),
        ]
    }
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
                let line =
                    |row: &Row| serde_json::to_string(&row.fields()).expect("plain fields") + "\n";
                rows.iter().map(line).collect()
            }
        }
    }
}

fn aligned(rows: &[Row]) -> String {
    let header = [
        say!("rank-program"),
        say!("rank-verdict"),
        say!("rank-passed"),
        say!("rank-time"),
        say!("rank-memory"),
        say!("rank-failure"),
    ];
    let table: Vec<_> = [header].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let width =
        |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let [a, b, c, d, e] = std::array::from_fn(width);
    let line = |[program, verdict, passed, time, memory, failure]: &[String; 6]| {
        let line = format!(
            "{program:a$}  {verdict:b$}  {passed:>c$}  {time:>d$}  {memory:>e$}  {failure}"
        );
        line.trim_end().to_owned() + "\n"
    };
    table.iter().map(line).collect()
}

fn spreadsheet(rows: &[Row]) -> csv::Result<String> {
    // Without a byte-order mark, Excel reads it in the system's old code page.
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut builder = csv::WriterBuilder::new();
    let mut table = builder.terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    rows.iter().try_for_each(|row| table.serialize(row.for_spreadsheet()))?;
    drop(table);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
