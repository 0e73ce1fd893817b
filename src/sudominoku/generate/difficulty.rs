//! How hard a puzzle is to be, and how far one is from that.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::none_found::Cause;
use super::{NoneFound, Resources};
use crate::sudominoku::logic::{Effort, Goal, Technique, reason_through};
use crate::sudominoku::{Grade, Puzzle};

/// More would be tedious, and no harder.
const MOST_WHAT_IFS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub grade: Option<Grade>,
    /// The techniques that its grading must use.
    pub needed: Techniques,
    /// Those that it must not.
    pub barred: Techniques,
}

/// A set of techniques, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques(u32);

impl Techniques {
    const NONE: Self = Self(0);

    pub fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    fn has(self, technique: Technique) -> bool {
        self.with(technique) == self
    }

    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::all().filter(move |&technique| self.has(technique))
    }
}

/// How far a puzzle is from a difficulty, ordered from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    Met,
    /// It is solved, at the grade, but lacks or has this many techniques that it should not.
    WrongTechniques(u32),
    /// It is solved with this much effort.
    TooEasy(Reverse<u32>),
    /// The techniques allowed leave this much to find.
    TooHard(usize),
    /// It has at least this many solutions.
    Ambiguous(u64),
}

impl Difficulty {
    /// Any puzzle that has one solution will do.
    pub const ANY: Self = Self { grade: None, needed: Techniques::NONE, barred: Techniques::NONE };

    /// With no grade of its own, it takes that of the hardest needed technique, or else this one.
    pub fn with_default_grade(self, default: Option<Grade>) -> Self {
        let hardest_needed = self.needed.iter().map(Technique::grade).max();
        Self { grade: self.grade.or(hardest_needed).or(default), ..self }
    }

    /// It is an error if no puzzle can have it.
    pub fn check(&self) -> Result<(), NoneFound> {
        if let Some(technique) = self.needed.iter().find(|&needed| self.barred.has(needed)) {
            return Err(NoneFound(Cause::NeededAndBarred(technique)));
        }
        let Some(grade) = self.grade else { return Ok(()) };
        if grade > Grade::Expert {
            return Err(NoneFound(Cause::NoSuchGrade(grade)));
        }
        if let Some(technique) = self.needed.iter().find(|needed| needed.grade() > grade) {
            return Err(NoneFound(Cause::TechniqueTooHard(technique, grade)));
        }
        let mut of_grade = Technique::all().filter(|technique| technique.grade() == grade);
        if of_grade.all(|technique| self.barred.has(technique)) {
            return Err(NoneFound(Cause::AllOfGradeBarred(grade)));
        }
        Ok(())
    }

    /// The numbers of dominoes with which the grade is found for nearly every seed.
    pub fn readily_found(&self) -> RangeInclusive<usize> {
        match self.grade {
            None => 5..=36,
            Some(Grade::Easy) => 7..=36,
            Some(Grade::Medium) => 7..=24,
            Some(_) => 7..=22,
        }
    }

    /// The numbers of dominoes with which a whole budget of work has been seen to find the grade.
    pub fn ever_found(&self) -> RangeInclusive<usize> {
        match self.grade {
            None => 3..=36,
            Some(Grade::Easy) => 6..=36,
            Some(Grade::Medium) => 6..=31,
            Some(Grade::Hard) => 5..=30,
            Some(_) => 5..=28,
        }
    }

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
