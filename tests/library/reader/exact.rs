//! The short cut for the contest's exact text, against the grammar.

use std::io::Read;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilefold::input::{Entry, Problem, Reader};
use tilefold::nets::numbered;

use crate::common::trickle::Trickle;
use crate::common::{corpus, seeded};
use crate::library::reader::SHAPES;

type Found = Vec<(u64, Result<Entry, String>)>;

/// The options that could make the short cut and the grammar differ.
const OPTIONS: usize = 7;
const FOR_VERDICTS: usize = 1;

/// Everything that is read, with its line. Like the command, it takes what is at hand before it waits.
fn found(source: impl Read, option: usize) -> Found {
    let reader = Reader::new(source);
    let mut reader = match option {
        0 => reader,
        FOR_VERDICTS => reader.for_verdicts(),
        2 => reader.problem(Problem::Hypercube),
        3 => reader.problem(Problem::Sudominoku),
        4 => reader.cube(3),
        5 => reader.drafts(),
        _ => reader.interactive(),
    };
    let mut all = Vec::new();
    while let Some(entry) = reader.next_without_waiting().or_else(|| reader.next()) {
        all.push((reader.line(), entry.map_err(|error| format!("{error:?}"))));
    }
    all
}

/// Lines that end in a lone carriage return never take the short cut.
fn by_grammar(text: &[u8], option: usize) -> Found {
    let mut bytes = text.to_vec();
    bytes.dedup_by(|next, last| (*last, *next) == (b'\r', b'\n'));
    bytes.iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b'\r');
    found(&bytes[..], option)
}

/// A net in a box that may have room to spare.
fn boxed() -> impl Strategy<Value = String> {
    (select(numbered(4).unwrap()), [0..6i32, 0..6, 0..6], [0..3i32, 0..3, 0..3]).prop_map(
        |(net, before, after)| {
            let side = |axis: usize| net.cells().map(|cell| cell[axis]).max().unwrap() + 1;
            let [m, n, k] = [0, 1, 2].map(|axis| before[axis] + side(axis) + after[axis]);
            let mut text = format!("{m} {n} {k}\n");
            for (z, y) in (0..k).flat_map(|z| (0..n).map(move |y| (z, y))) {
                let has = |x| {
                    net.cells().any(|cell| cell == [x - before[0], y - before[1], z - before[2]])
                };
                text.extend((0..m).map(|x| if has(x) { 'x' } else { '.' }).chain(['\n']));
            }
            text
        },
    )
}

/// Entries as the contest writes them, with a few bytes changed.
fn nearly_exact() -> impl Strategy<Value = Vec<u8>> {
    let puzzles =
        [&corpus("contest")[..100], &corpus("minimal")[..10], &corpus("bare")[..5]].concat();
    let entry = prop_oneof![
        select(puzzles).prop_map(|puzzle| format!("{puzzle}\n")),
        select(numbered(4).unwrap()).prop_map(|net| net.to_contest().unwrap()),
        boxed(),
    ];
    let pieces =
        ["", "x", ".", "\n", " ", "0", "1", "9", "A", "I", "?", "#", "...\n", "T1\n", "[", "word "];
    let edits = prop::collection::vec((any::<Index>(), 0..2usize, select(pieces.to_vec())), 0..3);
    (prop::collection::vec(entry, 2..6), edits, select(&["\n", "\r\n"])).prop_map(
        |(entries, edits, line_end)| {
            let mut text = entries.concat();
            for (at, cut, piece) in edits {
                let at = at.index(text.len());
                text.replace_range(at..at + cut, piece);
            }
            text.replace('\n', line_end).into_bytes()
        },
    )
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn both_ways_give_the_same_entries_lines_and_errors_however_the_reads_fall(
        text in nearly_exact(),
        option in 0..OPTIONS,
        size in 1..400usize,
    ) {
        let expected = by_grammar(&text, option);
        prop_assert_eq!(&found(&text[..], option), &expected);
        let mut trickled = found(Trickle { bytes: &text, size }, option);
        // A verdict does not wait to see if a row too many will come. The error then comes after it.
        if option == FOR_VERDICTS && format!("{:?}", expected.last()).contains("row-extra") {
            prop_assert!(trickled.pop().unwrap().1.is_err());
            prop_assert!(trickled.starts_with(&expected[..expected.len() - 1]));
        } else {
            prop_assert_eq!(trickled, expected);
        }
    }
}

#[test]
fn both_ways_agree_whatever_one_byte_is_changed_to() {
    let puzzle = "2\n8 B8 2 B9\n1 H1 3 I1\nA1 A4 C5 C7 E2 E5 G4 G9 I6\n";
    let mut sound = 0;
    for entry in [puzzle, "2 2 3\nx.\nxx\n.x\n.x\nxx\n.x\n"] {
        let text = format!("1 1 1\nx\n{entry}{SHAPES}").into_bytes();
        for (place, byte) in
            (7..8 + entry.len()).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let mut text = text.clone();
            text[place] = byte;
            let expected = by_grammar(&text, 0);
            assert_eq!(found(&text[..], 0), expected, "{place}: {byte}");
            sound += usize::from(expected.iter().all(|(_, entry)| entry.is_ok()));
        }
    }
    assert!(sound > 300);
}
