//! Reasoning through a puzzle, to see how far it is from the difficulty that is asked for.

use std::cmp::Reverse;

use super::difficulty::{Difficulty, Distance, Techniques};
use super::resources::Resources;
use crate::sudominoku::logic::{Effort, Goal, Technique, reason_through};
use crate::sudominoku::{Grade, Puzzle};

/// More would be tedious, and no harder.
const MOST_WHAT_IFS: u32 = 3;

impl Difficulty {
    /// How far a puzzle that has one solution is from it.
    pub fn distance(&self, puzzle: &Puzzle, resources: &mut Resources) -> Distance {
        if self.grade.is_none() && self.barred == Techniques::NONE {
            return Distance::Met;
        }
        let lacking = |effort: &Effort| {
            self.needed.iter().filter(|&needed| effort.rounds_of(needed) == 0).count()
        };
        // What-ifs are dear, so they are not tried on a puzzle that they would not save.
        let may_suppose = |effort: &Effort| {
            let is_lacking_too =
                self.needed.has(Technique::WhatIf) && effort.rounds_of(Technique::WhatIf) == 0;
            let is_promising = lacking(effort) == usize::from(is_lacking_too);
            is_promising
                && effort.rounds_of(Technique::WhatIf) < MOST_WHAT_IFS
                && !self.barred.has(Technique::WhatIf)
        };
        let up_to = self.grade.unwrap_or(Grade::Expert);
        let may_try = |technique: Technique, effort: &Effort| {
            technique.grade() <= up_to && (technique != Technique::WhatIf || may_suppose(effort))
        };
        let effort = reason_through(puzzle, Goal::Solution, &may_try);
        let failed_what_if = effort.left > 0 && may_try(Technique::WhatIf, &effort);
        resources.spend(cost(&effort, failed_what_if));

        let unwanted: u32 = self.barred.iter().map(|barred| effort.rounds_of(barred)).sum();
        match (effort.grade(), unwanted + lacking(&effort) as u32) {
            (Grade::Beyond, _) => Distance::TooHard(effort.left),
            (found, _) if self.grade.is_some_and(|grade| found < grade) => {
                Distance::TooEasy(Reverse(effort.total()))
            }
            (_, 0) if effort.rounds_of(Technique::WhatIf) > 0 && is_tedious(puzzle) => {
                Distance::WrongTechniques(1)
            }
            (_, 0) => Distance::Met,
            (_, wrong) => Distance::WrongTechniques(wrong),
        }
    }
}

/// A round of grading takes every what-if in sight, and a person may need several of them.
fn is_tedious(puzzle: &Puzzle) -> bool {
    let steps = puzzle.explain().steps;
    steps.iter().filter(|step| step.technique() == Technique::WhatIf).count()
        > MOST_WHAT_IFS as usize
}

/// Roughly the nodes that the search would visit in the time that this reasoning took.
fn cost(effort: &Effort, failed_what_if: bool) -> u64 {
    const WHAT_IF_ROUND: u64 = 1000;
    let what_ifs = effort.rounds_of(Technique::WhatIf) + u32::from(failed_what_if);
    40 + 2 * u64::from(effort.total()) + WHAT_IF_ROUND * u64::from(what_ifs)
}
