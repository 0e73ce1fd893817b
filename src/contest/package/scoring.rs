//! The groups of tests as subtasks, in each format's own terms.

use super::{Files, Format};
use crate::contest::plan::Test;
use crate::contest::plan::groups::{self, FULL_MARKS, Group};
use crate::words::{Language, phrase};

fn all(tests: &[Test]) -> impl Iterator<Item = (usize, Group)> {
    (1..)
        .zip(groups::marks(tests.iter().map(|test| test.group)))
        .map(|(number, mark)| (number, mark.group))
}

/// Its folder under `data`. Judges take the groups in the order of their names.
pub fn folder(group: Group, tests: &[Test]) -> String {
    let (number, _) =
        all(tests).find(|&(_, other)| other == group).expect("a group of these tests");
    format!("secret/{number}-{}", group.id)
}

/// Puts all the points on the secret tests, for a package with no subtasks.
pub fn add_all_or_nothing(format: Format, files: &mut Files) {
    // Eolymp's importer would otherwise share them out among all the tests, the examples too.
    if format == Format::Eolymp {
        let settings = files.entry("data/secret/test_group.yaml".into()).or_default();
        settings.extend(for_eolymp(FULL_MARKS).bytes());
    }
}

/// Its importer gives each test the score, and the group that of its worst test.
fn for_eolymp(points: u32) -> String {
    format!("accept_score: {points}\ngrader_flags: min\n")
}

pub fn add(format: Format, tests: &[Test], files: &mut Files) {
    let name = if format == Format::Legacy { "testdata.yaml" } else { "test_group.yaml" };
    let mut add = |folder: &str, text: String| {
        files.entry(format!("data/{folder}{name}")).or_default().extend(text.bytes());
    };
    let range = format!("on_reject: continue\nrange: 0 {FULL_MARKS}\n");
    if format == Format::Legacy {
        add("", format!("{range}grader_flags: ignore_sample\n"));
        add("sample/", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n".into());
        add("secret/", format!("{range}grader_flags: first_error accept_if_any_accepted\n"));
    }
    for (_, group @ Group { points, .. }) in all(tests) {
        let text = if format == Format::Legacy {
            format!(
                "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n"
            )
        } else {
            for_eolymp(points)
        };
        add(&format!("{}/", folder(group, tests)), text);
    }
}

/// The section of the statement that lists the subtasks, in Markdown.
pub fn section(tests: &[Test], language: Language) -> String {
    let item = |(number, group): (_, Group)| {
        format!(
            "{number}. {}\n",
            language.say(&phrase!("statement-subtask", group, points = group.points))
        )
    };
    let heading = language.say(&phrase!("statement-scoring"));
    let rule = language.say(&phrase!("statement-scoring-rule"));
    format!("\n## {heading}\n\n{rule}\n\n{}", all(tests).map(item).collect::<String>())
}
