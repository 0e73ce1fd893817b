//! `contest check`.

use std::fs;

use super::{contest, run_endless};
use crate::cli::{Output, common, run};

const CROSS: &str = "3 3 4 ... .x. ... .x. xxx .x. ... .x. ... ... .x. ...";
const LINE: &str = "8 1 1 xxxxxxxx";

fn check(problem: &str, input: &str, output: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), input).unwrap();
    fs::write(folder.path().join("a.out"), output).unwrap();
    contest(folder.path(), &["check", problem, "a.in", "a.out"])
}

fn assert_wrong(output: &Output, reason: &str) {
    assert_eq!(output.code, 1, "{reason}");
    assert!(output.stdout.starts_with(&format!("wrong answer: {reason}")), "{}", output.stdout);
}

fn sample() -> [String; 2] {
    ["in", "out"].map(|end| common::read(&format!("examples/sudominoku.{end}")))
}

#[test]
fn an_output_is_accepted_however_it_was_saved() {
    let [input, right] = sample();
    let marked = format!("\u{feff}{}", right.replace('\n', "\r\n"));
    for saved in [
        right.trim_end().as_bytes(),
        right.replace('\n', " \t\n\n").as_bytes(),
        right.replace('\n', "\r").as_bytes(),
        marked.as_bytes(),
        &marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        &marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
    ] {
        let output = check("sudominoku", &input, saved);
        assert_eq!((output.code, output.stdout.as_str()), (0, "accepted: 2 puzzles\n"));
    }
}

#[test]
fn each_fault_in_a_grid_is_named() {
    let [input, right] = sample();
    let (first, second) = right.split_at(right.len() / 2);
    for (old, new, reason) in [
        (right.as_str(), "\n", "the output is empty"),
        ("Puzzle 1\n", "", "expected `Puzzle 1`, but line 1 has `872643195`"),
        ("Puzzle 1", "puzzle 1", "expected `Puzzle 1`, but line 1 has `puzzle 1`: letter case"),
        ("Puzzle 2", "Puzzle 1", "expected `Puzzle 2`, but line 11 has `Puzzle 1`"),
        (
            "Puzzle 2",
            "Puzzle\u{1b}[2J 2",
            "expected `Puzzle 2`, but line 11 has `Puzzle\\u{1b}[2J 2`",
        ),
        (second, "", "expected `Puzzle 2`, but the output ends"),
        (second, &format!("{second}0\n"), "the output should end, but line 21 has `0`"),
        (first, &first.repeat(2), "puzzle 1 is answered twice"),
        (second, &second.repeat(2), "puzzle 2 is answered twice"),
        (second, &format!("{second}{}", &second[9..]), "puzzle 2 is answered twice"),
        ("872643195", "8 7 2 6 4 3 1 9 5", "puzzle 1: expected row A, nine digits with no spaces"),
        ("872643195", "872643196", "puzzle 1: A9 is given as 5, but holds 6"),
        ("872643195", "072643195", "puzzle 1: A1 holds 0"),
        ("872643195", "772643195", "puzzle 1: row A has two 7s, at A1 and A2"),
        ("872643195", "672843195", "puzzle 1: column 4 has two 8s, at A4 and F4"),
    ] {
        assert_wrong(&check("sudominoku", &input, right.replacen(old, new, 1)), reason);
    }
}

#[test]
fn any_grid_that_keeps_the_rules_is_accepted() {
    let puzzle = &common::corpus("ambiguous")[0];
    assert!(puzzle.count().grids > 1);
    let grids = puzzle.solutions().map(|solution| *solution.grid());
    let output: String = (1..).zip(grids).map(|(k, grid)| format!("Puzzle {k} {grid} ")).collect();
    let input = common::contest_text(puzzle).repeat(puzzle.solutions().count());
    assert_eq!(check("sudominoku", &input, output).code, 0);
}

#[test]
fn each_fault_in_a_word_is_named() {
    assert_eq!(check("hypercube", &format!("{CROSS}\n{LINE}"), "Yes\r\nNo").code, 0);
    for (input, printed, reason) in [
        (
            CROSS,
            &b"No"[..],
            "the right answer is Yes, not No: when it is folded, the eight cubes land",
        ),
        (
            LINE,
            b"YES",
            "the right answer is No, not Yes: when it is folded, the cubes marked ! share a facet (-x, +x, -w, +w)",
        ),
        (CROSS, b"YES", "expected `Yes`, but line 1 has `YES`: letter case matters"),
        (LINE, b"\n\n\0\xff", "expected `Yes` or `No`, but line 3 has `\\0\u{fffd}`"),
        (LINE, b"No No", "the output should end, but line 1 has `No No`"),
        (LINE, b"", "the output is empty"),
    ] {
        assert_wrong(&check("hypercube", input, printed), reason);
    }
}

#[test]
fn an_endless_output_is_over_the_limit() {
    let arguments = ["contest", "check", "sudominoku", "examples/sudominoku.in", "-"];
    for (start, byte) in [("", b'1'), (sample()[1].as_str(), b' ')] {
        let output = run_endless(&arguments, start, byte);
        assert_eq!(output.stdout, "output limit: the output is over 8 MiB\n");
        assert_eq!(output.code, 1);
    }
}

#[test]
fn an_input_with_no_right_answer_gets_no_verdict() {
    let unsolvable =
        common::read("tests/fixtures/inputs/unsolvable/singles-on-the-wrong-colours.in");
    for (problem, input, cause) in [
        ("sudominoku", unsolvable.as_str(), "puzzle 1 cannot be judged: it has no solution"),
        ("sudominoku", LINE, "a.in:1:"),
        (
            "hypercube",
            "4 2 1 xxxx xxxx",
            "shape 1 cannot be judged: the statement does not allow it",
        ),
        ("hypercube", "", "a.in: the input has no"),
    ] {
        let output = check(problem, input, "No");
        assert_eq!((output.code, output.stdout.as_str()), (2, ""));
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    for [input, output] in [["-", "-"], ["-", "missing.out"], ["-", "src"]] {
        assert_eq!(run(&["contest", "check", "hypercube", input, output], LINE).code, 2);
    }
}
