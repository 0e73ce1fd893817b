//! The tests for Su-domino-ku.

use super::cost::MOST_NODES;
use super::puzzles::{self, Maker};
use super::{Role, Test, groups};
use crate::contest::case::Case;
use crate::contest::strict::{DOMINOES, PuzzleInput};
use crate::random::Random;
use crate::sudominoku::{Cell, Placement, Symmetry};
use crate::words::{Phrase, phrase};

/// No test has more puzzles than this, as the statement says.
const MOST_PUZZLES: usize = 100;

/// A name, what it probes, and which dominoes are left to lay.
type Kind = (&'static str, Phrase, fn([Cell; 2]) -> bool);

const KINDS: [Kind; 8] = [
    ("across", phrase!("test-across"), |[a, b]| a.row() == b.row()),
    ("down", phrase!("test-down"), |[a, b]| a.column() == b.column()),
    ("over-box-borders", phrase!("test-over-borders"), |[a, b]| {
        (a.row() / 3, a.column() / 3) != (b.row() / 3, b.column() / 3)
    }),
    ("along-the-top", phrase!("test-top"), |[_, b]| b.row() == 0),
    ("along-the-bottom", phrase!("test-bottom"), |[a, _]| a.row() == 8),
    ("along-the-left", phrase!("test-left"), |[_, b]| b.column() == 0),
    ("along-the-right", phrase!("test-right"), |[a, _]| a.column() == 8),
    ("in-the-corners", phrase!("test-corners"), |cells| {
        cells.iter().any(|cell| cell.row() % 8 == 0 && cell.column() % 8 == 0)
    }),
];

/// Puzzles that get a second grid if one rule is dropped. Random ones seldom do, so these are
/// stored: each is one on which the program of that name in `submissions/jury` goes wrong, with so
/// many dominoes that it is cheap in every orientation. The last six for `uses_a_domino_twice` are
/// also for `marks_one_way_round`: their second grid has a domino once each way round.
const TRAPS: [(&str, Phrase, &str); 5] = [
    (
        "open-as-plain-sudoku",
        phrase!("test-plain-sudoku"),
        include_str!("data/ignores_dominoes.in"),
    ),
    ("each-domino-once", phrase!("test-domino-once"), include_str!("data/uses_a_domino_twice.in")),
    ("boxes-matter", phrase!("test-boxes"), include_str!("data/ignores_boxes.in")),
    (
        "no-wrap-to-the-next-line",
        phrase!("test-next-line"),
        include_str!("data/wraps_to_the_next_row.in"),
    ),
    (
        "no-wrap-round-the-board",
        phrase!("test-round-the-board"),
        include_str!("data/wraps_round_the_board.in"),
    ),
];

pub fn sample_puzzles() -> Vec<PuzzleInput> {
    puzzles::stored(include_str!("data/sample.in"))
}

pub fn slow_puzzles() -> Vec<PuzzleInput> {
    puzzles::stored(include_str!("data/slow.in"))
}

/// The points of the tests of speed. Without those tests, the group before them has these too.
const POINTS_FOR_SPEED: u32 = 15;

pub fn tests(random: &mut Random, tests_speed: bool) -> Vec<Test> {
    let sample = Test::new("sample", phrase!("test-sample"), Case::Puzzles(sample_puzzles()));
    let mut list = List { tests: vec![Test { role: Role::Sample, ..sample }], random };
    let (fewest, most) = DOMINOES.into_inner();

    list.add("first-step", phrase!("test-first-step"), 1, |maker, _| {
        let is_plainest = |one: Placement| {
            let [(a, first), (b, second)] = one.halves();
            let is_in_middle = |cell: Cell| cell.row() == 4 && cell.column() / 3 == 1;
            a < b && is_in_middle(first) && is_in_middle(second)
        };
        maker.hiding(is_plainest, 1, 0)
    });
    groups::close(&mut list.tests, "first-step", 5);

    list.add("one-puzzle", phrase!("test-one-puzzle"), 1, |maker, _| maker.any(24));
    list.add("35-dominoes", phrase!("test-one-left"), 4, |maker, i| {
        let way = |one: Placement| {
            let [(a, first), (b, second)] = one.halves();
            usize::from(a < b) + 2 * usize::from(first.row() == second.row())
        };
        maker.hiding(|one| way(one) == i, 1, 0)
    });
    for (name, about, is_of_kind) in KINDS {
        // The first puzzle leaves only that kind to lay, and the later ones need a search too.
        list.add(name, about, 4, |maker, i| {
            maker.hiding(|one| is_of_kind(one.edge().cells()), 4, 4 * i)
        });
    }
    groups::close(&mut list.tests, "every-place", 20);

    list.add("several-layouts", phrase!("test-several-layouts"), 6, |maker, i| {
        maker.with_several_layouts(24 - 2 * i)
    });
    for (name, about, stored) in TRAPS {
        // Renaming the digits decides which grid a wrong search meets first. These symmetries keep
        // the end of one line before the start of the next.
        let stored = puzzles::stored(stored);
        list.add(name, about, 48, |maker, i| {
            use Symmetry::{AntiDiagonal, Diagonal, HalfTurn};
            let symmetries = [&[][..], &[Diagonal], &[HalfTurn], &[AntiDiagonal]];
            puzzles::variant(maker.random, &stored[i / 4 % stored.len()], symmetries[i % 4])
        });
    }
    groups::close(&mut list.tests, "every-rule", 30);

    let mut repeated = None;
    list.add("same-puzzle-again", phrase!("test-same-again"), 3, |maker, _| {
        repeated.get_or_insert_with(|| maker.any(20)).clone()
    });
    list.add("many-puzzles", phrase!("test-many"), MOST_PUZZLES, |maker, i| {
        maker.any(most - i % 16)
    });
    groups::close(&mut list.tests, "many-puzzles", 10);

    for (from, to) in [(most, 16), (15, 13), (12, fewest + 1)] {
        let about = phrase!("test-every-count", fewest = to, most = from);
        list.add("every-count", about, from + 1 - to, |maker, i| maker.any(from - i));
    }
    for _ in 0..3 {
        list.add("10-dominoes", phrase!("test-fewest"), 1, |maker, _| maker.any(fewest));
    }
    let List { mut tests, random } = list;
    groups::close(&mut tests, "few-dominoes", if tests_speed { 20 } else { 20 + POINTS_FOR_SPEED });
    if tests_speed {
        tests.extend(slow_tests(random));
        groups::close(&mut tests, "speed", POINTS_FOR_SPEED);
    }
    tests
}

struct List<'a> {
    tests: Vec<Test>,
    random: &'a mut Random,
}

impl List<'_> {
    /// Adds a test of so many puzzles, which share its nodes equally.
    fn add(
        &mut self,
        name: &str,
        about: Phrase,
        count: usize,
        mut make: impl FnMut(&mut Maker<'_>, usize) -> PuzzleInput,
    ) {
        let maker = &mut Maker { random: self.random, nodes: MOST_NODES / count };
        let puzzles = (0..count).map(|i| make(maker, i)).collect();
        self.tests.push(Test::new(name, about, Case::Puzzles(puzzles)));
    }
}

/// A puzzle that is slow in one order of the cells can be a thousand times quicker in another. The
/// stored ones are slow in reading order, and each symmetry carries that to one more order. The
/// first is from `corpus/hard.in`. The rest have few digits in their top rows, and are easy for a
/// search that picks its next cell.
fn slow_tests(random: &mut Random) -> Vec<Test> {
    let stored = slow_puzzles();
    let test = |order: usize| {
        let [transposes, reverses_rows, reverses_columns] = [1, 2, 4].map(|bit| order & bit != 0);
        let name = format!(
            "slow-by-{}-from-{}{}",
            if transposes { "columns" } else { "rows" },
            if reverses_rows { 'I' } else { 'A' },
            if reverses_columns { 9 } else { 1 },
        );
        let steps = [
            transposes.then_some(Symmetry::Diagonal),
            reverses_rows.then_some(Symmetry::TopBottom),
            reverses_columns.then_some(Symmetry::LeftRight),
        ];
        let symmetries: Vec<_> = steps.into_iter().flatten().collect();
        let variants = stored.iter().map(|puzzle| puzzles::variant(random, puzzle, &symmetries));
        let about = phrase!("test-slow");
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
        Maker { random, nodes: MOST_NODES / count }.with_at_least(dominoes)
    };
    Case::Puzzles((0..count).map(puzzle).collect())
}
