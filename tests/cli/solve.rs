use serde_json::json;

use crate::cli::{common, run};

/// The inputs in a folder, each without its `.in`.
fn inputs(folder: &str) -> Vec<String> {
    let names = common::path(folder).read_dir().unwrap().map(|file| file.unwrap().file_name());
    let stems: Vec<_> = names
        .filter_map(|name| Some(format!("{folder}/{}", name.to_str()?.strip_suffix(".in")?)))
        .collect();
    assert!(!stems.is_empty());
    stems
}

#[test]
fn each_notation_gives_its_output_or_its_cause_and_no_wrong_verdict() {
    let causes = [
        ("board-as-python-rows", "If it is a board"),
        ("board-with-empty-fields", "with empty fields"),
        ("decimal-commas", "decimal commas"),
        ("hash-for-cubes", "write `x` instead"),
        ("key-given-twice", "is given twice"),
        ("layers-side-by-side", "side by side"),
        ("matlab", "each row of a matrix"),
        ("quoted-mail", "with no label inside"),
        ("remark-after-last-row", "before a remark"),
        ("smart-quotes", "straight double quotes"),
        ("column-of-answers", "and its column"),
        ("first-cell-among-words", "but found `top`"),
        ("layers-as-matrices", "If it is a matrix"),
        ("named-tuples", "Write cells as"),
        ("one-layer-a-line", "with no label inside"),
        ("sides-swapped", "with `3 3 4` it is in one piece"),
        ("sides-swapped-and-a-blank-line", "2 layers of 3 rows"),
        ("small-matrix", "If it is a matrix"),
        ("too-few-layers", "one row more than the 9"),
        ("two-code-fences", "only the last one's 0"),
        ("two-files", "only the last one's 0"),
        ("two-shapes-in-a-table", "several shapes"),
        ("count-of-tests-first", "the count of tests"),
        ("koi8-letters", "use Latin letters, or save the file as UTF-8"),
        ("pandas-default-csv", "a header such as x,y,z"),
        ("singles-line-missing", "the line of the nine singles"),
    ];
    let mut refused = 0;
    for folder in ["notations-read", "notations-either", "misread", "wrong-cause"] {
        for stem in inputs(&format!("tests/fixtures/inputs/{folder}")) {
            let output = run(&["solve", &format!("{stem}.in")], "");
            let right = match folder {
                "wrong-cause" => String::new(),
                _ => common::read(&format!("{stem}.out")),
            };
            match causes.iter().find(|(name, _)| stem.ends_with(&format!("/{name}"))) {
                Some((_, cause)) => {
                    assert!(output.code == 2 && right.starts_with(&output.stdout), "{stem}");
                    assert!(output.stderr.contains(cause), "{}", output.stderr);
                    refused += 1;
                }
                None => assert_eq!((output.code, output.stdout), (0, right), "{stem}"),
            }
        }
    }
    assert_eq!(refused, causes.len());
}

#[test]
fn only_a_verdict_needs_a_shape_of_a_nets_size_in_one_piece() {
    for shape in ["3 1 1 xxx", "9 1 1 xxxx.xxxx"] {
        for command in ["solve", "explain"] {
            let output = run(&[command], shape);
            assert_eq!((output.code, output.stdout.as_str()), (2, ""));
        }
        for command in [&["nets", "identify"][..], &["convert", "--to", "coords"]] {
            assert_eq!(run(command, shape).code, 0);
        }
        let output = run(&["solve"], &run(&["convert", "--json"], shape).stdout);
        assert_eq!((output.code, output.stdout.as_str()), (0, "No\n"));
    }
}

#[test]
fn every_input_gives_its_output_on_any_number_of_threads() {
    for (folder, code) in [
        ("examples", 0),
        ("corpus", 0),
        ("tests/fixtures/inputs/same", 0),
        ("tests/fixtures/inputs/unsolvable", 1),
    ] {
        for stem in
            inputs(folder).iter().filter(|stem| common::path(&format!("{stem}.out")).exists())
        {
            for threads in ["1", "3"] {
                let output = run(&["solve", "--threads", threads, &format!("{stem}.in")], "");
                assert!(output.stdout == common::read(&format!("{stem}.out")), "{stem}");
                assert_eq!(output.code, code, "{stem}");
                assert_eq!(
                    output.stderr.is_empty(),
                    code == 0 && !stem.ends_with("title"),
                    "{stem}"
                );
            }
        }
    }
}

#[test]
fn each_refused_input_gets_its_cause_and_place() {
    let causes = [
        ("box-huge", ":1:1: the sides of a shape may be 1 to 64"),
        ("box-row-too-short", ":6:1: the sides `3 3 4` make each row 3 long, but `xx` is 2 long"),
        ("box-sizes-swapped", ":2:1: the sides `1 8 1` make each row 1 long"),
        ("cell-used-twice", ":12:1: a cell holds one digit: B2 is used twice"),
        ("digit-zero", ":2:1: the digits of a domino are 1 to 9"),
        ("double", ":2:8: the halves of a domino must differ"),
        ("empty", ": the input has no puzzle and no shape"),
        (
            "halves-wrap-round-the-edge",
            ":11:8: the halves of a domino must touch: B9 and C1 do not\n   |\n11 | 7 B9 2 C1\n   |        ^^\n",
        ),
        ("one-domino-short", ":11:1: expected domino 10 of 10"),
        ("row-j", ":2:3: `J2` is not on the board"),
        ("same-domino-twice", ":9:8: there is one of each domino: 1-6 is placed twice"),
    ];
    assert_eq!(causes.len(), inputs("tests/fixtures/inputs/refused").len());
    for (name, cause) in causes {
        let file = format!("tests/fixtures/inputs/refused/{name}.in");
        let output = run(&["solve", &file], "");
        assert_eq!((output.code, output.stdout.as_str()), (2, ""));
        assert!(output.stderr.starts_with(&format!("error: {file}{cause}")), "{}", output.stderr);
    }
}

#[test]
fn numbering_continues_across_files_and_answers_stay_printed_after_an_error() {
    for threads in ["1", "2"] {
        let files = [
            "tests/fixtures/inputs/unsolvable/digit-twice-in-a-row.in",
            "-",
            "missing.in",
            "examples/hypercube.in",
        ];
        let output = run(
            &[&["solve", "--threads", threads], &files[..]].concat(),
            &common::read("examples/sudominoku.in"),
        );
        let headings: Vec<_> =
            output.stdout.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
        assert_eq!(headings, ["Puzzle 1", "No solution", "Puzzle 2", "Puzzle 3", "Puzzle 4"]);
        assert!(
            output
                .stderr
                .contains(".in:1: puzzle 1 has no solution: row B has two 6s, at B2 and B8\n")
        );
        assert!(output.stderr.contains("error: cannot read missing.in: "));
        assert_eq!(output.code, 2);
    }
}

#[test]
fn a_shape_that_breaks_the_promise_is_no_with_a_reason() {
    let output = run(&["solve"], "8 1 1 xxxxxxxx\n2 2 2 xx xx xx xx\n");
    assert_eq!((output.code, output.stdout.as_str()), (0, "No\nNo\n"));
    assert_eq!(
        output.stderr,
        "note: standard input:2: shape 2 is no net: its cells are joined in a ring, and no net has one\n"
    );
}

#[test]
fn the_problem_can_be_settled_by_hand() {
    assert_eq!(run(&["solve", "--problem", "hypercube", "examples/hypercube.in"], "").code, 0);
    assert_eq!(run(&["solve", "--problem", "sudominoku", "examples/hypercube.in"], "").code, 2);
}

#[test]
fn json_has_the_grid_and_the_layout() {
    let unsolvable = "tests/fixtures/inputs/unsolvable/digit-twice-in-a-row.in";
    let lines = run(&["solve", "--json", unsolvable, "examples/hypercube.in"], "").json();
    assert_eq!(
        lines[0],
        json!({"puzzle": 1, "grid": null, "layout": null, "reason": "row B has two 6s, at B2 and B8"})
    );
    assert_eq!((&lines[1]["puzzle"], &lines[1]["grid"][8]), (&json!(2), &json!("628714935")));
    assert_eq!(
        (lines[1]["layout"].as_array().unwrap().len(), &lines[1]["layout"][0]),
        (36, &json!(["A1", "A2"]))
    );
    assert_eq!(lines[2], json!({"shape": 1, "is_net": true}));
    assert_eq!(lines[3]["is_net"], false);
}

#[test]
fn all_lists_every_solution_in_order() {
    let input: String = common::corpus("ambiguous")[..6].iter().map(common::contest_text).collect();
    let output = run(&["solve", "--all", "--json", "--threads", "2"], &input);
    let numbers: Vec<_> = output
        .json()
        .iter()
        .map(|line| (line["puzzle"].as_u64().unwrap(), line["solution"].as_u64().unwrap()))
        .collect();
    let expected = (1..)
        .zip([5, 13, 7, 2, 41, 317])
        .flat_map(|(puzzle, solutions)| (1..=solutions).map(move |solution| (puzzle, solution)));
    assert_eq!(numbers, expected.collect::<Vec<_>>());
    assert!(output.stdout == run(&["solve", "--all", "--json", "--threads", "1"], &input).stdout);

    let listed = run(&["solve", "--all", "examples/sudominoku.in"], "").stdout;
    assert!(listed.contains("Puzzle 2, solution 2\n814267593\n"));
    assert_eq!((listed.matches("Layout A1-").count(), listed.matches(" B6-B7 ").count()), (3, 1));
}

#[test]
fn pretty_draws_the_dominoes() {
    let output = run(&["solve", "--to", "pretty", "examples/sudominoku.in"], "");
    assert!(
        output.stdout.starts_with(&common::read("tests/fixtures/pretty.txt")),
        "{}",
        output.stdout
    );
}

#[test]
fn a_flat_layer_is_no_net_of_the_tesseract_but_may_be_one_of_the_cube() {
    for cross in ["4 3 1 .x.. xxxx .x..", "4 1 3 .x.. xxxx .x.."] {
        let output = run(&["solve"], cross);
        assert!(output.code == 2 && output.stderr.contains("give --dim 3"), "{}", output.stderr);
        let output = run(&["solve", "--dim", "3"], cross);
        assert_eq!((output.stdout.as_str(), output.stderr.as_str()), ("Yes\n", ""));
    }
    let output = run(&["convert", "--dim", "3", "--to", "coords"], "2 1 1 xx");
    assert_eq!(output.stdout, "[[0,0],[1,0]]\n");
    assert_eq!(run(&["solve", "--dim", "3"], "2 2 2 xx x. x. ..").code, 2);
}
