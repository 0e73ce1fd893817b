//! The names that users' programs rely on: every flag and every JSON key, against a record of them.
//!
//! A change to the record is a change to the product. If it takes a name away, the changelog needs
//! the upgrade step.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{common, helps, shell};

const RECORD: &str = "tests/fixtures/names.txt";

/// Between them, these print every key.
const JSON_COMMANDS: [&str; 20] = [
    "solve --json $PUZZLES $UNSOLVABLE",
    "solve --json --all $PUZZLES",
    "solve --json $SHAPES",
    "explain --json $PUZZLES",
    "explain --json $SHAPES <(echo '{\"cells\":[[0,0,0]]}')",
    "convert --json $PUZZLES",
    "convert --json $SHAPES",
    "count --json $PUZZLES",
    "count --json --estimate $PUZZLES",
    "generate --json --seed 1",
    "minimize --json $PUZZLES",
    "ambiguity --json $UNSOLVABLE <(echo sd1-C5A3D9I4A9E5A2C6I1-5-6B2r19C3r26D3d87E1d48B7r4)",
    "grade --json $PUZZLES",
    "hint --json $PUZZLES",
    "nets list --json --dim 3",
    "nets count --json --dim 3",
    "nets identify --json $SHAPES",
    "nets tile --dim 3 --net 1",
    "nets verify --json tests/fixtures/stored/certificates-1.json",
    "contest rank hypercube --json --pupils submissions/hypercube.rs",
];
const FILES: &str = "PUZZLES=examples/sudominoku.in SHAPES=examples/hypercube.in
    UNSOLVABLE=tests/fixtures/inputs/unsolvable/digit-twice-in-a-row.in";

fn flags(help: &str) -> BTreeSet<&str> {
    let lines = help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
    let words = lines.flat_map(|line| line.split_whitespace().take_while(|w| w.starts_with('-')));
    words.map(|flag| flag.trim_end_matches(',')).collect()
}

/// The path to each key, with `[]` for the items of a list.
fn keys(path: &str, value: &Value) -> Vec<String> {
    match value {
        Value::Object(object) => (object.iter())
            .flat_map(|(key, part)| {
                let path = format!("{path}.{key}");
                keys(&path, part).into_iter().chain([path])
            })
            .collect(),
        Value::Array(parts) => {
            parts.iter().flat_map(|part| keys(&format!("{path}[]"), part)).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn the_flags_and_json_keys_are_those_of_the_record() {
    let mut names = BTreeSet::new();
    for (command, help) in helps() {
        names.insert(format!("{command}: {}\n", Vec::from_iter(flags(&help)).join(" ")));
    }
    for command in JSON_COMMANDS {
        let output = shell(&format!("{FILES}; tilefold {command}"), &common::path(""));
        let keys: BTreeSet<_> = output.json().iter().flat_map(|line| keys("", line)).collect();
        assert!(!keys.is_empty(), "{command}: {}", output.stderr);
        names.insert(format!("tilefold {command}: {}\n", Vec::from_iter(keys).join(" ")));
    }
    let today = Path::new(env!("CARGO_TARGET_TMPDIR")).join("names.txt");
    let names = String::from_iter(names);
    fs::write(&today, &names).unwrap();
    assert!(names == common::read(RECORD), "compare {} with {RECORD}", today.display());
}
