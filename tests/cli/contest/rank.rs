//! `contest rank`.

use serde_json::json;
use tempfile::TempDir;

use super::{contest, contest_command, folder_with, words};
use crate::cli::{common, finish};
use crate::common::ukrainian::assert_no_english;

fn class() -> TempDir {
    folder_with(&[
        ("7-Б/Ґудзь, Їжак.rs", &common::read("submissions/hypercube.rs")),
        ("always no.rs", r#"fn main() { std::fs::write("output.txt", "No").unwrap() }"#),
        ("=broken;@a.rs", "fn main() {"),
        ("crash.rs", r#"fn main() { eprintln!("trace\nError: mine"); std::process::exit(3) }"#),
        ("notes.txt", ""),
        (".git/hidden.rs", ""),
    ])
}

#[test]
fn each_program_has_its_row_and_the_best_comes_first() {
    let output = contest(class().path(), &["rank", "hypercube", ".", "--to", "json"]);
    assert_eq!(
        (output.code, &*output.stderr),
        (0, "note: skipped, as no source in a known language: notes.txt\n")
    );
    let noes = super::usual_tests("hypercube").iter().filter(|test| test.answer == "No\n").count();
    let rows = output.json();
    let keys = ["program", "verdict", "passed", "tests", "first_failure"];
    assert_eq!(
        json!(rows.iter().map(|row| keys.map(|key| &row[key])).collect::<Vec<_>>()),
        json!([
            ["7-Б/Ґудзь, Їжак.rs", "accepted", 96, 96, null],
            ["always no.rs", "wrong-answer", noes, 96, "01-sample"],
            ["crash.rs", "run-time-error", 0, 96, "01-sample"],
            ["=broken;@a.rs", "compile-error", 0, 96, null],
        ])
    );
    assert_eq!(rows[1]["note"], "The answer was taken from the file output.txt.");
    assert!(rows[0]["time_ms"].is_u64() && rows[0]["memory_mib"].as_u64() > Some(0));
}

#[test]
fn the_table_is_for_a_spreadsheet_or_for_people() {
    let class = class();
    let csv = contest(class.path(), &["rank", "hypercube", ".", "--to", "csv"]).stdout;
    let rows: Vec<_> = csv.split_terminator("\r\n").collect();
    assert!(rows.len() == 5 && rows[0].starts_with("\u{feff}program,verdict,passed,tests,"));
    assert!(rows[1].starts_with("\"7-Б/Ґудзь, Їжак.rs\",accepted,96,96,,,"), "{}", rows[1]);
    assert!(rows[3].contains("with exit status: 3: Error: mine,"), "{}", rows[3]);
    assert!(
        rows[4].starts_with("'=broken;'@a.rs,compile-error,0,96,,rustc says: error"),
        "{}",
        rows[4]
    );

    let line = ["rank", "hypercube", "always no.rs", "7-Б", "--lang", "uk"];
    let pretty = contest(class.path(), &line).stdout;
    let columns = pretty.lines().zip(["результат", "зараховано", "неправильна"]);
    assert!(
        columns.map(|(line, word)| line[..line.find(word).unwrap()].chars().count()).eq([20; 3])
    );
    assert!(pretty.contains("01-sample (один із прикладів з умови): "), "{pretty}");
    assert_no_english(&pretty.replace("always ", "").replace("01-sample", ""));
}

#[test]
fn a_program_that_hangs_stops_nothing() {
    let folder = folder_with(&[("a.rs", "fn main() { loop {} }"), ("b.rs", "")]);
    let rows =
        contest(folder.path(), &["rank", "hypercube", ".", "--json", "--time-limit", "0.05"])
            .json();
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], ["time-limit", "compile-error"]);
    assert!(
        rows[0]["note"]
            .as_str()
            .unwrap()
            .ends_with("Unfinished even in 1 s: 1. Not tried, to save time: 95.")
    );
}

#[test]
fn a_missing_compiler_is_not_the_pupils_fault() {
    let folder = folder_with(&[("a.pas", ""), ("empty/a.txt", "")]);
    let mut rank = contest_command(folder.path(), &["rank", "hypercube", "a.pas", "--json"]);
    let output = finish(rank.env("PATH", "").spawn().unwrap());
    assert_eq!((output.code, &output.json()[0]["verdict"]), (2, &json!("not-judged")));
    assert!(output.stderr.contains("a.pas was not judged: Free Pascal needs `fpc`"));
    for (place, cause) in [("empty", "no program to judge"), ("missing", "cannot read missing")] {
        let output = contest(folder.path(), &["rank", "hypercube", place]);
        assert!(output.code == 2 && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn wide_letters_keep_the_columns_straight() {
    let folder = folder_with(&[("李明.c", ""), ("abcd.c", "")]);
    let table = contest(folder.path(), &words("rank hypercube .")).stdout;
    assert!(
        table.contains("\n李明.c   compile") && table.contains("\nabcd.c   compile"),
        "{table}"
    );
}
