//! The file that a pupil is sent. It tells of nobody else, and has no figure that varies between runs.

use super::row::Row;
use crate::contest::class::{Class, numbered};
use crate::contest::explain::Explanation;
use crate::contest::judge::{Verdict, printable};
use crate::contest::plan::groups::FULL_MARKS;
use crate::contest::runner::{Program, SourceLanguage};
use crate::contest::trial::Record;
use crate::contest::{Error, Problem, Rules};
use crate::words::{Language, Phrase, any_of, lines, phrase, sentences};

/// In characters. A name of Cyrillic letters has twice as many bytes, and most systems allow 255.
const LONGEST_NAME: usize = 60;

pub struct Letter {
    paragraphs: Vec<Phrase>,
}

/// The name of each pupil's file, in the order of the class.
pub fn letter_names(class: &Class) -> Vec<String> {
    let stems =
        class.pupils.iter().map(|pupil| file_stem(pupil.name.as_deref().unwrap_or_default()));
    numbered(stems).into_iter().map(|stem| stem + ".txt").collect()
}

impl Letter {
    /// The program is run again, to shrink its failure and to find the line at fault.
    pub(super) fn new(
        problem: Problem,
        row: &Row,
        program: Option<&Program<'_>>,
    ) -> Result<Self, Error> {
        Ok(Self { paragraphs: paragraphs(problem, row, program)? })
    }

    pub fn text(&self, language: Language) -> String {
        let said = self.paragraphs.iter().map(|paragraph| language.say(paragraph));
        said.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

fn paragraphs(
    problem: Problem,
    row: &Row,
    program: Option<&Program<'_>>,
) -> Result<Vec<Phrase>, Error> {
    let pupil = Phrase::Text(printable(row.name()));
    let file = printable(row.short_program().unwrap_or_default());
    let verdict = match (row.points(), row.reason()) {
        (None, _) if row.program.is_some() => phrase!("letter-not-judged", file),
        (None, _) => phrase!("letter-no-program", endings = any_of(SourceLanguage::endings())),
        (_, None) => phrase!("letter-right", file),
        _ => phrase!("letter-verdict", file, verdict = row.verdict().1),
    };
    let points = row.points().map(|points| {
        phrase!("letter-points", problem = problem.name(), points, most = FULL_MARKS)
    });
    let notes =
        row.record().and_then(Record::speed_note).into_iter().chain(row.notes_as_sentences());
    let mut paragraphs = vec![lines([pupil, verdict].into_iter().chain(points)), sentences(notes)];
    let (Some(record), Some(program)) = (row.record(), program) else {
        paragraphs.extend(row.reason().map(|reason| phrase!("letter-reason", reason)));
        return Ok(paragraphs);
    };
    let marks = row.marks.iter().map(|mark| {
        let (group, most) = (mark.group, mark.group.points);
        phrase!("letter-group", group, points = mark.points(), most)
    });
    paragraphs.push(lines([phrase!("letter-groups")].into_iter().chain(marks)));
    if let Some((failure, limits)) = record.failure_to_explain() {
        let Explanation { case, fault, diagnosis } = Explanation::of(failure)
            .shrunk(program, limits)?
            .diagnosed(program, failure, limits)?;
        let failed = phrase!("letter-failed", verdict = fault.verdict, test = failure.test);
        let is_endless = fault.verdict == Verdict::TimeLimit && record.unfinished() > 0;
        let endless = is_endless
            .then(|| phrase!("letter-unfinished", limit = limits.with_more_time().seconds()));
        paragraphs.extend([
            sentences([failed].into_iter().chain(endless)),
            phrase!("letter-input", size = case.size(), input = case.input().trim_end()),
            phrase!("letter-reason", reason = fault.reason),
            lines(diagnosis),
        ]);
    }
    Ok(paragraphs)
}

/// The name, with nothing that any system would refuse, or take for a path or a device.
fn file_stem(pupil: &str) -> String {
    let safe = |c: char| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c };
    let stem: String = pupil.chars().take(LONGEST_NAME).map(safe).collect();
    let first = stem.split('.').next().unwrap_or_default().trim().to_ascii_uppercase();
    let is_device = ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"]
        .contains(&first.trim_end_matches(char::is_numeric));
    if is_device && !first.starts_with(char::is_numeric) { format!("_{stem}") } else { stem }
}
