//! Plain code that the tests and benchmarks check the engine against, and data to do it on.

// The benchmark and the examples each use only a part of this.
#![allow(dead_code)]

pub mod exact_cover;
pub mod polycubes;
pub mod rules;
pub mod symmetry;
pub mod trickle;
pub mod ukrainian;

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tilefold::input::{Entry, Reader};
use tilefold::sudominoku::{Digit, Draft, Placement, Puzzle};

pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn read(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap()
}

pub fn puzzles(text: &str) -> Vec<Puzzle> {
    let puzzle = |entry| match entry {
        Ok(Entry::Puzzle(puzzle)) => puzzle,
        other => panic!("not a puzzle: {other:?}"),
    };
    Reader::new(text.as_bytes()).map(puzzle).collect()
}

pub fn corpus(name: &str) -> Vec<Puzzle> {
    puzzles(&read(&format!("corpus/{name}.in")))
}

/// A puzzle in the contest's format, without the final `0`.
pub fn contest_text(puzzle: &Puzzle) -> String {
    format!("{puzzle}\n")
}

/// A `--time-limit` that no machine is slow enough to reach.
pub const NO_HURRY: &str = "1000000";

/// The script, with no verdict on a program left to the machine's speed.
pub fn unhurried(script: &str) -> String {
    let commands = ["contest stress", "contest rank"];
    commands.iter().fold(script.into(), |script, it| {
        script.replace(it, &format!("{it} --time-limit {NO_HURRY}"))
    })
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2011), failure_persistence: None, ..Config::default() }
}

/// Puzzles made of some dominoes of a solution. Many have several solutions.
pub fn solvable(dominoes: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    prop::sample::select(corpus("contest")).prop_flat_map(move |puzzle| {
        let layout: Vec<_> = puzzle.solve().unwrap().placements().collect();
        let kept = prop::sample::subsequence(layout, dominoes.clone()).prop_shuffle();
        kept.prop_map(move |kept| Puzzle::new(puzzle.singles(), kept).unwrap())
    })
}

/// A puzzle with some of its digits, and of its singles, left open. The shares are drawn too.
pub fn blanked(
    puzzles: impl Strategy<Value = Puzzle>,
    most_open_digits: f64,
) -> impl Strategy<Value = Draft> {
    let draws = prop::collection::vec(0.0..1.0, 2 * 45);
    (puzzles, 0.0..most_open_digits, 0.0..1.5, draws).prop_map(
        |(puzzle, digits, singles, draws)| {
            let mut draws = draws.into_iter();
            let mut stays = |share_open: f64| draws.next().unwrap() >= share_open;
            let mut draft = Draft::new();
            for placement in puzzle.placements() {
                let [first, second] =
                    placement.halves().map(|(digit, cell)| (stays(digits).then_some(digit), cell));
                draft = draft.with_domino(first, second).unwrap();
            }
            for (digit, cell) in Digit::all().zip(puzzle.singles()) {
                if stays(singles) {
                    draft = draft.with_single(stays(singles).then_some(digit), cell);
                }
            }
            draft
        },
    )
}

/// The puzzle with its first domino turned round, which mostly leaves no solution.
pub fn spoiled(puzzle: &Puzzle) -> Puzzle {
    let mut placements = puzzle.placements().to_vec();
    let [(a, first), (b, second)] = placements[0].halves();
    placements[0] = Placement::new((b, first), (a, second)).unwrap();
    Puzzle::new(puzzle.singles(), placements).unwrap()
}
