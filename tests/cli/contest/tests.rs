//! `contest tests`: each is valid, has the right answer, and is what its name says.

use std::collections::BTreeSet;
use std::fs;

use tilefold::nets::Shape;
use tilefold::sudominoku::{Cell, Puzzle};

use super::{PROBLEMS, Test, contest, files_in, run_jury, run_validator, usual_tests, written};
use crate::cli::{common, run};
use crate::common::polycubes::{cells_of, orientations};

fn puzzles_in(name: &str) -> Vec<Puzzle> {
    let tests = usual_tests("sudominoku").iter().filter(|test| &test.name[3..] == name);
    tests.flat_map(|test| common::puzzles(&test.input)).collect()
}

#[test]
fn every_test_is_valid_and_its_answer_is_right() {
    for (problem, plain) in PROBLEMS.into_iter().zip(["exact_cover", "rolls_breadth_first"]) {
        for Test { name, input, answer } in usual_tests(problem) {
            assert_eq!(run(&["contest", "validate", problem], input).code, 0, "{name}");
            // The slow ones are the same puzzles, turned: one will do.
            if !name.contains("slow") || name.ends_with("columns-from-I9") {
                assert_eq!(run_validator(problem, input.as_bytes()).code, 42, "{name}");
                assert_eq!(&run_jury(problem, plain, input.as_bytes()).stdout, answer, "{name}");
            }
        }
    }
}

#[test]
fn the_puzzles_are_what_their_names_say() {
    let counts = |name| puzzles_in(name).iter().map(|one| one.placements().len()).collect();
    let counts: [BTreeSet<_>; 3] = ["10-dominoes", "35-dominoes", "every-count"].map(counts);
    assert_eq!(counts, [[10].into(), [35].into(), (11..=35).collect()]);
    assert_eq!(puzzles_in("many-puzzles").len(), 100);
    assert!(puzzles_in("several-layouts").iter().all(|one| one.count().solutions > 1));

    let each_lays = |name, is_of_kind: fn(Cell, Cell) -> bool| {
        for puzzle in puzzles_in(name) {
            let solutions: Vec<_> = puzzle.solutions().collect();
            let laid = solutions[0].placements().filter(|one| !puzzle.placements().contains(one));
            let of_kind = laid.map(|one| one.edge().cells()).filter(|&[a, b]| is_of_kind(a, b));
            assert_eq!((solutions.len(), of_kind.count()), (1, 4), "{name}");
        }
    };
    each_lays("along-the-top", |a, b| a.row() + b.row() == 0);
    each_lays("along-the-bottom", |a, b| a.row() + b.row() == 16);
    each_lays("along-the-left", |a, b| a.column() + b.column() == 0);
    each_lays("along-the-right", |a, b| a.column() + b.column() == 16);
    each_lays("over-box-borders", |a, b| {
        a.row() / 3 + a.column() / 3 < b.row() / 3 + b.column() / 3
    });
}

/// Backtracking on the first empty cell, which gives up when it has no steps left.
struct FixedOrder {
    filled: [bool; 81],
    units: [u16; 27],
    partners: [u16; 9],
    steps: u64,
}

impl FixedOrder {
    fn units_of(cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
    }

    fn toggle(&mut self, [(a, first), (b, second)]: [(usize, usize); 2]) {
        self.partners[a] ^= 1 << b;
        self.partners[b] ^= 1 << a;
        self.toggle_cell(a, first);
        self.toggle_cell(b, second);
    }

    fn toggle_cell(&mut self, digit: usize, cell: usize) {
        self.filled[cell] ^= true;
        Self::units_of(cell).iter().for_each(|&unit| self.units[unit] ^= 1 << digit);
    }

    fn taken(&self, cell: usize) -> u16 {
        Self::units_of(cell).iter().fold(0, |taken, &unit| taken | self.units[unit])
    }

    fn ends(&mut self, from: usize) -> bool {
        let Some(first) = (from..81).find(|&cell| !self.filled[cell]) else { return true };
        self.steps -= 1;
        let free = |taken: u16| (0..9).filter(move |digit| taken >> digit & 1 == 0);
        for (second, is_on_board) in [(first + 1, first % 9 < 8), (first + 9, first < 72)] {
            for a in free(if is_on_board && !self.filled[second] { self.taken(first) } else { !0 })
            {
                for b in free(self.taken(second) | self.partners[a] | 1 << a) {
                    self.toggle([(a, first), (b, second)]);
                    if self.steps == 0 || self.ends(first) {
                        return true;
                    }
                    self.toggle([(a, first), (b, second)]);
                }
            }
        }
        false
    }

    /// Whether the puzzles take more steps than this, with each cell at its place in an order.
    fn needs_over(mut steps: u64, puzzles: &[Puzzle], place: impl Fn(Cell) -> usize) -> bool {
        puzzles.iter().any(|puzzle| {
            let mut search = Self { filled: [false; 81], units: [0; 27], partners: [0; 9], steps };
            (0..9).for_each(|digit| search.toggle_cell(digit, place(puzzle.singles()[digit])));
            for given in puzzle.placements() {
                search.toggle(
                    given.halves().map(|(digit, at)| (digit.get() as usize - 1, place(at))),
                );
            }
            assert!(search.ends(0));
            steps = search.steps;
            steps == 0
        })
    }
}

#[test]
fn the_slow_puzzles_are_slow_in_the_orders_that_they_name() {
    const STEPS: u64 = 20_000_000;
    let reading = |cell: Cell| 9 * cell.row() + cell.column();
    assert!(!FixedOrder::needs_over(STEPS, &puzzles_in("10-dominoes"), reading));
    assert!(FixedOrder::needs_over(STEPS, &puzzles_in("slow-by-rows-from-A1"), reading));
    let upwards = |cell: Cell| 9 * cell.column() + 8 - cell.row();
    assert!(FixedOrder::needs_over(STEPS, &puzzles_in("slow-by-columns-from-I1"), upwards));
}

#[test]
fn the_shapes_are_what_their_names_say() {
    let tests = usual_tests("hypercube");
    let named = |word| tests.iter().filter(move |test| test.name.contains(word));
    assert!(named("net").all(|test| test.answer == "Yes\n"));
    assert!(named("near-miss").chain(named("flat")).all(|test| test.answer == "No\n"));
    let sides = |word| named(word).map(|test| &test.input[..5]).collect::<BTreeSet<_>>();
    assert_eq!(sides("8x8x8"), ["8 8 8"].into());
    assert_eq!(sides("line"), ["1 1 8", "1 8 1", "8 2 1"].into());
    assert_eq!(sides("unequal-sides").len(), 6);
    assert_eq!(named("cross").map(|test| &test.input).collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn all_is_every_shape_once() {
    let tests = written(&["hypercube", "--all"]);
    let least = |test: &Test| {
        let shape: Shape = test.input.parse().unwrap();
        assert!(shape.fold_with_clashes().is_ok());
        orientations(&cells_of(&shape)).into_iter().min()
    };
    assert_eq!((tests.len(), tests.iter().map(least).collect::<BTreeSet<_>>().len()), (2817, 2817));
    assert_eq!(tests.iter().filter(|test| test.answer == "Yes\n").count(), 261);
    assert_eq!(run(&["contest", "tests", "sudominoku", "--all", "-o", "target"], "").code, 2);
}

#[test]
fn a_folder_gains_all_the_tests_or_none_and_loses_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let write =
        |seed, to| contest(parent.path(), &["tests", "hypercube", "--seed", seed, "-o", to]);
    let folder = parent.path().join("new");
    assert_eq!(write("1", "new/").code, 0);
    fs::write(folder.join("mine.in"), "mine").unwrap();
    let whole = files_in(&folder);

    fs::remove_file(folder.join("01-sample.in")).unwrap();
    let refused = write("2", "new");
    assert_eq!(refused.code, 2);
    assert!(refused.stderr.contains("it already has a different"), "{}", refused.stderr);
    assert_eq!(files_in(&folder).len(), whole.len() - 1);
    assert_eq!(write("1", "new").code, 0);
    assert_eq!(files_in(&folder), whole);

    assert_eq!(
        contest(parent.path(), &super::words("tests hypercube --seed 2 -o new --force")).code,
        0
    );
    let replaced = files_in(&folder);
    assert!(replaced != whole && replaced.keys().eq(whole.keys()) && replaced["mine.in"] == "mine");

    assert!(write("1", "new/mine.in").stderr.contains("it is not a folder"));
    assert!(write("1", "no/such").stderr.contains("there is no folder no"));
    assert_eq!(fs::read_dir(&parent).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    // The first few files are within this limit on size.
    let script = r#"trap '' XFSZ; ulimit -f 2; exec "$0" contest tests sudominoku -o "$1""#;
    for output in ["new", "."] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, super::TILEFOLD, output]).current_dir(&folder);
        assert_eq!(shell.output().unwrap().status.code(), Some(2));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn without_the_tests_of_speed_the_others_are_the_same() {
    let both = |test: &Test| (test.name.clone(), test.input.clone());
    let others = usual_tests("sudominoku").iter().filter(|test| !test.name.contains("slow-by"));
    let plain = written(&["sudominoku", "--no-speed-tests"]);
    assert!(plain.iter().map(both).eq(others.map(both)));
    assert_eq!(plain.len() + 8, usual_tests("sudominoku").len());
}

#[test]
fn only_the_tests_of_speed_cost_more_than_the_judges_own_file() {
    /// What that file costs this search.
    const STEPS: u64 = 2870;
    for seed in ["0", "1", "2011"] {
        for test in &written(&["sudominoku", "--no-speed-tests", "--seed", seed])[1..] {
            let reading = |cell: Cell| 9 * cell.row() + cell.column();
            assert!(
                !FixedOrder::needs_over(STEPS, &common::puzzles(&test.input), reading),
                "{}",
                test.name
            );
        }
    }
}
