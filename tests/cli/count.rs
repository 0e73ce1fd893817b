use crate::cli::{common, run};

/// It has far too many solutions to count.
pub const BARE: &str = "0\nG2 D2 C6 I8 E1 G5 E3 G9 A8\n";

#[test]
fn counts_are_sentences_or_json() {
    let output = run(&["count", "examples/sudominoku.in"], "");
    assert_eq!(output.stdout, "Puzzle 1: 1 grid, 1 solution\nPuzzle 2: 1 grid, 2 solutions\n");
    let output =
        run(&["count", "--json", "tests/fixtures/inputs/unsolvable/digit-twice-in-a-row.in"], "");
    assert_eq!(
        output.stdout,
        "{\"puzzle\":1,\"grids\":0,\"solutions\":0,\"complete\":true}\n\
         {\"puzzle\":2,\"grids\":1,\"solutions\":2,\"complete\":true}\n"
    );
    assert_eq!(output.code, 0);
}

#[test]
fn the_totals_are_the_same_on_any_number_of_threads() {
    for threads in ["1", "4"] {
        let lines =
            run(&["count", "--json", "--threads", threads, "corpus/ambiguous.in"], "").json();
        let counts: String =
            lines.iter().map(|line| format!("{} {}\n", line["solutions"], line["grids"])).collect();
        assert_eq!(counts, common::read("corpus/ambiguous.counts"));
    }
}

#[test]
fn a_limit_gives_lower_bounds() {
    assert_eq!(
        run(&["count", "--limit", "1"], BARE).stdout,
        "Puzzle 1: at least 1 grid, at least 1 solution (incomplete)\n"
    );
    let line = &run(&["count", "--json", "--limit", "3000", "--threads", "3"], BARE).json()[0];
    assert_eq!((line["solutions"].as_u64(), line["complete"].as_bool()), (Some(3000), Some(false)));
}

#[test]
fn a_time_limit_holds_for_each_puzzle_in_turn() {
    // The examples are counted before the first look at the clock, however slow the machine.
    let output =
        run(&["count", "--json", "--time-limit", "0.2", "-", "examples/sudominoku.in"], BARE);
    let complete: Vec<_> = output.json().iter().map(|line| line["complete"] == true).collect();
    assert_eq!((output.code, complete), (0, vec![false, true, true]));
}

#[test]
fn an_estimate_depends_on_its_seed_and_not_on_the_threads() {
    let estimate = |options: &[&str]| {
        run(&[&["count", "--estimate", "--json"], options].concat(), BARE).json().remove(0)
    };
    let line = estimate(&["--seed", "5", "--threads", "1"]);
    assert_eq!(line, estimate(&["--seed", "5", "--threads", "3"]));
    let [value, error] = ["estimate", "standard_error"].map(|key| line[key].as_f64().unwrap());
    assert!(line["complete"] == true && error > 0.0 && error < 0.15 * value, "{line}");

    let [a, b] = ["5", "6"].map(|seed| estimate(&["--seed", seed, "--time-limit", "1e-9"]));
    assert!(a["complete"] == false && a["standard_error"].as_f64() > Some(error), "{a}");
    assert_ne!(a, b);
}

#[test]
fn an_estimate_says_that_it_is_one() {
    let options = ["count", "--estimate", "--time-limit", "1e-9", "examples/sudominoku.in", "-"];
    let text = run(&options, BARE).stdout;
    let (exact, rough) = text.split_once("Puzzle 3: about ").unwrap();
    assert!(exact.ends_with("Puzzle 2: exactly 2 solutions (counted, so the error is 0)\n"));
    assert!(
        rough.contains("(an estimate, with a standard error of ") && rough.ends_with("early)\n")
    );
}

#[test]
fn a_shape_has_no_count() {
    let output = run(&["count", "examples/hypercube.in"], "");
    assert_eq!((output.code, output.stdout.as_str()), (2, ""));
    assert!(output.stderr.contains("shape 1 is no Su-domino-ku puzzle"));
}
