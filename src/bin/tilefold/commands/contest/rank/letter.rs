//! The file that a pupil is sent. It tells of nobody else, and has no figure that varies between runs.

use std::path::{Path, PathBuf};

use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::judge::{Verdict, printable};
use tilefold::internal::contest::plan::groups::FULL_MARKS;

use super::row::{Outcome, Row};
use crate::commands::contest::shrink::shrink;
use crate::language::{Phrase, any_of, lines, phrase, said, sentences};
use crate::output::console::Stop;
use crate::output::new_file;
use crate::runner::{Program, SourceLanguage};

/// In characters. A name of Cyrillic letters has twice as many bytes, and most systems allow 255.
const LONGEST_NAME: usize = 60;

/// The letter's paragraphs. The program is run again, to shrink its failure and to find the line at fault.
pub fn compose(
    problem: Problem,
    row: &Row,
    program: Option<&Program<'_>>,
) -> Result<Vec<Phrase>, Stop> {
    let (_, verdict, reason) = row.verdict();
    let pupil = printable(row.pupil.as_deref().unwrap_or_default());
    let heading = phrase!(
        "letter-heading",
        pupil,
        problem = problem.name(),
        points = row.points(),
        most = FULL_MARKS
    );
    let verdict = match row.short_program() {
        Some(file) => phrase!("letter-verdict", file = printable(file), verdict),
        None => phrase!("letter-no-program", endings = any_of(SourceLanguage::endings())),
    };
    let mut paragraphs = vec![lines([heading, verdict]), sentences(row.notes_as_sentences())];
    let (Outcome::Ran(record, limits), Some(program)) = (&row.outcome, program) else {
        paragraphs.extend(reason.map(|reason| phrase!("letter-reason", reason)));
        return Ok(paragraphs);
    };
    let marks = row.marks.iter().map(|mark| {
        let (group, most) = (mark.group, mark.group.points);
        phrase!("letter-group", group, points = mark.points(), most)
    });
    paragraphs.push(lines([phrase!("letter-groups")].into_iter().chain(marks)));
    if let Some((failure, limits)) = record.failure_to_explain(*limits) {
        let (case, fault) = shrink(program, failure, limits)?;
        let failed = phrase!("letter-failed", verdict = fault.verdict, test = failure.test);
        let is_endless = fault.verdict == Verdict::TimeLimit && record.unfinished > 0;
        let endless = is_endless
            .then(|| phrase!("letter-unfinished", limit = limits.with_more_time().seconds()));
        paragraphs.extend([
            sentences([failed].into_iter().chain(endless).chain(failure.about_the_test())),
            phrase!("letter-input", size = case.size(), input = case.input().trim_end()),
            phrase!("letter-reason", reason = fault.reason),
            lines(program.diagnose(&case, &fault, limits)?),
        ]);
    }
    Ok(paragraphs)
}

/// Returns the file, and whether another had taken its name.
pub fn save(folder: &Path, pupil: &str, paragraphs: Vec<Phrase>) -> Result<(PathBuf, bool), Stop> {
    let paragraphs: Vec<_> =
        paragraphs.into_iter().map(said).filter(|text| !text.is_empty()).collect();
    let stem = file_stem(pupil);
    let (path, written) =
        new_file::write(folder, [&stem, "txt"], &(paragraphs.join("\n\n") + "\n"));
    written.map_err(|error| {
        Stop::error(phrase!(
            "cannot-write-letter",
            path = printable(&path.to_string_lossy()),
            error
        ))
    })?;
    let is_renamed = path.file_stem().is_some_and(|taken| *taken != *stem);
    Ok((path, is_renamed))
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
