//! Groups of tests and their points, worked out from the packages' own files.

use std::collections::BTreeMap;

use super::package::{package, unzipped};
use super::{PROBLEMS, files_in, run_jury};
use crate::common;

/// Each subtask's points, and its inputs with their answers.
fn subtasks(problem: &str, options: &[&str]) -> Vec<(u32, Vec<(String, String)>)> {
    let files = unzipped(&package(problem, &[&["--scoring"], options].concat()));
    let text = |path: &str| String::from_utf8(files[path].clone()).unwrap();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for path in
        files.keys().filter(|path| path.starts_with("data/secret/") && path.ends_with(".in"))
    {
        let test = (text(path), text(&path.replace(".in", ".ans")));
        groups.entry(path.rsplit_once('/').unwrap().0).or_default().push(test);
    }
    let points = |folder| {
        let settings = text(&format!("{folder}/testdata.yaml"));
        settings.lines().find_map(|line| line.strip_prefix("accept_score: ")?.parse().ok()).unwrap()
    };
    groups.into_iter().map(|(folder, tests)| (points(folder), tests)).collect()
}

fn points(subtasks: &[(u32, Vec<(String, String)>)], program: impl Fn(&str) -> String) -> u32 {
    let passes =
        |tests: &[(String, String)]| tests.iter().all(|(input, answer)| program(input) == *answer);
    subtasks.iter().filter(|(_, tests)| passes(tests)).map(|(points, _)| points).sum()
}

#[test]
fn the_points_add_up_to_a_hundred_and_none_are_for_guessing() {
    for (problem, options) in
        [(0, &[][..]), (0, &["--no-speed-tests"]), (1, &[]), (1, &["--seed", "9"])]
    {
        let subtasks = subtasks(PROBLEMS[problem], options);
        assert_eq!(subtasks.iter().map(|(points, _)| points).sum::<u32>(), 100);
        for constant in ["Yes\n", "No\n", &common::read("examples/sudominoku.out")] {
            assert_eq!(points(&subtasks, |_| constant.into()), 0);
        }
        for (sample, answer, other) in [("3 3 4", "Yes\n", "No\n"), ("8 1 1", "No\n", "Yes\n")] {
            assert_eq!(
                points(&subtasks, |input| if input.starts_with(sample) { answer } else { other }
                    .into()),
                0
            );
        }
    }
}

#[test]
fn the_jurys_faulty_programs_get_the_points_that_the_manual_shows() {
    let manual = common::read("docs/marking.md");
    let not_faulty = [
        "exact_cover",
        "rolls_breadth_first",
        "fills_in_reading_order",
        "tries_every_labelling",
        "validator",
    ];
    let mut wrong = Vec::new();
    for problem in PROBLEMS {
        let subtasks = subtasks(problem, &[]);
        let jury = files_in(&common::path(&format!("submissions/jury/{problem}")));
        for name in jury
            .keys()
            .filter_map(|name| name.strip_suffix(".c"))
            .filter(|name| !not_faulty.contains(name))
        {
            let points =
                points(&subtasks, |input| run_jury(problem, name, input.as_bytes()).stdout);
            let is_shown = manual.lines().any(|row| {
                row.starts_with(&format!("| {points} |")) && row.contains(&format!("`{name}`"))
            });
            wrong.extend((!is_shown || points == 100).then(|| (name.to_owned(), points)));
        }
    }
    assert_eq!(wrong, []);
}
