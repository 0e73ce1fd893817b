//! The commands for setters and players.

use serde_json::json;

use crate::cli::{common, run};

const EXAMPLES: &str = "examples/sudominoku.in";
const UNSOLVABLE: &str = "tests/fixtures/inputs/unsolvable/digit-twice-in-a-row.in";

fn generate(options: &str) -> String {
    let output = run(&format!("generate {options}").split(' ').collect::<Vec<_>>(), "");
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    output.stdout
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    let whole = generate("--seed 5 --count 7 --to line --threads 1");
    assert_eq!(generate("--seed 5 --count 7 --to line --threads 3"), whole);
    assert!(whole.starts_with(&generate("--seed 5 --count 2 --to line")));
    assert!(!whole.contains(&generate("--seed 6 --to line")));
    for shard in 1..=3 {
        let share: String = whole.split_inclusive('\n').skip(shard - 1).step_by(3).collect();
        assert_eq!(generate(&format!("--seed 5 --count 7 --to line --shard {shard}/3")), share);
    }
    assert_eq!(run(&["generate", "--shard", "1/2"], "").code, 2);
    assert_eq!(run(&["generate", "--seed", "1", "--shard", "0/2"], "").code, 2);
}

#[test]
fn a_list_of_grades_shares_out_the_run() {
    let graded = run(&["grade", "--json"], &generate("--seed 1 --count 5 --grade hard,easy"));
    let grades: Vec<_> = graded.json().iter().map(|line| line["grade"].clone()).collect();
    assert_eq!(grades, ["hard", "hard", "hard", "easy", "easy"]);
}

#[test]
fn the_seed_that_was_chosen_makes_the_puzzle_again() {
    let output = run(&["generate"], "");
    assert!(output.stdout.ends_with("\n0\n"));
    assert_eq!(
        generate(&format!("--seed {}", output.stderr.split_whitespace().last().unwrap())),
        output.stdout
    );
}

#[test]
fn an_impossible_request_says_what_to_change() {
    let output = run(&["generate", "--seed", "1", "--grade", "expert", "--dominoes", "35"], "");
    assert_eq!((output.code, output.stdout.as_str()), (2, ""));
    assert!(output.stderr.contains("none found") && output.stderr.contains("7 to 22 dominoes"));
}

#[test]
fn every_format_converts_back() {
    let contest = generate("--seed 1 --count 3");
    for format in ["contest", "line", "json"] {
        let converted = run(&["convert", "--to", format], &contest).stdout;
        assert_eq!(converted, generate(&format!("--seed 1 --count 3 --to {format}")));
        assert_eq!(run(&["convert", "--to", "contest"], &converted).stdout, contest);
    }
    let pretty = run(&["convert", "--to", "pretty", EXAMPLES], "").stdout;
    assert!(pretty.contains("\nA ┃ · │(7)│(2)┃ ·   ·   · ┃ ·   · │(5)┃\n"), "{pretty}");
    assert_eq!(run(&["convert", "--to", "coords", EXAMPLES], "").code, 2);
}

#[test]
fn grades_are_sentences_or_json() {
    let output = run(&["grade", UNSOLVABLE, "-"], crate::cli::count::BARE);
    let lines: Vec<_> = output.stdout.lines().collect();
    assert_eq!(
        (lines[0], lines[2], output.code),
        ("Puzzle 1: unsolvable", "Puzzle 3: ambiguous", 1)
    );
    assert!(
        lines[1].starts_with("Puzzle 2: hard, score 3.")
            && lines[1].contains("for its digits alone")
    );

    let output = run(&["grade", "--json"], &generate("--seed 1 --grade easy"));
    assert!(output.stdout.starts_with(r#"{"puzzle":1,"grade":"easy","score":1."#));
    assert_eq!(output.json()[0]["techniques"][0]["technique"], "lone-neighbour");
}

#[test]
fn an_explanation_is_numbered_steps_or_json() {
    let text = run(&["explain", EXAMPLES], "").stdout;
    assert!(text.starts_with(
        "Puzzle 1\n  1. A1 has one free neighbour, B1, so they are joined. [lone neighbour]\n"
    ));
    assert!(
        text.contains("The puzzle is solved.\nPuzzle 2\n")
            && text.ends_with("in more than one way.\n")
    );

    let output = run(&["explain", "--json", UNSOLVABLE], "");
    let lines = output.json();
    assert_eq!(
        (&lines[0], output.code),
        (&json!({"puzzle": 1, "ending": "unsolvable", "steps": []}), 1)
    );
    assert_eq!(lines[1]["ending"], "several-layouts");
    assert!(
        lines[1]["steps"]
            .as_array()
            .unwrap()
            .iter()
            .all(|step| step["evidence"]["cells"].is_array())
    );
}

#[test]
fn a_hint_gives_away_only_what_is_asked() {
    let hint = |options: &[&str]| {
        run(&[&["hint", EXAMPLES, "--puzzle", "1"], options].concat(), "").stdout
    };
    assert_eq!(
        hint(&[]),
        "Puzzle 1\nWhere: Look at the top left box.\nFor more, use --strength 2.\n"
    );
    assert!(hint(&["--strength", "3"]).ends_with(
        "(lone neighbour).\nMove:  A1 has one free neighbour, B1, so they are joined.\n"
    ));
    assert!(hint(&["--moves", "A1-B1", "--moves", "B1=5"]).contains("B1=5 is a mistake"));
    assert!(hint(&["--moves", "A1-B1", "--json"]).contains(r#""moves":["A7-A8"]"#));
    for (options, cause) in [
        (["--moves", "A1-B1"], "choose it with --puzzle"),
        (["--moves", "A1-C1"], "A1 and C1 do not"),
        (["--puzzle", "3"], "no puzzle 3"),
    ] {
        let output = run(&[&["hint", EXAMPLES], &options[..]].concat(), "");
        assert!(output.code == 2 && output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn minimize_prints_puzzles_and_refuses_several_grids() {
    let output = run(&["minimize", UNSOLVABLE], "");
    let minimal = common::puzzles(&output.stdout);
    assert!(output.code == 1 && minimal.len() == 1 && minimal[0].placements().len() < 11);
    let output = run(&["minimize"], crate::cli::count::BARE);
    assert_eq!((output.code, output.stdout.as_str()), (2, ""));
    assert!(output.stderr.contains("several grids"));
}
