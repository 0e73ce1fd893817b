//! How hard a puzzle is to be, and how far one is from that.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::sudominoku::Grade;
use crate::sudominoku::logic::Technique;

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
    pub const NONE: Self = Self(0);

    pub fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u32)
    }

    pub fn has(self, technique: Technique) -> bool {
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
}
