//! The tests for Su-domino-ku.

use super::puzzles::{self, Symmetry};
use super::{Role, Test};
use crate::contest::case::Case;
use crate::contest::strict::{DOMINOES, PuzzleInput};
use crate::random::Random;
use crate::sudominoku::{Cell, Placement};

/// In any one test.
pub const MOST_PUZZLES: usize = 100;

/// A name, what it probes, and which dominoes are left to lay.
type Kind = (&'static str, &'static str, fn([Cell; 2]) -> bool);

const KINDS: [Kind; 8] = [
    ("across", "dominoes that lie across", |[a, b]| a.row() == b.row()),
    ("down", "dominoes that lie down", |[a, b]| a.column() == b.column()),
    ("over-box-borders", "dominoes that cross the border of a box", |[a, b]| {
        (a.row() / 3, a.column() / 3) != (b.row() / 3, b.column() / 3)
    }),
    ("along-the-top", "dominoes along row A", |[_, b]| b.row() == 0),
    ("along-the-bottom", "dominoes along row I", |[a, _]| a.row() == 8),
    ("along-the-left", "dominoes along column 1", |[_, b]| b.column() == 0),
    ("along-the-right", "dominoes along column 9", |[a, _]| a.column() == 8),
    ("in-the-corners", "dominoes in the corners", |cells| {
        cells.iter().any(|cell| cell.row() % 8 == 0 && cell.column() % 8 == 0)
    }),
];

/// Puzzles that get a second grid if one rule is dropped. Random ones seldom do, so these are
/// stored: each is one of `corpus/ten.in` on which the program of that name in `submissions/jury`
/// goes wrong, with as many more dominoes as keep it wrong.
const TRAPS: [(&str, &str, &str); 5] = [
    (
        "open-as-plain-sudoku",
        "puzzles that the rules of Sudoku alone leave open",
        include_str!("data/ignores_dominoes.in"),
    ),
    (
        "each-domino-once",
        "puzzles with a second grid if a domino may be used twice",
        include_str!("data/uses_a_domino_twice.in"),
    ),
    (
        "boxes-matter",
        "puzzles with a second grid if a box may repeat a digit",
        include_str!("data/ignores_boxes.in"),
    ),
    (
        "no-wrap-to-the-next-line",
        "puzzles with a second grid if a domino may run off the end of a line, as from A9 to B1",
        include_str!("data/wraps_to_the_next_row.in"),
    ),
    (
        "no-wrap-round-the-board",
        "puzzles with a second grid if a domino may join the two ends of a line, as A9 and A1",
        include_str!("data/wraps_round_the_board.in"),
    ),
];

pub fn sample_puzzles() -> Vec<PuzzleInput> {
    puzzles::stored(include_str!("data/sample.in"))
}

pub fn tests(random: &mut Random) -> Vec<Test> {
    let sample = Test::new("sample", "the statement's example", Case::Puzzles(sample_puzzles()));
    let mut tests = vec![Test { role: Role::Sample, ..sample }];
    let mut add = |name, about, count, make: &mut dyn FnMut(usize) -> PuzzleInput| {
        tests.push(Test::new(name, about, Case::Puzzles((0..count).map(make).collect())));
    };
    let (fewest, most) = DOMINOES.into_inner();

    add("one-puzzle", "just one puzzle", 1, &mut |_| puzzles::any(random, 24));
    add("35-dominoes", "one domino left to lay, in each of four ways", 4, &mut |i| {
        let way = |one: Placement| {
            let [(a, first), (b, second)] = one.halves();
            usize::from(a < b) + 2 * usize::from(first.row() == second.row())
        };
        puzzles::hiding(random, |one| way(one) == i, 1, 0)
    });
    for (name, about, is_of_kind) in KINDS {
        // The first puzzle leaves only that kind to lay, and the later ones need a search too.
        add(name, about, 4, &mut |i| {
            puzzles::hiding(random, |one| is_of_kind(one.edge().cells()), 4, 4 * i)
        });
    }
    add("several-layouts", "one grid on which the dominoes can lie in several ways", 6, &mut |i| {
        puzzles::with_several_layouts(random, 24 - 2 * i)
    });
    for (name, about, stored) in TRAPS {
        // Renaming the digits decides which grid a wrong search meets first. These symmetries keep
        // the end of one line before the start of the next.
        let stored = puzzles::stored(stored);
        add(name, about, 48, &mut |i| {
            let (transposes, turns) = (i % 2 == 1, i / 2 % 2 == 1);
            let symmetry = Symmetry { transposes, reverses_rows: turns, reverses_columns: turns };
            puzzles::variant(random, &stored[i / 4 % stored.len()], symmetry)
        });
    }
    add("same-puzzle-again", "the same puzzle three times", 3, &mut {
        let puzzle = puzzles::any(random, 20);
        move |_| puzzle.clone()
    });
    add("many-puzzles", "many easy puzzles in one file", MOST_PUZZLES, &mut |i| {
        puzzles::any(random, most - i % 16)
    });
    add("every-count", "each number of dominoes, from 35 to 10", DOMINOES.count(), &mut |i| {
        puzzles::any(random, most - i)
    });
    add("10-dominoes", "the fewest dominoes", 4, &mut |_| puzzles::any(random, fewest));
    tests.extend(slow_tests(random));
    tests
}

/// A puzzle that is slow in one order of the cells can be a thousand times quicker in another. The
/// stored ones are slow in reading order, and each symmetry carries that to one more order. The
/// first is from `corpus/hard.in`. The rest have few digits in their top rows, and are easy for a
/// search that picks its next cell.
fn slow_tests(random: &mut Random) -> Vec<Test> {
    let stored = puzzles::stored(include_str!("data/slow.in"));
    let test = |order: usize| {
        let [transposes, reverses_rows, reverses_columns] = [1, 2, 4].map(|bit| order & bit != 0);
        let name = format!(
            "slow-by-{}-from-{}{}",
            if transposes { "columns" } else { "rows" },
            if reverses_rows { 'I' } else { 'A' },
            if reverses_columns { 9 } else { 1 },
        );
        let symmetry = Symmetry { transposes, reverses_rows, reverses_columns };
        let variants = stored.iter().map(|puzzle| puzzles::variant(random, puzzle, symmetry));
        let about = "puzzles that are slow for a search that takes the cells in a fixed order";
        Test { role: Role::Speed, ..Test::new(&name, about, Case::Puzzles(variants.collect())) }
    };
    (0..8).map(test).collect()
}

pub fn random_case(random: &mut Random) -> Case {
    let (fewest, most) = DOMINOES.into_inner();
    let count = random.between(1, 4);
    let puzzle = |_| {
        // More goes wrong with few dominoes.
        let dominoes = random.between(fewest, most).min(random.between(fewest, most));
        puzzles::any(random, dominoes)
    };
    Case::Puzzles((0..count).map(puzzle).collect())
}
