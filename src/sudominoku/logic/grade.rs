//! Grading, in a way that no turn, mirror image or relabelling can change.
//!
//! Each *round* takes every use of the easiest technique at once, so nothing depends on which cell
//! or digit is looked at first.

use std::collections::BTreeMap;
use std::fmt;

use super::position::Position;
use super::techniques::Technique;
use crate::sudominoku::{Puzzle, Uniqueness};

/// How hard a puzzle is for a person, ordered from the easiest. It displays in lower case.
///
/// The grade of a puzzle may change between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// It needs no pencil marks beyond the cells beside a written digit.
    Easy,
    /// It needs a search for the places of a domino, or pencil marks.
    Medium,
    /// It needs reasoning about regions or pairs.
    Hard,
    /// It needs triples, fish or short what-if chains.
    Expert,
    /// It has one grid, but the techniques stall before they reach it.
    Beyond,
    /// It has several grids.
    Ambiguous,
    /// It has no solution.
    Unsolvable,
}

/// Programs match on these names in JSON, so they come from no catalogue.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Beyond => "beyond",
            Self::Ambiguous => "ambiguous",
            Self::Unsolvable => "unsolvable",
        })
    }
}

/// A puzzle's grade, and what it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grading {
    grade: Grade,
    several_layouts: bool,
    rounds: BTreeMap<Technique, u32>,
}

impl Grading {
    /// The grade of the hardest technique that the puzzle needs.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// A finer measure: 1 to 2 for easy, up to 4 to 5 for expert, rising with the number and weight
    /// of the rounds. It has two decimals. `None` if reasoning does not solve the puzzle.
    pub fn score(&self) -> Option<f64> {
        /// The effort that is half way through a grade.
        const TYPICAL: u32 = 100;
        let effort = effort(&self.rounds);
        let hundredths = 100 * (self.grade as u32 + 1) + 100 * effort / (effort + TYPICAL);
        (self.grade <= Grade::Expert).then(|| f64::from(hundredths) / 100.0)
    }

    /// The techniques used, easiest first, each with the number of times that it was the easiest
    /// way on.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, u32)> {
        self.rounds.iter().map(|(&technique, &rounds)| (technique, rounds))
    }

    /// Whether the one grid has several layouts, so that the puzzle is graded up to its grid.
    pub fn has_several_layouts(&self) -> bool {
        self.several_layouts
    }
}

impl Puzzle {
    /// How hard the puzzle is for a person. Turning or mirroring it, or relabelling its digits,
    /// changes nothing in the result.
    ///
    /// It takes under a millisecond, or some tens of them if what-if chains are tried, after the
    /// time of [`uniqueness`](Self::uniqueness).
    pub fn grade(&self) -> Grading {
        let ungraded = |grade| Grading { grade, several_layouts: false, rounds: BTreeMap::new() };
        let goal = match self.uniqueness() {
            Uniqueness::Unsolvable => return ungraded(Grade::Unsolvable),
            Uniqueness::SeveralGrids => return ungraded(Grade::Ambiguous),
            Uniqueness::OneGrid => Goal::Grid,
            Uniqueness::OneSolution => Goal::Solution,
        };
        let effort = reason_through(self, goal, &|_, _| true);
        Grading {
            grade: effort.grade(),
            several_layouts: goal == Goal::Grid,
            rounds: effort.rounds,
        }
    }
}

/// How far reasoning is to go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Grid,
    Solution,
}

impl Goal {
    /// How many digits and dominoes are still to find.
    pub(super) fn distance(self, position: &Position) -> usize {
        position.empty().len() + if self == Self::Solution { position.unused().count() } else { 0 }
    }
}

/// What it took to get as far as reasoning goes.
pub struct Effort {
    rounds: BTreeMap<Technique, u32>,
    /// The digits and dominoes that it did not find.
    pub left: usize,
}

impl Effort {
    pub fn grade(&self) -> Grade {
        match self.rounds.last_key_value() {
            _ if self.left > 0 => Grade::Beyond,
            Some((hardest, _)) => hardest.grade(),
            None => Grade::Easy,
        }
    }

    pub fn rounds_of(&self, technique: Technique) -> u32 {
        self.rounds.get(&technique).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u32 {
        effort(&self.rounds)
    }
}

fn effort(rounds: &BTreeMap<Technique, u32>) -> u32 {
    rounds.iter().map(|(technique, rounds)| technique.weight() * rounds).sum()
}

/// Reasons towards the goal, with the techniques that it `may_try` after the effort so far. The puzzle
/// must have a solution.
pub fn reason_through(
    puzzle: &Puzzle,
    goal: Goal,
    may_try: &dyn Fn(Technique, &Effort) -> bool,
) -> Effort {
    let mut position = Position::new(puzzle);
    let mut effort = Effort { rounds: BTreeMap::new(), left: goal.distance(&position) };
    let mut effects = Vec::new();
    while effort.left > 0 {
        let mut allowed = Technique::all().take_while(|&technique| may_try(technique, &effort));
        let has_a_use = |technique: &Technique| {
            technique.find_effects(&position, &mut effects);
            !effects.is_empty()
        };
        let Some(easiest) = allowed.find(has_a_use) else { break };
        *effort.rounds.entry(easiest).or_default() += 1;
        position.apply(effects.drain(..));
        effort.left = goal.distance(&position);
    }
    effort
}
