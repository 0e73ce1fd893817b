//! `contest validate`, and the validators of the packages, which share no code with it.

use std::fs;

use proptest::prelude::*;

use super::{contest, run_endless, run_validator, usual_tests};
use crate::cli::{Output, common, run};

/// Also checks that the package's validator agrees.
fn validate(problem: &str, input: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), &input).unwrap();
    let output = contest(folder.path(), &["validate", problem, "a.in", "--icpc"]);
    let theirs = run_validator(problem, input.as_ref());
    assert_eq!(output.code, theirs.code, "{}{}", output.stdout, theirs.stderr);
    output
}

fn assert_invalid(problem: &str, input: &str, violation: &str) {
    let output = validate(problem, input);
    assert_eq!(output.code, 43, "{violation}");
    assert!(output.stdout.starts_with(&format!("invalid: a.in:{violation}")), "{}", output.stdout);
}

#[test]
fn the_exit_code_tells_the_verdict() {
    let arguments = ["contest", "validate", "hypercube"];
    let valid = run(&arguments, "8 1 1\nxxxxxxxx\n");
    assert_eq!((valid.code, valid.stdout.as_str()), (0, "valid: 1 shape\n"));
    assert_eq!(run(&arguments, "8 1 1 xxxxxxxx\n").code, 1);
    let sample = validate("sudominoku", common::read("examples/sudominoku.in"));
    assert_eq!((sample.code, sample.stdout.as_str()), (42, "valid: 2 puzzles\n"));
    for unreadable in ["missing.in", "src"] {
        let output = run(&["contest", "validate", "hypercube", "--icpc", unreadable], "");
        assert_eq!(output.code, 2);
        assert!(output.stderr.contains(&format!("cannot read {unreadable}")));
    }
}

#[test]
fn each_violation_in_a_puzzle_is_named() {
    let sample = common::read("examples/sudominoku.in");
    for (old, new, violation) in [
        ("10\n", "10\r\n", "1:3: expected a line feed, found a carriage return"),
        ("10\n", "\u{feff}10\n", "1:1: expected the number of dominoes, found what looks like a"),
        ("10\n", "010\n", "1:1: expected the number of dominoes, found a leading zero"),
        ("10\n", "+10\n", "1:1: expected the number of dominoes, found `+`"),
        ("10\n", "0\n", "1:1: a puzzle has 10 to 35 dominoes, not 0"),
        ("10\n6 B2 1 B3\n", "9\n", "1:1: a puzzle has 10 to 35 dominoes, not 9"),
        ("11\n", "36\n", "13:1: a puzzle has 10 to 35 dominoes, not 36"),
        ("11\n", "\n11\n", "13:1: expected the number of dominoes or the final 0, found an empty"),
        ("6 B2", "6  B2", "2:3: expected the row of a cell, A to I, found a space"),
        ("6 B2", "6\tB2", "2:2: expected a space, found a tab"),
        ("6 B2", "6 b2", "2:3: expected the row of a cell, A to I, found `b`"),
        ("6 B2", "6 В2", "2:3: expected the row of a cell, A to I, found the byte 0xd0"),
        ("6 B2", "6 B0", "2:4: expected the column of a cell, 1 to 9, found `0`"),
        ("6 B2", "0 B2", "2:1: expected a digit of a domino, 1 to 9, found `0`"),
        ("6 B2", "1 B2", "2:1: the halves of a domino must differ"),
        ("6 B2 1 B3", "6 B1 1 A9", "2:1: the halves of a domino must touch"),
        ("1 B3\n", "1 B3 \n", "2:10: expected a line feed, found a space"),
        ("2 C4 9 C3", "2 B4 9 B3", "3:8: a cell holds one digit: B3 is used twice"),
        // The everyday reader takes this one for a puzzle with no solution.
        ("8 B7 4 B8", "8 B7 6 B8", "6:1: there is one of each domino: 6-8 is placed twice"),
        ("C6 I1", "C6", "12:24: expected a space, found the end of the line"),
        ("C6 I1", "C6 B2", "12:25: a cell holds one digit: B2 is used twice"),
        ("8 B7 4 B8", "8 B7 1 B8", "1:1: puzzle 1 has no solution: row B has two 1s"),
        ("6 B2 1 B3", "1 B2 6 B3", "1:1: puzzle 1 has no solution"),
        ("\n0\n", "\n", "26:1: expected the number of dominoes or the final 0, found the end"),
        ("\n0\n", "\n0", "26:2: expected a line feed, found the end of the file"),
        ("\n0\n", "\n0\n\n", "27:1: expected the end of the file after the final 0"),
        (&sample, "", "1:1: expected the number of dominoes, found an empty file"),
    ] {
        assert_invalid("sudominoku", &sample.replacen(old, new, 1), violation);
    }
}

#[test]
fn each_violation_in_a_shape_is_named() {
    for (input, violation) in [
        ("9 1 1\nxxxxxxxx.\n", "1:1: the side m is 1 to 8, not 9"),
        ("8 1 0\n", "1:5: the side k is 1 to 8, not 0"),
        ("8 1\nxxxxxxxx\n", "1:4: expected a space, found the end of the line"),
        ("8 1 1\nxxxxXxxx\n", "2:5: expected `x` or `.` in row 1 of layer 1, where m is 8"),
        ("1 8 1\nxxxxxxxx\n", "2:2: expected a line feed after row 1 of layer 1, where m is 1"),
        ("8 1 2\nxxxxxxxx\n\n........\n", "3:1: expected `x` or `.` in row 1 of layer 2"),
        ("8 1 1\nxxxxxxxx", "2:9: expected a line feed"),
        ("8 1 1\nxxxxxxxx\n8 1 1\nxxxxxxxx\n", "3:1: expected the end of the file"),
        ("8 1 1\n........\n", "1:1: a shape has 8 cubes, not 0"),
        ("8 2 1\nxxxxxxxx\n..x.....\n", "3:3: a shape has 8 cubes, and this is a ninth"),
        ("8 2 1\nxxxxxxx.\n.......x\n", "1:1: the shape is not tree-like: it is in pieces"),
        ("4 2 1\nxxxx\nxxxx\n", "1:1: the shape is not tree-like: its cubes are joined in a ring"),
        // Seven contacts, as a tree has.
        ("7 2 1\nxx.xxxx\nxx.....\n", "1:1: the shape is not tree-like"),
    ] {
        assert_invalid("hypercube", input, violation);
    }
}

#[test]
fn an_endless_line_is_refused() {
    for (problem, start, byte) in
        [("sudominoku", "", b'1'), ("sudominoku", "10", b' '), ("hypercube", "8 1 1\n", b'.')]
    {
        assert_eq!(run_endless(&["contest", "validate", problem], start, byte).code, 1);
    }
}

#[test]
fn the_promise_of_one_grid_is_held_to_the_count() {
    let mut verdicts = Vec::new();
    for puzzle in &common::corpus("contest")[..16] {
        let layout = puzzle.solve().unwrap();
        let given = layout.placements().step_by(3).take(10);
        let puzzle = tilefold::sudominoku::Puzzle::new(puzzle.singles(), given).unwrap();
        let output = validate("sudominoku", format!("{puzzle}\n0\n"));
        let has_several = output.stdout.ends_with("puzzle 1 has more than one grid\n");
        assert_eq!((has_several, output.code == 43), (puzzle.count().grids > 1, has_several));
        verdicts.push(has_several);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn the_two_validators_agree_on_a_changed_byte(
        problem in prop::sample::select(&super::PROBLEMS[..]),
        [test, place] in any::<[prop::sample::Index; 2]>(),
        removed in 0..=1_usize,
        added in prop::option::of(prop::sample::select(&b"0123456789AEIJx. \n\r\0\xff"[..])),
    ) {
        let mut input = test.get(&usual_tests(problem)[..11]).input.clone().into_bytes();
        let place = place.index(input.len());
        input.splice(place..place + removed, added);
        prop_assert!(matches!(validate(problem, input).code, 42 | 43));
    }
}

#[test]
fn each_of_several_files_gets_a_verdict() {
    let files = ["examples/hypercube.in", "examples/sudominoku.in"];
    let output =
        crate::cli::run(&[&["contest", "validate", "sudominoku"], &files[..]].concat(), "");
    let lines: Vec<_> = output.stdout.lines().collect();
    assert!(lines[0].starts_with("invalid: examples/hypercube.in:1:"), "{}", lines[0]);
    assert_eq!((output.code, lines[1]), (1, "valid: examples/sudominoku.in: 2 puzzles"));
}
