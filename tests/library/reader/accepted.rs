//! Every way of writing the same thing.

use tilefold::input::{Entry, Problem, Reader};

use crate::common;
use crate::library::reader::{
    BOARD, COORDS, PUZZLES, SHAPES, SINGLES, cyrillic, data, encodings, error, notes, read,
};

#[test]
fn every_spelling_in_every_encoding_reads_the_same() {
    let spellings: &[fn(&str) -> String] = &[
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', " "),
        |text| text.replace('\n', " \n\n\t"),
        |text| text.replace('\n', "# 7 notes, і коментар\n"),
        |text| text.replace('\n', ";;;\n").replace(' ', ";"),
        |text| text.replace(' ', ", "),
        |text| text.replace(' ', "\u{a0}"),
        |text| text.lines().map(|line| format!("\"{}\"\n", line.replace(' ', "\",\""))).collect(),
        |text| text.to_lowercase(),
        |text| text.to_uppercase(),
        |text| cyrillic(text),
        |text| cyrillic(text).to_lowercase(),
        |text| format!("Відповідь 1\n=========\n{}", cyrillic(text).to_uppercase()),
        |text| format!("```text\n{text}```\n"),
        |text| format!("~~~\n{text}~~~"),
        |text| format!("{}\u{1a}", text.trim_end()),
        |text| text.trim_end().trim_end_matches("\n0").to_owned(),
    ];
    for text in [PUZZLES, SHAPES, SINGLES, BOARD] {
        let expected = data(text);
        assert!(!expected.is_empty());
        for spelled in spellings.iter().map(|spell| spell(text)) {
            for bytes in encodings(&spelled) {
                assert_eq!(data(&bytes), expected, "{spelled:?} as {:x?}", &bytes[..4]);
            }
        }
    }
}

#[test]
fn a_bare_board_is_a_puzzle_with_no_dominoes() {
    let rows =
        |row: fn(&str) -> String| BOARD.lines().map(|line| row(line) + "\n").collect::<String>();
    let spaced = rows(|row| row.chars().map(|c| format!("{c} ")).collect());
    let threes = rows(|row| format!("{}|{}|{}", &row[..3], &row[3..6], &row[6..]));
    let ruled = format!("+---+\n{}", threes.replacen('\n', "\n---+---+---\n", 3));
    for board in [BOARD, &spaced, &threes, &ruled, &BOARD.replace('\n', "")] {
        assert_eq!(data(board), data(SINGLES), "{board}");
        assert_eq!(data(board.replace('.', "0")), data(SINGLES), "{board}");
    }
    // Its first entry is not the 0 that ends the input.
    let from_zero = spaced.replace('.', "0").replacen("1 0", "0 1", 1);
    assert_eq!(data(from_zero.repeat(2)), data(SINGLES.replace("A1", "A2").repeat(2)));
}

#[test]
fn coordinates_read_the_same_in_any_brackets() {
    let shape = [Entry::Shape(tilefold::nets::Shape::new([[0, -1], [12, 3]]).unwrap())];
    for text in [
        "[[0,-1],[12,3]]",
        "[[0, -1], (12, 3)],",
        "((0 -1) (12 +3))",
        "{(0, -1), (12, 3)}",
        "{{0, -1}, {12, 3}}",
        "(0,-1)(12,3)",
        "[[0. -1.] [12.0 3.00]]",
        "[0, \u{2212}1]; [12, 3] # two cells",
        "[\r\n  [0, -1], # first\r\n  [\r\n12,\r\n3]\r\n]",
        "(Example 1)\n[[0,-1],[12,3]]",
        r#"{"is_net": false, "cells": [[0, -1], [12, 3]]}"#,
    ] {
        for bytes in encodings(text) {
            assert_eq!(data(bytes), shape, "{text}");
        }
        assert_eq!(data(format!("{text}\n{text}\n{SHAPES}")).len(), 4, "{text}");
    }
}

#[test]
fn one_number_in_brackets_is_a_cell_only_among_its_like() {
    for text in ["(0) (1) (2)", "(0), (1),\n(2)", "[0]\n[1]\n[2]", "(7) [[0],[1],[2]]"] {
        assert_eq!(data(text), data("[[0],[1],[2]]"), "{text}");
    }
}

#[test]
fn a_json_list_reads_as_its_objects() {
    let puzzles = common::puzzles(PUZZLES);
    let objects = [puzzles[0].to_json(), r#"{"cells":[[7]]}"#.into(), puzzles[1].to_json()];
    let list = format!("[{}]", objects.join(","));
    let expected = data(objects.join("\n"));
    let indented = format!("{:#}", serde_json::from_str::<serde_json::Value>(&list).unwrap());
    for text in [&list, &indented] {
        assert_eq!(data(text), expected, "{text}");
        assert_eq!(data(format!("{text}{text}\n{SHAPES}")).len(), 8, "{text}");
        let cut_short = error(text.trim_end_matches(']'));
        assert!(cut_short.to_string().contains("before the `]` that closes"), "{cut_short}");
    }
    assert!(error(format!("[{}, 7]", objects[0])).to_string().contains(": expected an object"));
    assert_eq!(data("[{0, 1}, {0, 2}]"), data("[[0,1],[0,2]]"));
}

#[test]
fn the_problems_may_be_mixed_or_settled_by_hand() {
    assert_eq!(data(format!("{SHAPES}{BOARD}{SINGLES}{PUZZLES}")).len(), 6);
    for (text, problem) in [(SHAPES, Problem::Sudominoku), (PUZZLES, Problem::Hypercube)] {
        assert!(Reader::new(text.as_bytes()).problem(problem).next().unwrap().is_err());
    }
}

#[test]
fn nothing_is_skipped_in_silence() {
    assert_eq!(
        notes(&format!("10 puzzles\n{PUZZLES}")),
        ["line 1, column 1: skipped the title `10 puzzles`"]
    );
    assert_eq!(notes(&format!("```\n{PUZZLES}```\n# The end\n")), [""; 0]);
    assert_eq!(read("0\n"), []);
}

#[test]
fn after_the_final_zero_text_is_skipped_and_an_entry_is_an_error() {
    let output = format!("Output\n{}", include_str!("../../../examples/sudominoku.out"));
    for text in
        [&output, "See page (2, 3), [the rules] and {braces}.", "0\n0", "1 2 3 4 5 6 7 8 9 10"]
    {
        let ended = format!("{PUZZLES}{text}");
        assert_eq!(data(&ended), data(PUZZLES));
        let note =
            "line 27, column 1: skipped the text from here on: the 0 on line 26 ends the input";
        assert_eq!(notes(&ended), [note]);
    }
    let line = common::puzzles(PUZZLES)[0].to_line();
    let damaged = PUZZLES.replacen("6 B2", "6", 1);
    for entry in [PUZZLES, SHAPES, BOARD, SINGLES, COORDS, &line, &damaged, "x,y\n0,0", "#net=3"] {
        for between in ["", "```\n## Next\n```\n", &output, "Puzzle #2:\n", "0\nNext one\n"] {
            let mut found = read(format!("{PUZZLES}{between}{entry}"));
            let error = found.pop().unwrap().unwrap_err().to_string();
            assert!(error.contains("after the 0 on line 26"), "{between}{entry}\n{error}");
            assert_eq!(found.len(), 2);
        }
    }
    assert!(error(format!("{PUZZLES}1,2,[[0,0],[0,1]]")).to_string().contains("after the 0"));
    for entry in [&line, "[0 1; 1 0; 1 1; 1 2; 2 1; 3 1]"] {
        assert!(error(format!("{PUZZLES}Next: {entry}")).to_string().contains("after the 0"));
    }
}
