//! Soundness of every deduction, also of those that no explanation shows.

use std::collections::BTreeSet;

use super::position::Position;
use super::{Effect, Grade, Technique, techniques};
use crate::sudominoku::{Generator, Puzzle, Solution};

fn holds(solution: &Solution, effect: Effect) -> bool {
    let covers = |edge| solution.placements().any(|placement| placement.edge() == edge);
    match effect {
        Effect::Write(cell, digit) => solution.grid()[cell] == digit,
        Effect::Strike(cell, digit) => solution.grid()[cell] != digit,
        Effect::Join(edge) => covers(edge),
        Effect::Wall(edge) => !covers(edge),
    }
}

#[test]
fn no_deduction_removes_part_of_any_solution() {
    let mut seen = BTreeSet::new();
    let mut ambiguous = 0;
    for number in 0..3000 {
        // Dropping dominoes makes some ambiguous, where a deduction must hold for every solution.
        let unique = Generator::new(7).dominoes(11).puzzle(number).unwrap();
        let kept = unique.placements().iter().copied().skip(number as usize % 4);
        let puzzle = Puzzle::new(unique.singles(), kept).unwrap();
        let solutions: Vec<_> = puzzle.solutions().take(20).collect();
        ambiguous += usize::from(solutions.len() > 1);

        let mut position = Position::new(&puzzle);
        let up_to = if number % 15 == 0 { Grade::Expert } else { Grade::Hard };
        for round in number.. {
            let Some(easiest) =
                techniques::easiest(&position, &|technique| technique.grade() <= up_to)
            else {
                break;
            };
            let now_and_then = Technique::all()
                .filter(|&technique| round % 8 == 0 && technique != Technique::WhatIf);
            let others: Vec<_> =
                now_and_then.flat_map(|technique| technique.find(&position)).collect();
            for step in easiest.iter().chain(&others) {
                seen.insert(step.technique);
                let is_sound = solutions
                    .iter()
                    .all(|solution| step.effects.iter().all(|&effect| holds(solution, effect)));
                assert!(is_sound, "{}: {step}", puzzle.to_line());
            }
            position.apply(easiest.into_iter().flat_map(|step| step.effects));
            assert_eq!(position.contradiction(), None, "{}", puzzle.to_line());
        }
    }
    assert!(Technique::all().eq(seen) && ambiguous > 500);
}
