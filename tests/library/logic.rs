//! Grades, explanations and hints.

use std::collections::BTreeSet;

use proptest::prelude::*;
use tilefold::sudominoku::logic::{Effect, Ending, Hint, Move, Strength, Technique};
use tilefold::sudominoku::{Digit, Grade, Puzzle};

use crate::common;
use crate::common::{corpus, seeded, spoiled, symmetry};

fn examples() -> Vec<Puzzle> {
    common::puzzles(&common::read("examples/sudominoku.in"))
}

fn hint(puzzle: &Puzzle, progress: &str) -> Hint {
    puzzle.hint(&Move::parse_list(progress).unwrap())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_symmetry_or_relabelling_changes_a_grading(
        puzzle in prop::sample::select(corpus("ten")),
        turn in 0..8u8,
        labels in symmetry::labels(),
    ) {
        prop_assert_eq!(symmetry::image(&puzzle, turn, &labels).grade(), puzzle.grade());
    }
}

#[test]
fn an_explanation_finds_everything_with_the_techniques_of_its_grade() {
    let mut grades = BTreeSet::new();
    for puzzle in &corpus("ten")[..120] {
        let grading = puzzle.grade();
        let explanation = puzzle.explain();
        grades.insert(grading.grade());
        if grading.grade() == Grade::Beyond {
            assert_eq!((explanation.ending, grading.score()), (Ending::Stalled, None));
            continue;
        }
        let hardest = explanation.steps.iter().map(|step| step.technique()).max().unwrap();
        assert_eq!((explanation.ending, hardest.grade()), (Ending::Solved, grading.grade()));
        assert_eq!(grading.score().unwrap().floor(), f64::from(grading.grade() as u8 + 1));

        let effects = explanation.steps.iter().flat_map(|step| step.effects()).copied();
        let found: BTreeSet<_> = effects
            .filter(|effect| matches!(effect, Effect::Write(..) | Effect::Join(_)))
            .collect();
        let solution = puzzle.solve().unwrap();
        let to_find =
            solution.placements().filter(|placement| !puzzle.placements().contains(placement));
        let expected = to_find.flat_map(|placement| {
            let [a, b] = placement.halves().map(|(digit, cell)| Effect::Write(cell, digit));
            [a, b, Effect::Join(placement.edge())]
        });
        assert_eq!(found, expected.collect());
    }
    assert_eq!(grades.len(), 5);
}

#[test]
fn a_puzzle_without_one_solution_says_so() {
    let [first, second] = &examples()[..] else { panic!() };
    assert!(second.grade().has_several_layouts() && !first.grade().has_several_layouts());
    assert!(second.grade().score().is_some());
    assert_eq!(second.explain().ending, Ending::SeveralLayouts);
    for (puzzle, grade, ending, hint) in [
        (&corpus("bare")[0], Grade::Ambiguous, Ending::SeveralGrids, Hint::SeveralGrids),
        (&spoiled(first), Grade::Unsolvable, Ending::Unsolvable, Hint::Unsolvable),
    ] {
        assert_eq!(
            (puzzle.grade().grade(), puzzle.explain().ending, puzzle.hint(&[])),
            (grade, ending, hint)
        );
    }
}

#[test]
fn following_the_hints_finishes_any_puzzle_with_one_grid() {
    let mut revealed = 0;
    for puzzle in examples().iter().chain(&corpus("ten")[..10]).chain(&corpus("hard")[..1]) {
        let mut progress = Vec::new();
        loop {
            match puzzle.hint(&progress) {
                Hint::Next(next) => progress.extend(next.moves()),
                Hint::Reveal(made) => {
                    revealed += 1;
                    progress.push(made);
                }
                Hint::Solved => break,
                other => panic!("{other}"),
            }
        }
        assert_eq!(progress.len(), 3 * (36 - puzzle.placements().len()));
    }
    assert!(revealed >= 2);
}

#[test]
fn a_hint_comes_in_three_strengths() {
    let Hint::Next(next) = hint(&examples()[0], "A1-B1 a7-a8") else { panic!() };
    assert_eq!(next.at_strength(Strength::Where).to_string(), "Look at the top left box.");
    assert_eq!(
        next.at_strength(Strength::Idea).to_string(),
        "A digit fits only one cell of a row, column or box (hidden single)."
    );
    assert_eq!(next.to_string(), "In the top left box, only one cell can hold 4, so C2 is 4.");
    let evidence = next.steps()[0].evidence();
    assert_eq!(
        (evidence.cells[0].to_string(), evidence.units[0].cells().count()),
        ("C2".to_owned(), 9)
    );
}

#[test]
fn the_first_mistake_is_named_even_if_it_breaks_no_rule() {
    for (progress, mistake) in [
        (
            "A1=8 B1=5 A4=7",
            "B1=5 is a mistake: it breaks no rule yet, but it leads to no solution.",
        ),
        ("C1-C2", "C1-C2 is a mistake: it breaks no rule yet, but it leads to no solution."),
        ("A1/B1", "A1/B1 is a mistake. A1 has no neighbour left to share a domino with."),
        ("A1=7", "A1=7 is a mistake. Row A has more than one 7: in A1 and A2."),
        ("A2=8", "A2=8 is a mistake. The puzzle already gives 7 in A2."),
        ("A1-A2", "A1-A2 is a mistake. A2 is a single, which stands alone."),
        ("B1-B2", "B1-B2 is a mistake. B2 is in more than one domino: B1-B2 and B2-B3."),
        ("A4=9 A7=9", "A4=9 is a mistake. Row A has more than one 9: in A4 and A7."),
        ("A4=9 A1=7", "A4=9 is a mistake: it breaks no rule yet, but it leads to no solution."),
        (
            "A1=8-B1=3 C8=3-D8=8",
            "C8-D8 is a mistake. The 3-8 domino is used more than once: on A1-B1 and C8-D8.",
        ),
    ] {
        assert_eq!(hint(&examples()[0], progress).to_string(), mistake);
    }
}

#[test]
fn the_weakest_hint_lights_just_what_it_names() {
    for puzzle in &corpus("ten")[..10] {
        let mut progress = Vec::new();
        while let Hint::Next(next) = puzzle.hint(&progress) {
            let text = next.at_strength(Strength::Where).to_string();
            let area = next.area();
            let named = |name: String| text.contains(&name);
            let cells = area.cells.iter().filter(|cell| named(cell.to_string())).count();
            assert!(cells == area.cells.len() || cells == 1 && text.contains("neighbours"));
            assert!(area.units.iter().all(|unit| named(unit.to_string())), "{text}");
            assert!(area.dominoes.iter().all(|domino| named(domino.to_string())), "{text}");
            assert!(area.edges.is_empty() && area != Default::default(), "{text}");
            progress.extend(next.moves());
        }
    }
}

#[test]
fn a_review_names_every_broken_rule() {
    for (progress, expected) in [
        ("", &[][..]),
        ("A1=3 C1-C2 A4/A5", &[]),
        (
            "A1=7",
            &[
                "Row A has more than one 7: in A1 and A2.",
                "Column 1 has more than one 7: in A1 and E1.",
                "The top left box has more than one 7: in A1 and A2.",
            ],
        ),
        ("A1=8-B1=3 C8=3-D8=8", &["The 3-8 domino is used more than once: on A1-B1 and C8-D8."]),
        ("A1=8 A1=3", &["A1 has more than one digit."]),
        ("A4-A3", &["A3 is a single, which stands alone."]),
        ("A4-A5 A5-A6", &["A5 is in more than one domino: A4-A5 and A5-A6."]),
        ("A4-A5 A4/A5", &["A4 and A5 are joined, and also marked as not joined."]),
        ("A1/B1", &["A1 has no neighbour left to share a domino with."]),
        ("B1-C1", &["A1 has no neighbour left to share a domino with."]),
    ] {
        let review = examples()[0].review(&Move::parse_list(progress).unwrap());
        let said: Vec<_> = review.clashes.iter().map(ToString::to_string).collect();
        assert_eq!(said, expected, "{progress}");
        assert!(!review.is_solved);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_review_passes_a_solution_and_no_change_to_it(
        puzzle in common::solvable(0..=20),
        changed in any::<prop::sample::Index>(),
        step in 1..9u8,
    ) {
        let solution = puzzle.solve().unwrap();
        let open = solution.placements().filter(|laid| !puzzle.placements().contains(laid));
        let mut moves = Vec::new();
        for placement in open {
            moves.push(Move::Join(placement.edge()));
            moves.extend(placement.halves().map(|(digit, cell)| Move::Write(cell, digit)));
        }
        let review = puzzle.review(&moves);
        prop_assert!(review.is_solved && solution.placements().eq(review.placements));

        let removed = moves.swap_remove(changed.index(moves.len()));
        let review = puzzle.review(&moves);
        prop_assert!(!review.is_solved && review.clashes.is_empty());
        if let Move::Write(cell, digit) = removed {
            moves.push(Move::Write(cell, Digit::new((digit.get() + step - 1) % 9 + 1).unwrap()));
            let review = puzzle.review(&moves);
            prop_assert!(!review.is_solved && review.clashes[0].evidence().cells.contains(&cell));
        }
    }
}

#[test]
fn either_layout_of_a_grid_is_right() {
    let second = &examples()[1];
    assert!(matches!(hint(second, "B6-B7"), Hint::Next(_)));
    assert!(matches!(hint(second, "B6-C6"), Hint::Next(_)));
    assert!(matches!(hint(second, "B6-B7 B6-C6"), Hint::Mistake(_)));
}

#[test]
fn moves_are_read_in_any_spelling_and_bad_ones_refused() {
    let moves = Move::parse_list("в1=3, b1-a1;\nA4=6/B4").unwrap();
    assert_eq!(
        moves.iter().map(Move::to_string).collect::<Vec<_>>(),
        ["B1=3", "A1-B1", "A4=6", "A4/B4"]
    );
    for bad in ["A1", "A1=0", "A1=", "J1=2", "A1-", "-", "A1-A2-A3", "A1=1=2", "A9-B1", "A1-A1"] {
        assert!(
            Move::parse_list(bad).unwrap_err().to_string().contains(&format!("`{bad}`")),
            "{bad}"
        );
    }
}

/// The easier techniques are tried first, so a hint that starts with one shows that it is needed.
#[test]
fn each_technique_in_the_manual_is_needed_by_its_position() {
    let manual = common::read("docs/techniques.md");
    let mut shown = Vec::new();
    for section in manual.split("\n### ").skip(1) {
        let between = |start, end| section.split_once(start).unwrap().1.split_once(end).unwrap().0;
        let Hint::Next(next) =
            hint(&between("echo ", " ").parse().unwrap(), between("--moves '", "'"))
        else {
            panic!()
        };
        let step = &next.steps()[0];
        assert_eq!(step.to_string(), between("\n> ", "\n"));
        assert!(
            common::path(&format!("docs/{}", between("](", ")")))
                .ends_with(format!("{}.svg", step.technique().id()))
        );
        shown.push(step.technique());
    }
    assert!(Technique::all().eq(shown));
}
