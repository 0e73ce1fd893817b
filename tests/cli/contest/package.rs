//! `contest package`. `scripts/verify-packages` puts it through the format's own checker.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Cursor, Read};

use super::{PROBLEMS, contest, files_in, usual_tests};
use crate::common;

pub fn package(problem: &str, options: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let output = contest(folder.path(), &[&["package", problem, "-o", "a.zip"], options].concat());
    assert_eq!(output.code, 0, "{}", output.stderr);
    let is_not_for_domjudge = options.contains(&"2025-09")
        || options.contains(&"--scoring") && !options.contains(&"eolymp");
    assert_eq!(output.stderr.contains("DOMjudge"), is_not_for_domjudge);
    assert_eq!(output.stderr.lines().count(), usize::from(is_not_for_domjudge));
    fs::read(folder.path().join("a.zip")).unwrap()
}

pub fn unzipped(zip: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let file = |index| {
        let mut file = archive.by_index(index).ok()?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        Some((String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes))
    };
    (0..).map_while(file).collect()
}

#[test]
fn a_package_holds_the_tests_and_every_program() {
    for (problem, pictures) in PROBLEMS.into_iter().zip([6, 8]) {
        let files = unzipped(&package(problem, &[]));
        assert!(files["problem_statement/problem.en.tex"].starts_with(b"\\problemname"));
        assert!(
            str::from_utf8(&files["problem_statement/problem.uk.tex"])
                .unwrap()
                .contains("{Вхідні дані}")
        );
        let editorial = str::from_utf8(&files["editorial.html"]).unwrap();
        assert_eq!(editorial.matches("<img").count(), pictures);
        assert_eq!(editorial.matches("<table>").count(), 2);
        for test in usual_tests(problem) {
            let group = if test.name.ends_with("sample") { "sample" } else { "secret" };
            let file = |end| &files[&format!("data/{group}/{}.{end}", test.name)];
            assert!(file("in") == test.input.as_bytes() && file("ans") == test.answer.as_bytes());
        }

        let names = files.keys().filter_map(|path| path.rsplit('/').next());
        let in_c = |name: &&str| name.ends_with(".c");
        let jury = files_in(&common::path(&format!("submissions/jury/{problem}")));
        assert_eq!(
            BTreeSet::from_iter(names.filter(in_c)),
            jury.keys().map(String::as_str).filter(in_c).collect()
        );
    }
}

#[test]
fn the_bytes_depend_on_the_seed_alone() {
    for problem in PROBLEMS {
        let first = package(problem, &["--seed", "5", "--threads", "1"]);
        assert!(first == package(problem, &["--seed", "5", "--threads", "2"]));
        assert!(first != package(problem, &["--seed", "6"]));
    }
}

#[test]
fn a_package_without_the_tests_of_speed_never_speaks_of_them() {
    let mentions = |options: &[&str]| {
        let files = unzipped(&package("sudominoku", options));
        let has = |part| files.keys().any(|path| path.contains(part));
        let statement = str::from_utf8(&files["problem.html"]).unwrap();
        [has("slow-by"), has("time_limit_exceeded"), statement.contains("in a fixed order")]
    };
    assert_eq!([mentions(&[]), mentions(&["--no-speed-tests"])], [[true; 3], [false; 3]]);
}

#[test]
fn a_page_in_two_languages_starts_with_a_link_to_each() {
    let files = unzipped(&package("hypercube", &[]));
    for name in ["problem.html", "editorial.html"] {
        let (start, articles) =
            str::from_utf8(&files[name]).unwrap().split_once("<article").unwrap();
        assert!(start.contains(r##"href="#uk">Українська<"##), "{start}");
        assert!(articles.contains(r#" id="uk""#));
    }
}

#[test]
fn a_name_that_judges_would_misread_gets_a_note() {
    let notes = |name| {
        let folder = tempfile::tempdir().unwrap();
        let output = contest(folder.path(), &["package", "hypercube", "-o", name]);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(b"PK"));
        ["small letters", "is a zip"].map(|note| output.stderr.contains(note))
    };
    assert_eq!(notes("Cube.zip"), [true, false]);
    assert_eq!(notes("cube.ZIP"), [false, false]);
    assert_eq!(notes("cube.tar"), [false, true]);
    assert_eq!(notes("cube"), [false, true]);
}
