//! Steering a puzzle to a difficulty, by swapping one shown domino for another at a time.

use super::Resources;
use super::clues::{Clues, EVERY, Shown, any_of};
use super::difficulty::{Difficulty, Distance};

/// After this many swaps that bring it no nearer, another solution is the better bet.
const MOST_STEPS_WITHOUT_PROGRESS: u32 = 150;

/// As many placements as `shown`, which leaves one solution, that leave one solution and have the difficulty.
pub fn to_difficulty(
    clues: &mut Clues,
    mut shown: Shown,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Option<Shown> {
    let mut best = Distance::Ambiguous(2);
    let mut steps_left = MOST_STEPS_WITHOUT_PROGRESS;
    let mut trial = shown;
    while steps_left > 0 {
        steps_left -= 1;
        if trial == shown || clues.is_unique(trial, resources) {
            let distance = difficulty.distance(&clues.puzzle(trial), resources);
            resources.note(distance);
            if distance == Distance::Met {
                return Some(trial);
            } else if distance < best {
                steps_left = MOST_STEPS_WITHOUT_PROGRESS;
            }
            if distance <= best {
                best = distance;
                shown = trial;
            }
        }
        if resources.budget == 0 {
            break;
        }
        trial = shown ^ any_of(shown, resources) ^ any_of(EVERY & !shown, resources);
    }
    None
}
