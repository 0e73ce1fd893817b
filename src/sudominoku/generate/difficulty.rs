//! How hard a puzzle is to be, and how far one is from that.

use std::cmp::Reverse;

use super::Resources;
use crate::sudominoku::logic::{Effort, Goal, Technique, reason_through};
use crate::sudominoku::{Grade, Puzzle};
use crate::words::{Phrase, phrase};

/// More would be tedious, and no harder.
const MOST_WHAT_IFS: u32 = 3;

/// With nothing set, any puzzle that has one solution will do.
#[derive(Clone, Default)]
pub struct Wish {
    pub grade: Option<Grade>,
    /// Techniques that its grading must use, and must not.
    pub needs: Vec<Technique>,
    pub without: Vec<Technique>,
}

/// Ordered from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    Met,
    /// It is solved, at the grade, but this many of the techniques are amiss.
    Amiss(u32),
    /// It is solved with this much effort.
    TooEasy(Reverse<u32>),
    /// The techniques allowed leave this much to find.
    TooHard(usize),
    /// It has at least this many solutions.
    Ambiguous(u64),
}

impl Wish {
    /// Why no puzzle can meet it.
    pub fn contradiction(&self) -> Option<Phrase> {
        if let Some(technique) = self.needs.iter().find(|needed| self.without.contains(needed)) {
            return Some(phrase!("wish-both", technique));
        }
        let grade = self.grade?;
        if let Some(technique) = self.needs.iter().find(|needed| needed.grade() > grade) {
            return Some(phrase!("wish-too-hard", technique, its = technique.grade(), grade));
        }
        let mut own = Technique::all().filter(|technique| technique.grade() == grade);
        own.all(|technique| self.without.contains(&technique))
            .then(|| phrase!("wish-nothing-left", grade))
    }

    /// Of a puzzle that has one solution.
    pub(super) fn distance(&self, puzzle: &Puzzle, resources: &mut Resources) -> Distance {
        if self.grade.is_none() && self.without.is_empty() {
            return Distance::Met;
        }
        let lacking = |effort: &Effort| {
            self.needs.iter().filter(|&&needed| effort.rounds_of(needed) == 0).count()
        };
        // What-ifs are dear, so they are not tried on a puzzle that they would not save.
        let may_suppose = |effort: &Effort| {
            let is_lacking_too =
                self.needs.contains(&Technique::WhatIf) && effort.rounds_of(Technique::WhatIf) == 0;
            let is_promising = lacking(effort) == usize::from(is_lacking_too);
            is_promising
                && effort.rounds_of(Technique::WhatIf) < MOST_WHAT_IFS
                && !self.without.contains(&Technique::WhatIf)
        };
        let up_to = self.grade.unwrap_or(Grade::Expert);
        let may_try = |technique: Technique, effort: &Effort| {
            technique.grade() <= up_to && (technique != Technique::WhatIf || may_suppose(effort))
        };
        let effort = reason_through(puzzle, Goal::Solution, &may_try);
        let failed_what_if = effort.left > 0 && may_try(Technique::WhatIf, &effort);
        resources.spend(cost(&effort, failed_what_if));

        let unwanted: u32 = self.without.iter().map(|&barred| effort.rounds_of(barred)).sum();
        match (effort.grade(), unwanted + lacking(&effort) as u32) {
            (Grade::Beyond, _) => Distance::TooHard(effort.left),
            (found, _) if self.grade.is_some_and(|grade| found < grade) => {
                Distance::TooEasy(Reverse(effort.total()))
            }
            (_, 0) if effort.rounds_of(Technique::WhatIf) > 0 && is_tedious(puzzle) => {
                Distance::Amiss(1)
            }
            (_, 0) => Distance::Met,
            (_, amiss) => Distance::Amiss(amiss),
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
    const WHAT_IF_ROUND: u64 = 8000;
    let what_ifs = effort.rounds_of(Technique::WhatIf) + u32::from(failed_what_if);
    40 + 4 * u64::from(effort.total()) + WHAT_IF_ROUND * u64::from(what_ifs)
}
