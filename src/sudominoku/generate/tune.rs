//! Steering a puzzle to a grade, by swapping one shown domino for another at a time.

use super::Resources;
use super::clues::{Clues, EVERY, Shown, any_of};
use crate::sudominoku::Grade;
use crate::sudominoku::logic::{Effort, Goal, reason_through};

/// After this many swaps that bring the grade no nearer, another solution is the better bet.
const PATIENCE: u32 = 150;

/// As many placements as `shown`, which leaves one solution, that leave one solution at this grade.
pub fn to_grade(
    clues: &mut Clues,
    mut shown: Shown,
    grade: Grade,
    resources: &mut Resources,
) -> Option<Shown> {
    let (mut best, mut patience, mut trial) = (Distance::TooHard(usize::MAX), PATIENCE, shown);
    while patience > 0 && resources.budget > 0 {
        patience -= 1;
        if trial == shown || clues.is_unique(trial, resources) {
            let effort = reason_through(&clues.puzzle(trial), Goal::Solution, grade);
            resources.spend(cost(&effort, grade));
            let distance = match effort.grade() {
                found if found == grade => return Some(trial),
                Grade::Beyond => Distance::TooHard(effort.left),
                _ => Distance::TooEasy(std::cmp::Reverse(effort.total())),
            };
            if distance < best {
                patience = PATIENCE;
            }
            if distance <= best {
                (best, shown) = (distance, trial);
            }
        }
        trial = shown ^ any_of(shown, resources) ^ any_of(EVERY & !shown, resources);
    }
    None
}

/// How far a puzzle is from the grade, ordered from the nearest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    /// It is solved with this much effort.
    TooEasy(std::cmp::Reverse<u32>),
    /// The grade's techniques leave this much to find.
    TooHard(usize),
}

/// Roughly the nodes that the search would visit in the time that this reasoning took.
fn cost(effort: &Effort, up_to: Grade) -> u64 {
    const WHAT_IF_ROUND: u64 = 8000;
    let stalled_what_if = up_to == Grade::Expert && effort.left > 0;
    let what_ifs = effort.what_ifs() + u32::from(stalled_what_if);
    40 + 4 * u64::from(effort.total()) + WHAT_IF_ROUND * u64::from(what_ifs)
}
