//! Solving and counting through the library.

use std::collections::HashSet;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::task::Poll;

use proptest::prelude::*;
use tilefold::sudominoku::{
    Cell, Counter, Digit, Estimator, Placement, Puzzle, PuzzleError, Solution, Uniqueness,
};

use crate::common;
use crate::common::{corpus, exact_cover, rules, seeded, solvable, spoiled, symmetry};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// A budget of work, not of time: each call stands for a fixed number of steps.
fn first_within(puzzle: &Puzzle, calls: u32) -> Poll<Option<Solution>> {
    let mut calls = 0..calls;
    puzzle.solutions().next_while(|| calls.next().is_some())
}

/// The numbers of grids and solutions of each puzzle of the ambiguous corpus.
fn ambiguous() -> impl Iterator<Item = (Puzzle, (u64, u64))> {
    let counts = common::read("corpus/ambiguous.counts");
    let numbers: Vec<u64> =
        counts.split_whitespace().map(|number| number.parse().unwrap()).collect();
    corpus("ambiguous")
        .into_iter()
        .enumerate()
        .map(move |(index, puzzle)| (puzzle, (numbers[2 * index + 1], numbers[2 * index])))
}

#[test]
fn every_solution_of_the_corpora_keeps_the_rules() {
    for name in ["contest", "ten", "hard", "minimal", "ambiguous"] {
        for puzzle in corpus(name) {
            rules::check(&puzzle, &puzzle.solve().unwrap());
        }
    }
}

#[test]
fn no_bare_board_stalls() {
    for puzzle in corpus("bare") {
        let Poll::Ready(Some(solution)) = first_within(&puzzle, 400) else {
            panic!("{puzzle:?} stalls");
        };
        rules::check(&puzzle, &solution);
        assert_eq!(puzzle.solve(), Ok(solution));
        assert_eq!(puzzle.uniqueness(), Uniqueness::SeveralGrids);
    }
}

#[test]
fn the_ambiguous_corpus_has_its_counts() {
    for (puzzle, expected) in ambiguous() {
        let count = puzzle.count();
        assert_eq!(((count.grids, count.solutions), count.complete), (expected, true));
    }
}

#[test]
fn the_list_of_solutions_has_each_once() {
    for (puzzle, (grids, solutions)) in ambiguous().take(8) {
        let all: Vec<_> = puzzle.solutions().collect();
        all.iter().for_each(|solution| rules::check(&puzzle, solution));
        assert_eq!(all.len() as u64, solutions);
        assert_eq!(all.iter().collect::<HashSet<_>>().len() as u64, solutions);
        assert_eq!(
            all.iter().map(|solution| solution.grid()).collect::<HashSet<_>>().len() as u64,
            grids
        );
    }
}

#[cfg(feature = "parallel")]
#[test]
fn a_count_paused_again_and_again_on_many_threads_loses_nothing() {
    for (threads, (puzzle, expected)) in (1..=8).zip(ambiguous().skip(4)) {
        let mut counter = Counter::new(&puzzle).threads(threads.try_into().unwrap());
        let mut count = counter.run_while(|_| false);
        while !counter.is_finished() {
            assert!(!count.complete && count.grids <= expected.0 && count.solutions <= expected.1);
            let mut calls = 0..3;
            count = counter.run_while(|_| calls.next().is_some());
        }
        assert_eq!(((count.grids, count.solutions), count.complete), (expected, true));
    }
}

#[test]
fn a_limited_count_gives_true_lower_bounds() {
    let (puzzle, (grids, solutions)) = ambiguous().nth(1).unwrap();
    for limit in 0..=solutions + 1 {
        let count = Counter::new(&puzzle).limit(limit).run_while(|_| true);
        let seen: HashSet<_> =
            puzzle.solutions().take(limit as usize).map(|solution| *solution.grid()).collect();
        assert_eq!((count.solutions, count.complete), (limit.min(solutions), limit > solutions));
        assert!((limit.min(1)..=seen.len() as u64).contains(&count.grids));
        assert!(limit < solutions || count.grids == grids);
    }
}

#[test]
fn a_full_board_is_its_own_solution() {
    let ten = &corpus("ten")[0];
    let solution = ten.solve().unwrap();
    let full = Puzzle::new(ten.singles(), solution.placements()).unwrap();
    assert_eq!(full.solutions().collect::<Vec<_>>(), [solution]);
    assert_eq!(spoiled(&full).uniqueness(), Uniqueness::Unsolvable);
}

#[test]
fn no_solution_comes_with_its_reason() {
    const UNCOVERABLE: &str = "the free cells cannot be covered by dominoes";
    for (text, reason) in [
        ("1  1 A1 2 A2  A9 B4 C4 D4 E4 F4 G4 H4 I4", "row A has two 1s, at A1 and A9".to_owned()),
        (
            "1  1 A1 2 A2  I1 B4 C4 D4 E4 F4 G4 H4 I4",
            "column 1 has two 1s, at A1 and I1".to_owned(),
        ),
        (
            "1  1 A1 2 A2  C3 B4 C4 D4 E4 F4 G4 H4 I4",
            "the top left box has two 1s, at A1 and C3".to_owned(),
        ),
        ("0  A2 B1 C5 D5 E5 F5 G7 H8 I9", format!("{UNCOVERABLE}: A1 has no free neighbour")),
        (
            "0  A1 A3 C5 C7 E1 E5 G3 G9 I5",
            format!(
                "{UNCOVERABLE}: the singles at A1, A3, C5, C7, E1, E5, G3, G9 and I5 are on one colour of a chessboard, where only 5 may be"
            ),
        ),
        // Nine cells are walled in, though the colours are even over the whole board.
        (
            "0  A4 B4 C4 D1 D2 D3 G5 H8 F8",
            format!(
                "{UNCOVERABLE}: A1, A3, B2, C1 and C3 have only 4 free neighbours between them (A2, B1, B3 and C2)"
            ),
        ),
    ] {
        assert_eq!(puzzle(text).solve().unwrap_err().to_string(), reason);
        assert_eq!(puzzle(text).count().solutions, 0);
    }
}

#[test]
fn a_crowded_board_with_no_matching_is_answered_at_once() {
    // With ten or more dominoes the rules do not look for a matching at each node.
    let mut seen = 0;
    for puzzle in corpus("ten").iter().take(300) {
        let taken: Vec<_> = puzzle
            .placements()
            .iter()
            .flat_map(|placement| placement.halves().map(|half| half.1))
            .chain(puzzle.singles())
            .collect();
        let colour = |cell: Cell| (cell.row() + cell.column()) % 2;
        let mut singles = puzzle.singles();
        singles[0] = Cell::all()
            .find(|cell| !taken.contains(cell) && colour(*cell) != colour(singles[0]))
            .unwrap();
        let moved = Puzzle::new(singles, puzzle.placements().iter().copied()).unwrap();
        assert_eq!(first_within(&moved, 8), Poll::Ready(None));
        seen += usize::from(moved.solve().unwrap_err().to_string().contains("chessboard"));
    }
    assert!(seen > 20);
}

#[test]
fn every_knot_is_settled_in_few_steps_however_it_is_turned() {
    let verdicts = common::read("corpus/knotted.solvable");
    let mut labels: Vec<_> = Digit::all().collect();
    for (turn, (knot, verdict)) in
        (0..8).cycle().zip(corpus("knotted").iter().zip(verdicts.lines()))
    {
        labels.rotate_left(1);
        for puzzle in [knot.clone(), symmetry::image(knot, turn, &labels)] {
            let first = first_within(&puzzle, 600);
            assert_eq!(
                first.map(|first| first.is_some()),
                Poll::Ready(verdict == "yes"),
                "{puzzle}"
            );
            if let Poll::Ready(Some(solution)) = first {
                rules::check(&puzzle, &solution);
            }
        }
    }
}

#[test]
fn restarts_do_not_all_fall_into_one_barren_branch() {
    for line in ["sd1-F3F6G5C6F4C4D6F2G6-2-7B2d92E2r3", "sd1-E6F4G7G6C3B6E7G2B3-0"] {
        assert!(matches!(first_within(&puzzle(line), 100), Poll::Ready(Some(_))), "{line}");
    }
}

/// The solvable puzzles of the knotted corpus.
fn loose_knots() -> Vec<Puzzle> {
    corpus("knotted").into_iter().filter(|knot| knot.solve().is_ok()).collect()
}

#[test]
fn a_count_does_not_sink_into_a_dead_branch() {
    for knot in loose_knots() {
        let mut calls = 0..20_000;
        let count = Counter::new(&knot).limit(20).run_while(|_| calls.next().is_some());
        assert!(count.solutions == 20 || count.complete, "{knot}");
    }
}

#[test]
fn a_copy_of_a_search_goes_on_as_the_search_does() {
    fn is_shareable(_: &(impl Send + Sync + UnwindSafe + RefUnwindSafe)) {}
    for knot in loose_knots() {
        let mut solutions = knot.solutions();
        let mut calls = 0..50;
        let _ = solutions.next_while(|| calls.next().is_some());
        is_shareable(&solutions);
        assert!(solutions.clone().take(2).eq(solutions.take(2)), "{knot}");
    }
}

#[test]
fn an_estimate_is_the_count_where_that_is_quick() {
    let knot = (corpus("knotted").remove(0), (0, 0));
    for (puzzle, (_, solutions)) in ambiguous().take(12).chain([knot]) {
        let estimate = Estimator::new(&puzzle).run_while(|_| true);
        assert_eq!((estimate.solutions, estimate.standard_error), (solutions as f64, 0.0));
    }
}

#[test]
fn a_malformed_puzzle_cannot_be_built() {
    let half = |digit, row, column| (Digit::new(digit).unwrap(), Cell::new(row, column).unwrap());
    let a9 = half(1, 0, 8);
    let b1 = half(2, 1, 0);
    assert_eq!(Placement::new(a9, b1), Err(PuzzleError::HalvesApart(a9.1, b1.1)));
    assert_eq!(Placement::new(a9, half(1, 0, 7)), Err(PuzzleError::Double(a9.0)));
    assert_eq!(Puzzle::new([a9.1; 9], []), Err(PuzzleError::RepeatedCell(a9.1)));

    let singles = std::array::from_fn(|column| Cell::new(8, column).unwrap());
    // These clash in row A, but only with each other.
    let twins =
        [0, 4].map(|column| Placement::new(half(1, 0, column), half(2, 0, column + 1)).unwrap());
    assert_eq!(Puzzle::new(singles, twins), Err(PuzzleError::RepeatedDomino(twins[0].domino())));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn symmetries_and_relabelling_map_the_answer(
        puzzle in prop::sample::select([corpus("contest"), corpus("hard")].concat()),
        labels in symmetry::labels(),
    ) {
        let grid = *puzzle.solve().unwrap().grid();
        for turn in 0..8 {
            let image = symmetry::image(&puzzle, turn, &labels).solve().unwrap();
            let relabelled = |cell| labels[usize::from(grid[cell].get() - 1)];
            prop_assert!(Cell::all().all(|cell| image.grid()[symmetry::moved(cell, turn)] == relabelled(cell)));
        }
    }

    #[test]
    fn uniqueness_agrees_with_exact_cover(puzzle in solvable(8..=20), spoil: bool) {
        let puzzle = if spoil { spoiled(&puzzle) } else { puzzle };
        let expected = match exact_cover::count(&puzzle) {
            (0, _) => Uniqueness::Unsolvable,
            (1, 1) => Uniqueness::OneSolution,
            (1, _) => Uniqueness::OneGrid,
            _ => Uniqueness::SeveralGrids,
        };
        prop_assert_eq!(puzzle.uniqueness(), expected);
    }
}
