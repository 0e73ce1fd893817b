//! Completing drafts, and the faults of those that cannot be completed.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tilefold::sudominoku::{
    Cell, CompletionError, Digit, Draft, DraftChange, Generator, Grade, Puzzle,
};

use crate::common::{self, blanked, corpus, exact_cover, seeded, solvable, spoiled};

fn draft(text: &str) -> Draft {
    text.parse().unwrap()
}

fn names(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
}

fn assert_completes(draft: &Draft, puzzle: &Puzzle) {
    let whole = Draft::from(puzzle);
    let keeps = |open: &(Option<Digit>, Cell), known: &(Option<Digit>, Cell)| {
        open.1 == known.1 && (open.0.is_none() || open.0 == known.0)
    };
    assert!(draft.singles().iter().all(|open| whole.singles().iter().any(|one| keeps(open, one))));
    assert_eq!(draft.dominoes().len(), whole.dominoes().len());
    for (open, known) in draft.dominoes().iter().zip(whole.dominoes()) {
        assert!(open.iter().all(|half| known.iter().any(|one| keeps(half, one))), "{draft}");
    }
    assert_eq!(exact_cover::count(puzzle), (1, 1), "{puzzle}");
}

/// Pieces with no digits, put down at random wherever there is room.
fn patterns() -> impl Strategy<Value = Draft> {
    let cells = || prop::sample::select(Vec::from_iter(Cell::all()));
    let dominoes = prop::collection::vec((cells(), any::<bool>()), 0..30);
    (prop::collection::vec(cells(), 0..=9), dominoes).prop_map(|(singles, dominoes)| {
        let mut taken = BTreeSet::from_iter(singles);
        let mut draft =
            taken.iter().fold(Draft::new(), |draft, &cell| draft.with_single(None, cell));
        for (first, is_down) in dominoes {
            let (down, across) = if is_down { (1, 0) } else { (0, 1) };
            if let Some(second) = Cell::new(first.row() + down, first.column() + across)
                && !taken.contains(&first)
                && !taken.contains(&second)
            {
                taken.extend([first, second]);
                draft = draft.with_domino((None, first), (None, second)).unwrap();
            }
        }
        draft
    })
}

/// Whether blank dominoes and the missing singles can cover the free cells, by trying every way.
fn is_coverable(draft: &Draft) -> bool {
    let halves = draft.singles().iter().chain(draft.dominoes().as_flattened());
    let taken: u128 = halves.map(|half| 1 << (9 * half.1.row() + half.1.column())).sum();
    let mut boards = BTreeSet::from([(taken, draft.singles().len())]);
    for cell in 0..81 {
        let mut next = BTreeSet::new();
        for (taken, singles) in boards {
            if taken >> cell & 1 == 1 {
                next.insert((taken, singles));
                continue;
            }
            next.extend((singles < 9).then_some((taken | 1 << cell, singles + 1)));
            for (other, exists) in [(cell + 1, cell % 9 < 8), (cell + 9, cell < 72)] {
                if exists && taken >> other & 1 == 0 {
                    next.insert((taken | 1 << cell | 1 << other, singles));
                }
            }
        }
        boards = next;
    }
    boards.iter().any(|&(_, singles)| singles == 9)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_blanked_puzzle_is_completed(draft in blanked(prop::sample::select(corpus("contest")), 1.2), seed: u64) {
        assert_completes(&draft, &Generator::new(seed).complete(&draft, 1).unwrap());
    }

    #[test]
    fn a_pattern_has_a_fault_just_if_it_cannot_be_covered(draft in patterns()) {
        let fault = draft.fault();
        prop_assert_eq!(fault.is_none(), is_coverable(&draft));
        if let Some(fault) = fault {
            let changed = draft.with_change(fault.change().unwrap());
            prop_assert!(changed.fault().is_none_or(|other| other.cells() != fault.cells()));
        }
    }

    #[test]
    fn the_change_mends_a_draft_with_one_wrong_domino(
        draft in blanked(solvable(24..=34).prop_map(|puzzle| spoiled(&puzzle)), 0.2),
    ) {
        let fault = draft.fault();
        prop_assert_eq!(fault.is_none(), exact_cover::count_completions(&draft) > 0);
        if let Some(fault) = fault {
            let changed = draft.with_change(fault.change().unwrap());
            prop_assert!(changed.fault().is_none_or(|other| other.cells() != fault.cells()));
        }
    }
}

#[test]
fn the_example_is_completed_with_its_singles_left_open() {
    let example = common::puzzles(&common::read("examples/sudominoku.in"))[0].to_string();
    let open = draft(&format!("{} {}", example.rsplit_once('\n').unwrap().0, "?? ".repeat(9)));
    assert_completes(&open, &Generator::new(1).complete(&open, 1).unwrap());
}

#[test]
fn a_fault_has_its_cells_and_a_change_that_mends_it() {
    for (text, cells, reason) in [
        ("0 ?A1 ?A3 ?A5 ?A7 ?A9 ?C1 ?? ?? ??", "A1 A3 A5 A7 A9 C1", "where only 5 may be; move"),
        ("0 ?A2 ?B1 ?C1 ?C3 ?C5 ?C7 ?D1 ?D3 ?E1", "A1", "A1 has no free neighbour; move"),
        ("0 ?B1 ?B2 ?B3 ?A4 ?E5 ?G7 ?I9 ?E9 ?H5", "A1 A2 A3", "A1 and A3 have only one free"),
        (
            "4 ? A2 ? A3 ? B1 ? C1 ? A7 ? A8 ? B9 ? C9 ?C3 ?C7 ?G5 ?I9 ?? ?? ?? ?? ??",
            "A1 A9",
            "takes only 5 singles, counting those at C3, C7, G5 and I9); move the single",
        ),
        ("0 ?A2 ?B1 ?A8 ?B9 ?E5 ?G7 ?E1 ?E9 ??", "A1 A9", "only 1 of them can be a single"),
        ("2 5 A1 ? A2 5 A4 ? A5 ?? ?? ?? ?? ?? ?? ?? ?? ??", "A1 A4", "leave the digit at A1 open"),
        ("2 5 A1 6 A2 5 E4 6 E5 ?? ?? ?? ?? ?? ?? ?? ?? ??", "A1 A2 E4 E5", "leave the digit"),
    ] {
        let fault = draft(text).fault().unwrap();
        assert_eq!(names(fault.cells()), cells);
        assert!(fault.to_string().contains(reason), "{fault}");
        assert_eq!(draft(text).with_change(fault.change().unwrap()).fault(), None, "{fault}");
        assert_eq!(Generator::new(1).complete(&draft(text), 1), Err(CompletionError::Fault(fault)));
    }
}

#[test]
fn a_fault_that_only_a_search_finds_has_few_cells() {
    let example = common::puzzles(&common::read("examples/sudominoku.in"))[0].to_string();
    let wrong = draft(&example.replace("3 F5 2 F6", "2 F5 3 F6").replace("6 B2", "? B2"));
    let fault = wrong.fault().unwrap();
    assert!(fault.cells().len() <= 20, "29 cells are given: {fault}");
    let change = fault.change().unwrap();
    assert_eq!(change.to_string(), "leave the digits of the domino F5-F6 open");
    assert!(exact_cover::count_completions(&wrong.with_change(change)) > 0);
}

#[test]
fn what_cannot_be_had_is_said_to_be_impossible() {
    let example = &common::puzzles(&common::read("examples/sudominoku.in"))[0];
    let easy = Generator::new(1).grade(Grade::Easy);
    for (text, reason) in [
        (example.to_string(), "it is a finished puzzle, graded hard"),
        (example.to_string().replace("6 B2", "? B2"), "all were tried: every try was too hard"),
    ] {
        let Err(CompletionError::NoneFound(error)) = easy.complete(&draft(&text), 1) else {
            panic!("{text}");
        };
        assert!(error.is_impossible() && error.to_string().contains(reason), "{error}");
    }
    let hard = Generator::new(1).grade(Grade::Hard);
    assert_eq!(hard.complete(&Draft::from(example), 1).as_ref(), Ok(example));
}

#[test]
fn a_draft_with_few_dominoes_is_completed_only_if_it_is_nearly_finished() {
    let two = draft("2 ? B3 ? B4 ? G6 ? H6 ?? ?? ?? ?? ?? ?? ?? ?? ??");
    let error = Generator::new(1).complete(&two, 1).unwrap_err().to_string();
    assert!(error.contains("so few dominoes (2)") && error.contains("give 5 or more"), "{error}");

    let fewest: Puzzle = common::read("examples/fewest-dominoes.in").parse().unwrap();
    for cell in [fewest.singles()[0], fewest.placements()[0].halves()[0].1] {
        let open = Draft::from(&fewest).with_change(DraftChange::OpenDigit(cell));
        assert_eq!(Generator::new(1).complete(&open, 1).as_ref(), Ok(&fewest));
    }
}

#[test]
fn a_loose_draft_with_one_open_digit_has_all_its_ways_tried() {
    let loose =
        draft("5 ? B2 1 B3 9 C3 2 C4 6 D3 8 E3 7 E1 4 F1 8 B7 4 B8 C5 A3 D9 I4 A9 E5 A2 C6 I1");
    let error = Generator::new(1).complete(&loose, 1).unwrap_err().to_string();
    assert!(error.contains("all were tried: every try had several solutions"), "{error}");
}

#[test]
fn the_text_of_a_draft_gives_it_back_or_is_refused() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let sound = Draft::new().with_single(Digit::new(6), cell("E5")).with_single(None, cell("A9"));
    assert_eq!(draft(&sound.to_string()), sound);

    let twins = sound.with_single(Digit::new(6), cell("A1")).to_string();
    assert!(twins.ends_with("6 A1") && twins.parse::<Draft>().is_err(), "{twins}");
}
