//! The placements that leave the fewest solutions.

use super::sightings::{ENOUGH_LONE_PLACEMENTS, Sightings};
use crate::random::Random;
use crate::sudominoku::logic::{Goal, Technique, reason_through};
use crate::sudominoku::{Grade, Placement, Puzzle};
use crate::words::{Phrase, Say, in_english, phrase, thousands};

const MOST_FIXES: usize = ENOUGH_LONE_PLACEMENTS;
/// This many of the rarest placements are compared.
const MOST_COMPARED: usize = 24;
/// Of those that cannot be counted, only the first few are estimated.
const MOST_ESTIMATED: usize = 10;
/// The nodes for counting the solutions of one of them, before they are estimated instead.
const NODES_TO_COUNT: u64 = 4000;
/// The most samples for an estimate that is shown. Scarce solutions need the most.
const SAMPLES_TO_SHOW: usize = 48;

/// One more domino to give. It displays as what comes of that: a grade, or a number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fix {
    placement: Placement,
    solutions: u64,
    is_exact: bool,
    estimate: Option<u64>,
    grade: Option<Grade>,
}

in_english!(Fix);

impl Fix {
    /// The domino, and where to lay it. Some solution has it there.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// How many solutions are left with it. This is a lower bound unless it [is exact](Self::is_exact).
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// Whether its solutions were all counted.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Roughly how many solutions are left, if they were estimated and not counted.
    pub fn estimate(&self) -> Option<u64> {
        self.estimate
    }

    /// The grade of the puzzle with it, if just one solution is left.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    fn is_unique(&self) -> bool {
        self.is_exact && self.solutions == 1
    }

    /// Whether its place in a list rests on a count or an estimate.
    pub(super) fn is_ranked(&self) -> bool {
        self.is_exact || self.estimate.is_some()
    }
}

/// Some that each leave one solution, or else those that leave the fewest. No two share an edge.
/// Estimates take some tenths of a second, so a survey that was stopped gets none.
pub fn best(puzzle: &Puzzle, seen: &Sightings, may_estimate: bool) -> Vec<Fix> {
    let mut fixes = candidates(puzzle, seen);
    if fixes.iter().any(Fix::is_unique) {
        return easiest_unique(puzzle, fixes);
    }
    // This keeps the rarest first among those that have no count.
    fixes.sort_by_key(|fix| if fix.is_exact { fix.solutions } else { u64::MAX });
    fixes.truncate(MOST_ESTIMATED);
    if may_estimate && fixes.iter().take(MOST_FIXES).any(|fix| !fix.is_exact) {
        let random = &mut Random::new(0, *b"fx", 0);
        rank_by_estimates(puzzle, &mut fixes, 1, random);
        // The lowest of many rough estimates are too low, so those that are shown start afresh.
        fixes.truncate(MOST_FIXES);
        rank_by_estimates(puzzle, &mut fixes, SAMPLES_TO_SHOW, random);
    }
    fixes.truncate(MOST_FIXES);
    fixes
}

/// The rarest placements, each counted if that is quick.
fn candidates(puzzle: &Puzzle, seen: &Sightings) -> Vec<Fix> {
    let mut fixes: Vec<Fix> = Vec::new();
    for (placement, least, is_known) in seen.rarest() {
        let is_near = fixes.iter().any(|fix| fix.placement.edge() == placement.edge());
        let is_settled = placement.edge().cells().iter().all(|&cell| seen.is_settled(cell));
        if fixes.len() < MOST_COMPARED && !is_near && !is_settled {
            let mut nodes = NODES_TO_COUNT;
            let mut count = || fixed(puzzle, placement).count_within(u64::MAX, &mut nodes);
            let (solutions, is_exact) = if is_known { (least, true) } else { count() };
            let solutions = solutions.max(least);
            fixes.push(Fix { placement, solutions, is_exact, estimate: None, grade: None });
        }
    }
    fixes
}

/// A setter wants a puzzle that people can solve, so those that reasoning gets furthest with come first.
fn easiest_unique(puzzle: &Puzzle, mut fixes: Vec<Fix>) -> Vec<Fix> {
    let is_quick = |technique, _: &_| technique < Technique::WhatIf;
    fixes.retain(Fix::is_unique);
    fixes.sort_by_key(|fix| {
        reason_through(&fixed(puzzle, fix.placement), Goal::Solution, &is_quick).left
    });
    fixes.truncate(MOST_FIXES);
    for fix in &mut fixes {
        fix.grade = Some(fixed(puzzle, fix.placement).grade().grade());
    }
    fixes
}

fn rank_by_estimates(puzzle: &Puzzle, fixes: &mut [Fix], samples: usize, random: &mut Random) {
    for fix in fixes.iter_mut().filter(|fix| !fix.is_exact) {
        let estimate = fixed(puzzle, fix.placement).rough_count(samples, random) as u64;
        let unit = 10_u64.pow(estimate.max(1).ilog10());
        fix.estimate = Some(((estimate + unit / 2) / unit * unit).max(fix.solutions));
    }
    fixes.sort_by_key(|fix| fix.estimate.unwrap_or(fix.solutions));
}

fn fixed(puzzle: &Puzzle, placement: Placement) -> Puzzle {
    puzzle.with_placement(placement).expect("a solution has it")
}

/// It says what comes of giving the placement.
impl Say for Fix {
    fn to_phrase(&self) -> Phrase {
        let solutions = phrase!("solution-count", count = self.solutions);
        match (self.grade, self.estimate) {
            (Some(grade), _) => grade.to_phrase(),
            (None, Some(estimate)) => phrase!("fix-about", count = thousands(estimate)),
            (None, None) if self.is_exact => solutions,
            (None, None) => phrase!("fix-at-least", solutions),
        }
    }
}
