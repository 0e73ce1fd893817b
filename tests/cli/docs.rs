//! The README and the manual: their commands run, and their links lead somewhere.

use std::fs;

use super::{common, shell};

/// A block after this comment is left out, for the reason that the comment gives.
const NOT_RUN: &str = "<!-- not run: ";

/// How a verdict starts if it is exit 1. An error is exit 2, and any other example must succeed.
const AGAINST: [&str; 3] = ["wrong answer", "invalid", "неправильна відповідь"];

/// `cargo run` is the binary under test. `.ci/run` does the rest of what Cargo is shown doing.
const PRELUDE: &str = r#"exec 2>&1
cargo() { case $1 in run) shift 3; tilefold "$@" ;; test | install) ;; *) false ;; esac; }
"#;

fn pages() -> Vec<String> {
    let docs = ["docs", "docs/editorials", "docs/statements"].into_iter().flat_map(|folder| {
        let entries = fs::read_dir(common::path(folder)).unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
    });
    docs.filter(|page| page.ends_with(".md"))
        .chain(["README.md", "README.uk.md", "CHANGELOG.md"].map(String::from))
        .collect()
}

/// Each script, and what it prints if the page shows that.
fn examples(text: &str) -> Vec<(String, Option<String>)> {
    let mut examples = Vec::new();
    let parts: Vec<_> = text.split("```").collect();
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        match language {
            _ if pair[0].lines().last().is_some_and(|line| line.starts_with(NOT_RUN)) => {}
            "sh" => examples.push((block.to_owned(), None)),
            "console" => {
                for session in format!("\n{block}").split("\n$ ").skip(1) {
                    let (script, shown) = session.split_once('\n').unwrap_or((session, ""));
                    examples.push((script.to_owned(), Some(shown.trim_end().to_owned())));
                }
            }
            _ => {}
        }
    }
    examples
}

/// `…` stands for any text.
fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    printed.strip_prefix(start).is_some_and(|printed| {
        let mut cuts = (0..=printed.len()).filter(|&cut| printed.is_char_boundary(cut));
        cuts.any(|cut| matches(rest, &printed[cut..]))
    })
}

#[test]
fn every_command_runs_and_prints_what_is_shown() {
    let mut count = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["corpus", "examples", "submissions"] {
            std::os::unix::fs::symlink(common::path(name), folder.path().join(name)).unwrap();
        }
        for (script, shown) in examples(&common::read(&page)) {
            let output = shell(&format!("{PRELUDE}{script}"), folder.path());
            let is_against = |shown: &String| AGAINST.iter().any(|start| shown.starts_with(start));
            let is_error = shown.as_ref().is_some_and(|shown| shown.starts_with("error: "));
            let code = if is_error { 2 } else { i32::from(shown.as_ref().is_some_and(is_against)) };
            let is_as_shown = shown.is_none_or(|shown| matches(&shown, output.stdout.trim_end()));
            assert!(output.code == code && is_as_shown, "{page}: {script}\n{}", output.stdout);
            count += 1;
        }
    }
    assert!(count > 20, "only {count} examples were found");
}

fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-');
    kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = common::read(&page);
        let targets =
            |start, end| text.split(start).skip(1).map(move |rest| rest.split(end).next());
        for link in targets("](", ')').chain(targets("src=\"", '"')).flatten() {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let own = common::path(&page);
            let target = if file.is_empty() { own } else { own.with_file_name(file) };
            assert!(link.starts_with("https:") || target.exists(), "{page}: {link}");
            if !heading.is_empty() && !link.starts_with("https:") {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#')).map(anchor);
                assert!(headings.any(|found| found == heading), "{page}: {link}");
            }
        }
    }
}
