//! `tilefold nets`, and the other commands on shapes.

use std::collections::BTreeSet;

use serde_json::{Value, from_value, json};

use crate::cli::{Output, run};
use crate::common::polycubes::{Cells, orientations};

const ROW: &str = "8 1 1 xxxxxxxx\n";

fn tilefold(line: &str, input: &str) -> Output {
    run(&line.split(' ').collect::<Vec<_>>(), input)
}

fn answer(line: &str, input: &str) -> String {
    let output = tilefold(line, input);
    assert_eq!((output.code, output.stderr.as_str()), (0, ""), "{line}");
    output.stdout
}

#[test]
fn a_nets_number_is_its_line_in_any_orientation_and_format() {
    let list = answer("nets list", "");
    let turned = list.lines().enumerate().map(|(place, line)| {
        let cells = orientations(&serde_json::from_str(line).unwrap()).swap_remove(place % 48);
        cells
            .iter()
            .rev()
            .map(|c| format!("({}, {}, {}) ", c[0] - 5, c[1], c[2] + 9))
            .collect::<String>()
            + "\n"
    });
    let identified = answer("nets identify --json", &turned.collect::<String>());
    assert_eq!(identified.lines().count(), 261);
    for ((line, cells), net) in identified.lines().zip(list.lines()).zip(1..) {
        assert!(
            line.starts_with(&format!(r#"{{"is_net":true,"net":{net},"cells":{cells},"#)),
            "{line}"
        );
    }
    assert_eq!(answer("convert --to contest", &list), answer("nets list --to contest", ""));
    for command in [
        "convert --to contest",
        "convert --json",
        "nets identify --json",
        "nets tile",
        "explain --json",
    ] {
        let read_back = answer("nets identify --json", &answer(command, &list));
        assert_eq!(read_back, identified, "{command}");
    }
    assert_eq!(answer("convert --to coords", &answer("nets list --json", "")), list);
}

#[test]
fn commands_take_a_net_by_its_number() {
    let list = answer("nets list --dim 3", "");
    let lines: Vec<_> = list.split_inclusive('\n').collect();
    for command in ["solve", "explain", "convert --to coords", "nets identify", "nets tile"] {
        let by_number = answer(&format!("{command} --dim 3 --net 11,2 --net 1"), "");
        assert_eq!(by_number, answer(command, &[lines[10], lines[1], lines[0]].concat()));
    }
}

#[test]
fn shards_share_out_a_list_and_threads_do_not_change_it() {
    for list in
        ["nets list", "nets list --symmetry fixed", "nets list --dim 3 --symmetry one-sided"]
    {
        let whole = answer(&format!("{list} --threads 1"), "");
        assert_eq!(answer(&format!("{list} --threads 5"), ""), whole);
        let shards = [1, 2, 3].map(|k| answer(&format!("{list} --shard {k}/3"), ""));
        let mut lines: Vec<_> = shards.iter().flat_map(|shard| shard.lines()).collect();
        lines.sort_unstable();
        assert!(shards.iter().all(|shard| !shard.is_empty()));
        assert_eq!(lines, Vec::from_iter(whole.lines().collect::<BTreeSet<_>>()));
    }
}

#[test]
fn a_count_is_a_number_or_in_json_a_string() {
    assert_eq!(answer("nets count", ""), "261\n");
    assert_eq!(answer("nets count --dim 7 --json", ""), "{\"dim\":7,\"count\":\"33064966\"}\n");
}

#[test]
fn identify_and_explain_say_why_a_shape_is_no_net() {
    let identified = &tilefold("nets identify --json", ROW).json()[0];
    let facts = ["is_net", "net", "symmetry_order", "chiral"].map(|key| &identified[key]);
    assert_eq!(json!(facts), json!([false, null, 16, false]));
    let text = answer("explain", ROW);
    assert_eq!(text.matches(" share ").count(), 4);
    assert!(
        text.contains("(0,0,0) and (4,0,0) share -w\n") && text.ends_with("Bare: -y, +y, -z, +z\n")
    );
    let objects = tilefold("convert --json", "1 1 1 x 9 1 1 xxxx.xxxx").stdout;
    let json = tilefold("explain --json", &format!("{ROW}{objects}2 2 2 xx xx xx xx")).json();
    assert_eq!(json[0]["bare"], json!([-2, 2, -3, 3]));
    assert_eq!(json[0]["clashes"][0], json!({"facet": -1, "cells": [3, 7]}));
    let broken: Vec<_> = json.iter().map(|shape| &shape["broken"]).collect();
    assert_eq!(json!(broken), json!([null, "cell_count", "connected", "tree_like"]));
}

/// The corners of a face on the cube from -1 to 1, going only by `facets` and `axes`.
fn folded_corners(folding: &Value, cell: usize, side: i32) -> BTreeSet<([i32; 3], [i32; 4])> {
    let axes: [i32; 3] = from_value(folding["axes"][cell].clone()).unwrap();
    let facet: i32 = from_value(folding["facets"][cell].clone()).unwrap();
    let at: [i32; 3] = from_value(folding["cells"][cell].clone()).unwrap();
    let place = |signed: i32| signed.unsigned_abs() as usize - 1;
    let corners = (0..8).map(|bits| [0, 1, 2].map(|axis| (bits >> axis & 1) * 2 - 1));
    let flat_and_folded = |corner: [i32; 3]| {
        let mut vertex = [0; 4];
        for (signed, sign) in axes.into_iter().zip(corner).chain([(facet, 1)]) {
            vertex[place(signed)] = signed.signum() * sign;
        }
        ([0, 1, 2].map(|axis| 2 * at[axis] + corner[axis]), vertex)
    };
    corners.filter(|corner| corner[place(side)] == side.signum()).map(flat_and_folded).collect()
}

#[test]
fn the_folding_in_json_can_be_checked_by_separate_code() {
    let foldings = tilefold("explain --json", &answer("nets list", "")).json();
    assert_eq!(foldings.len(), 261);
    for folding in foldings {
        let face =
            |face: &Value| from_value::<(usize, i32)>(json!([face["cell"], face["side"]])).unwrap();
        let corners = |(cell, side)| folded_corners(&folding, cell, side);
        let facets: BTreeSet<i32> = from_value(folding["facets"].clone()).unwrap();
        assert_eq!(facets, BTreeSet::from([-4, -3, -2, -1, 1, 2, 3, 4]));
        let mut placed = BTreeSet::from([0]);
        for fold in folding["folds"].as_array().unwrap() {
            let hinge = face(&fold["hinge"]);
            let cell = fold["cell"].as_u64().unwrap() as usize;
            assert!(placed.contains(&hinge.0) && placed.insert(cell));
            assert_eq!(corners(hinge), corners((cell, -hinge.1)));
        }
        let glued = folding["glued"].as_array().unwrap();
        assert_eq!((placed.len(), glued.len()), (8, 17));
        for pair in glued {
            let vertices =
                |end: usize| corners(face(&pair[end])).into_iter().map(|(_, vertex)| vertex);
            assert_eq!(BTreeSet::from_iter(vertices(0)), BTreeSet::from_iter(vertices(1)));
        }
    }
}

#[test]
fn every_net_of_the_tesseract_tiles_and_a_damaged_certificate_fails() {
    let tilings = answer("nets tile", &answer("nets list", ""));
    assert_eq!(answer("nets tile --threads 1", &answer("nets list", "")), tilings);
    let summary =
        "261 passed, 0 failed\n145 with 1 copy per period\n116 with 2 copies per period\n";
    assert_eq!(answer("nets verify", &tilings), summary);

    let mut damaged: Value = serde_json::from_str(tilings.lines().next().unwrap()).unwrap();
    let mut copies: Vec<Cells> = from_value(damaged["copies"].take()).unwrap();
    copies[0][0][0] -= 1;
    damaged["copies"] = json!(copies);
    let output = tilefold("nets verify --json", &format!("{damaged}\n{tilings}"));
    assert_eq!(
        output.json(),
        [json!({"passed": 261, "failed": 1, "by_copies": {"1": 145, "2": 116}})]
    );
    assert!(
        output.code == 1 && output.stderr.contains(":1: shape 1 fails: copy 1 is not congruent")
    );
}

#[test]
fn more_effort_is_advised_only_while_there_is_more() {
    // A row with a gap before its last cell does not tile alone, and two are over the limit.
    let note = |cells: i32, effort| {
        let row = Vec::from_iter((1..cells).chain([cells + 1]).map(|x| [x]));
        let note = tilefold(&format!("nets tile --effort {effort}"), &format!("{row:?}")).stderr;
        assert!(note.contains("128 cells"), "{note}");
        note
    };
    assert!(note(128, 100).ends_with("--effort 1000\n"));
    assert!(!note(128, 1_000_000).contains("--effort"));
    assert!(!note(129, 100).contains("--effort"));
}

#[test]
fn none_found_is_exit_1_and_fails_the_check() {
    let output = tilefold("nets tile", "[[0],[1],[3]]");
    let line = r#"{"version":1,"cells":[[0],[1],[3]],"mirror":false,"copies":null,"lattice":null}"#;
    assert_eq!((output.code, output.stdout.trim_end()), (1, line));
    assert!(output.stderr.contains("none found"));
    let output = tilefold("nets verify", line);
    assert_eq!((output.code, output.stdout.as_str()), (1, "0 passed, 1 failed\n"));
    assert!(answer("nets verify", &answer("nets tile --mirror", line)).starts_with("1 passed"));
}

#[test]
fn more_effort_tiles_what_was_left() {
    // Two cells 16 apart on a line tile it only in periods of 16 copies.
    let output = tilefold("nets tile", "[[0],[16]]");
    assert!(output.code == 1 && output.stderr.contains("--effort 10"), "{}", output.stderr);
    let checked = answer("nets verify", &answer("nets tile --effort 10", &output.stdout));
    assert!(checked.ends_with("1 with 16 copies per period\n"), "{checked}");
}

#[test]
fn what_cannot_be_done_is_exit_2_with_the_cause() {
    for (line, input, cause) in [
        ("nets list --dim 11", "", "1 to 10, not 11"),
        ("nets list --dim 5 --to contest", "", "needs --dim 4"),
        ("nets list --shard 0/2", "", "K from 1"),
        ("nets count --dim 0", "", "1 to 80, not 0"),
        ("solve --net 262", "", "numbered 1 to 261, not 262"),
        ("solve --net 0", "", "numbered 1 to 261, not 0"),
        ("solve --net 1 --dim 6", "", "--dim 2 to 5, not 6"),
        ("solve --net 1 file", "", "cannot be used with"),
        ("solve --dim 5", ROW, "the 4-cube, but --dim is 5"),
        (
            "nets verify",
            r#"{"cells":[[0]],"tiles":[]}"#,
            r#"list "copies"; the keys found: `cells`, `tiles`"#,
        ),
        (
            "nets verify",
            r#"{"cells":[[0]],"copies":[],"basis":[]}"#,
            r#""lattice"; the keys found: `basis`"#,
        ),
        ("convert --to contest", "[[0,0]]", "2-dimensional"),
        ("convert --to contest", "[[0,0,0],[64,0,0]]", "a side over 64"),
        ("convert --to coords", "1 1 1 .", "has no cell"),
        ("nets tile", "1 1 1 .", "has no cell"),
        ("nets identify", "0 A1 A4 C5 C7 E2 E5 G4 G9 I6", "is no shape"),
        ("nets identify", "[[-2147483648],[0]]", "too large to identify"),
        ("nets verify", "", "the input has no certificate"),
        ("nets verify", "0", "no puzzle or shape comes before it"),
        ("nets verify", ROW, "is no tiling"),
        ("nets verify", r#""cells":[[0]],"copies":[[[0]]],"lattice":[[1]]}"#, "is no tiling"),
        (
            "nets verify",
            r#"{"cells":[[0]],"copies":[[[0]]],"lattice":[[4294967297]]}"#,
            "a whole number",
        ),
        ("nets verify", r#"{"version":2,"cells":[[0]],"copies":null}"#, "version `2`"),
    ] {
        let output = tilefold(line, input);
        assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{line}");
        assert!(output.stderr.contains(cause), "{line}: {}", output.stderr);
    }
}
