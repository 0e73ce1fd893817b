//! The packages, as each judge's importer would see them. The rules are from its source.

use std::collections::BTreeMap;
use std::process::Command;

use super::package::{package, unzipped};
use super::{PROBLEMS, built, contest, files_in, folder_with, run_on, words};

struct Package(BTreeMap<String, Vec<u8>>);

impl Package {
    fn new(problem: &str, options: &[&str]) -> Self {
        Self(unzipped(&package(problem, options)))
    }

    fn text(&self, path: &str) -> &str {
        self.0.get(path).map_or("", |bytes| str::from_utf8(bytes).unwrap())
    }

    fn names_in(&self, folder: &str) -> Vec<&str> {
        self.0.keys().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/')).collect()
    }

    fn limit(&self, key: &str) -> Option<u32> {
        let (_, limits) = self.text("problem.yaml").split_once("\nlimits:\n")?;
        limits.lines().find_map(|line| line.strip_prefix(&format!("  {key}: "))?.parse().ok())
    }
}

/// `ImportProblemService.php` and `sql/files/defaultdata/java_javac_detect/run`, at a023fd3.
#[test]
fn domjudge_gets_limits_that_java_survives_a_statement_and_programs_that_it_can_run() {
    for (problem, format) in PROBLEMS.into_iter().zip(["legacy", "2025-09"]) {
        let package = Package::new(problem, &["--format", format]);
        if format == "legacy" {
            assert_eq!(package.text("domjudge-problem.ini"), "timelimit = 1\n");
        } else {
            assert_eq!(package.limit("time_limit"), Some(1));
        }
        assert!(package.limit("memory").unwrap() >= 128 + 64);

        // It is served with no charset, and may load nothing but `data:`.
        let statement = package.text("problem.html");
        assert!(statement[..100].contains(r#"<meta charset="utf-8">"#));
        assert_eq!(statement.matches("src=").count(), 2);
        assert_eq!(statement.matches(r#"src="data:image/png;base64,iVBOR"#).count(), 2);
        assert!(statement.contains("<h2>Input</h2>") && statement.contains("<h2>Вхідні дані</h2>"));
        assert!(statement.contains(package.text("data/sample/01-sample.in")));

        let accepted = package.names_in("submissions/accepted");
        assert!([".cpp", ".py"].iter().all(|end| accepted.iter().any(|name| name.ends_with(end))));
        // Rust is switched off there, and a solution in it is not imported.
        let faulty = package
            .names_in("submissions")
            .into_iter()
            .filter(|name| !name.starts_with("accepted/"));
        assert!(faulty.clone().count() > 6 && faulty.into_iter().all(|name| name.ends_with(".c")));
        assert_eq!(package.names_in("input_validators"), ["validator.c"]);
    }
    assert_eq!(Package::new("hypercube", &["--memory-limit", "512"]).limit("memory"), Some(512));
}

/// `kattis/loader.go` and `kattis/language.go`, at 9209866.
#[test]
fn eolymp_gets_the_time_limit_and_both_languages_with_their_pictures() {
    for (problem, count) in PROBLEMS.into_iter().zip([3, 4]) {
        let package = Package::new(problem, &["--format", "eolymp"]);
        assert_eq!(package.limit("time_limit"), Some(1));
        // The language is a name's first two letters, and files beside a statement are not uploaded.
        assert_eq!(package.names_in("statement"), ["en.html", "uk.html"]);
        for name in ["statement/en.html", "statement/uk.html"] {
            assert!(package.text(name).contains(r#"src="data:image/png;base64,iVBOR"#));
        }
        assert!(!package.names_in("attachments").is_empty());

        let title =
            package.text("problem.yaml").lines().find(|line| line.starts_with("name: ")).unwrap();
        assert!(!title.is_ascii() && title.contains(" / "), "{title}");
        assert_eq!(package.names_in("submissions/runtime_error").len(), 1);
        assert!(package.text("solution/editorial.ukrainian.tex").contains("\\section{Складність}"));

        let solution = package.names_in("solution");
        let editorials: Vec<_> = solution.iter().filter(|name| name.ends_with(".tex")).collect();
        let languages = editorials.iter().map(|name| name.split('.').nth(1).unwrap());
        assert!(languages.eq(["english", "ukrainian"]));
        for name in editorials {
            let uses = package.text(&format!("solution/{name}")).split("\\includegraphics").skip(1);
            let pictures: Vec<_> =
                uses.map(|rest| rest.split(['{', '}']).nth(1).unwrap()).collect();
            assert!(pictures.len() == count && pictures.iter().all(|name| solution.contains(name)));
        }
    }
}

/// If no test has a score, the importer shares 100 points among them all, the examples too.
#[test]
fn eolymp_finds_every_test_valid_and_gives_the_examples_no_points() {
    for problem in PROBLEMS {
        let package = Package::new(problem, &["--format", "eolymp"]);
        let validator =
            built(&format!("eolymp-{problem}"), &package.0["input_validators/validator.c"]);
        let code = |input: &str| run_on(&mut Command::new(&validator), input.as_bytes()).code;
        assert_eq!([code(package.text("data/sample/01-sample.in")), code("1\n")], [0, 1]);
        assert!(
            package
                .text("data/secret/test_group.yaml")
                .ends_with("accept_score: 100\ngrader_flags: min\n")
        );
        assert!(!package.text("data/sample/test_group.yaml").contains("score"));
    }
}

#[test]
fn subtasks_are_refused_in_the_format_in_which_no_judge_takes_them() {
    let folder = folder_with(&[]);
    let output =
        contest(folder.path(), &words("package hypercube --format 2025-09 --scoring -o a.zip"));
    assert!(output.code == 2 && output.stderr.contains("no judge takes"), "{}", output.stderr);
    assert!(files_in(folder.path()).is_empty());
}
