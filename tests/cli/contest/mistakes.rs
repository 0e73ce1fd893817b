//! The tests' strength: `contest stress` catches each mistake in `submissions/jury`, and says why.

use std::fs;

use super::{PROBLEMS, TILEFOLD, contest, files_in, jury, run_jury, usual_tests};
use crate::common;

const NO_LAYOUT: &str = "the digits are a valid Sudoku, but the dominoes cannot lie on it";
const NONE_FOUND: &str = "holds 0, as if the search had found no solution";

/// A program, a test made for its mistake, part of the reason, and the size that it shrinks to.
type Mistake = (&'static str, &'static str, &'static str, &'static str);

const SUDOMINOKU: [Mistake; 13] = [
    ("ignores_boxes", "boxes-matter", " box has two ", "1 puzzle"),
    ("ignores_dominoes", "open-as-plain-sudoku", NO_LAYOUT, "1 puzzle"),
    ("keeps_the_last_puzzle", "many-puzzles", NONE_FOUND, "2 puzzles"),
    ("lays_one_way_round", "35-dominoes", NONE_FOUND, "1 puzzle with 35"),
    ("lays_only_across", "down", NONE_FOUND, "1 puzzle with 35"),
    ("marks_one_way_round", "each-domino-once", NO_LAYOUT, "1 puzzle"),
    ("prints_every_layout", "several-layouts", "puzzle 1 is answered twice", "1 puzzle"),
    ("skips_the_last_row", "along-the-bottom", NONE_FOUND, "1 puzzle with 35"),
    ("stays_inside_boxes", "over-box-borders", NONE_FOUND, "1 puzzle with 35"),
    ("steps_off_the_board", "along-the-bottom", "index out of bounds", "1 puzzle with 35"),
    ("uses_a_domino_twice", "each-domino-once", NO_LAYOUT, "1 puzzle"),
    ("wraps_round_the_board", "no-wrap-round-the-board", NO_LAYOUT, "1 puzzle"),
    ("wraps_to_the_next_row", "no-wrap-to-the-next-line", NO_LAYOUT, "1 puzzle"),
];

const HYPERCUBE: [Mistake; 6] = [
    ("forgets_orientation", "net", "the right answer is ", "a box"),
    ("judges_by_bounds", "near-miss", "the right answer is No, not Yes", "a box"),
    ("mixes_two_axes", "net", "the right answer is ", "a box"),
    ("rolls_only_forwards", "net", "the right answer is ", "a box"),
    ("starts_in_the_top_layer", "padded", "a cube in the top layer", "a box"),
    ("swaps_width_and_depth", "unequal-sides", "the right answer is ", "a box"),
];

/// The programs whose mistake ends in a crash. Any other must give a wrong answer, and exit 0.
const CRASHING: [&str; 2] = ["steps_off_the_board", "starts_in_the_top_layer"];

fn mistakes() -> impl Iterator<Item = (&'static str, Mistake)> {
    let puzzles = SUDOMINOKU.map(|mistake| (PROBLEMS[0], mistake));
    puzzles.into_iter().chain(HYPERCUBE.map(|mistake| (PROBLEMS[1], mistake)))
}

#[test]
fn each_mistake_fails_the_test_that_is_there_for_it() {
    for (problem, (program, name, ..)) in mistakes() {
        let mut tests = usual_tests(problem).iter().filter(|test| test.name.contains(name));
        let fails = |test: &super::Test| {
            let output = run_jury(problem, program, test.input.as_bytes());
            output.stdout != test.answer && (output.code != 0) == CRASHING.contains(&program)
        };
        assert!(tests.any(fails), "{program}");
    }
}

#[test]
fn each_mistake_is_shrunk_to_a_valid_input_and_explained() {
    for (problem, (program, _, reason, size)) in mistakes() {
        let folder = tempfile::tempdir().unwrap();
        let saved = format!("{problem}-failure.in");
        let options = ["--seed", "7", "--count", "0"];
        let arguments =
            [&["stress", problem], &options[..], &["--", jury(problem, program)]].concat();
        let stress = contest(folder.path(), &arguments);
        assert_eq!(stress.code, 1, "{program}: {}", stress.stderr);
        let (summary, explanation) = stress.stdout.split_once("\n\n").unwrap();
        assert!(explanation.contains(reason), "{program}: {}", stress.stdout);
        assert!(summary.contains(&format!("found, {size}")), "{program}: {summary}");
        assert_eq!(contest(folder.path(), &["validate", problem, &saved]).code, 0);

        let again = run_jury(problem, program, &fs::read(folder.path().join(&saved)).unwrap());
        if CRASHING.contains(&program) {
            assert!(summary.starts_with("run-time error on "), "{summary}");
            continue;
        }
        assert!(summary.starts_with("wrong answer on "), "{summary}");
        fs::write(folder.path().join("out"), again.stdout).unwrap();
        let check = contest(folder.path(), &["check", problem, &saved, "out"]);
        let is_between_puzzles = program == "keeps_the_last_puzzle";
        let next = if is_between_puzzles { "Each of these puzzles alone" } else { "To try that" };
        let reason = explanation.split_once(&format!("\n{next}")).expect(explanation).0;
        // Only `stress` knows the whole box to draw.
        let lines = if problem == "hypercube" { 1 } else { usize::MAX };
        let start = |text: &str| Vec::from_iter(text.lines().take(lines)).join("\n");
        assert_eq!(start(&check.stdout), start(&format!("wrong answer: {reason}")));
    }
}

#[test]
fn a_box_is_cropped_as_far_as_the_failure_allows() {
    let folder = tempfile::tempdir().unwrap();
    let program = jury("hypercube", "starts_in_the_top_layer");
    contest(folder.path(), &["stress", "hypercube", "-o", "a.in", "--", program]);
    let saved = &files_in(folder.path())["a.in"];
    let tight = saved.parse::<tilefold::nets::Shape>().unwrap().to_contest().unwrap();
    let sides = |text: &str| [0, 2, 4].map(|place| text.as_bytes()[place]);
    let [m, n, k] = sides(&tight);
    assert_eq!(sides(saved), [m, n, k + 1]);
}

#[test]
fn a_right_program_is_accepted_and_nothing_is_saved() {
    for problem in PROBLEMS {
        let folder = tempfile::tempdir().unwrap();
        let options = ["stress", problem, "--count", "20", "--", TILEFOLD];
        let output = contest(folder.path(), &[&options[..], &["solve"]].concat());
        let accepted = format!("accepted on {} tests;", usual_tests(problem).len() + 20);
        assert!(output.stdout.starts_with(&accepted), "{}", output.stdout);
        assert_eq!((output.code, files_in(folder.path()).len()), (0, 0));
    }
}

#[test]
fn saving_takes_a_free_name_or_the_same_file_again() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("hypercube-failure.in"), "mine").unwrap();
    for _ in 0..2 {
        let output = contest(folder.path(), &["stress", "hypercube", "--", TILEFOLD, "--version"]);
        assert!(output.stdout.contains("is in hypercube-failure-2.in\n"), "{}", output.stdout);
    }
    let files: Vec<_> = files_in(folder.path()).into_values().collect();
    let cross = common::read("examples/hypercube.in").replace("8 1 1\nxxxxxxxx\n", "");
    assert_eq!(files, [&cross, "mine"]);
}

#[test]
fn a_command_that_cannot_start_gets_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.cpp"), "int main() {}").unwrap();
    for (command, advice) in [
        ("no-such-program", "cannot start `no-such-program`"),
        ("python3 main.py", "there is no shell"),
        ("./main.cpp", "name it without the --"),
    ] {
        let output = contest(folder.path(), &["stress", "hypercube", "--", command]);
        assert_eq!((output.code, output.stdout.as_str()), (2, ""));
        assert!(output.stderr.contains(advice), "{}", output.stderr);
    }
    assert_eq!(files_in(folder.path()).len(), 1);
}

#[test]
fn a_solution_to_the_other_problem_is_sent_to_that_one() {
    for [named, solved] in [PROBLEMS, [PROBLEMS[1], PROBLEMS[0]]] {
        let source = common::read(&format!("submissions/{solved}.rs"));
        let folder = super::folder_with(&[("main.rs", &source)]);
        let output = contest(folder.path(), &["stress", named, "main.rs"]);
        assert_eq!(output.code, 1);
        assert!(output.stdout.contains("solves the other problem"), "{}", output.stdout);
        assert!(!output.stdout.contains("\nmain.rs:"), "a line is blamed: {}", output.stdout);
        let advice = format!(" contest stress {solved} main.rs --time-limit {}", common::NO_HURRY);
        assert!(output.stdout.lines().last().unwrap().contains(&advice), "{}", output.stdout);
    }
    let folder = tempfile::tempdir().unwrap();
    let output = contest(folder.path(), &["stress", "hypercube", "--", TILEFOLD, "--version"]);
    assert!(output.stdout.ends_with("--version\n") && !output.stdout.contains("other problem"));
}
