//! A person's way through a puzzle, move by move.

use super::chain;
use super::deduction::Deduction;
use super::grade::Goal;
use super::position::Position;
use super::progress::Move;
use super::techniques;
use super::trim::trim;
use crate::sudominoku::{Puzzle, Uniqueness};

/// The steps that solve a puzzle, as far as reasoning goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each follows from the givens and the steps before it. A step that only rules something out
    /// is here only if the next digit or join needs it.
    pub steps: Vec<Deduction>,
    /// Where they lead.
    pub ending: Ending,
}

/// Where an explanation ends. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Every digit and every domino is found.
    Solved,
    /// Every digit is found, and the dominoes can lie on them in several ways.
    SeveralLayouts,
    /// There is one grid, but no technique leads further.
    Stalled,
    /// There are several grids, so the steps are those that hold for them all.
    SeveralGrids,
    /// There is no solution, and so there are no steps.
    Unsolvable,
}

impl Ending {
    /// A name for programs, such as `several-layouts`. It never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::SeveralLayouts => "several-layouts",
            Self::Stalled => "stalled",
            Self::SeveralGrids => "ambiguous",
            Self::Unsolvable => "unsolvable",
        }
    }
}

impl Puzzle {
    /// Every step that a person needs, easiest first. It takes a few times as long as
    /// [`grade`](Self::grade).
    pub fn explain(&self) -> Explanation {
        self.explain_from(&[])
    }

    /// The steps that are left after a player's moves, which must have no mistake.
    pub(crate) fn explain_from(&self, progress: &[Move]) -> Explanation {
        let (goal, ending) = match self.uniqueness() {
            Uniqueness::Unsolvable => {
                return Explanation { steps: Vec::new(), ending: Ending::Unsolvable };
            }
            Uniqueness::SeveralGrids => (Goal::Solution, Ending::SeveralGrids),
            Uniqueness::OneGrid => (Goal::Grid, Ending::SeveralLayouts),
            Uniqueness::OneSolution => (Goal::Solution, Ending::Solved),
        };
        let mut position = Position::new(self);
        position.apply(progress.iter().map(|&made| made.into()));
        let mut steps = Vec::new();
        while goal.distance(&position) > 0 {
            let Some(next) = next_move(&mut position) else {
                let ending = if ending == Ending::SeveralGrids { ending } else { Ending::Stalled };
                return Explanation { steps, ending };
            };
            steps.extend(next);
        }
        Explanation { steps, ending }
    }
}

/// Takes the easiest steps up to one that writes a digit or joins two cells, and returns that step
/// after those that it needs.
pub fn next_move(position: &mut Position) -> Option<Vec<Deduction>> {
    let mut ahead = position.clone();
    let mut ruled_out = Vec::new();
    let last = loop {
        let mut round = techniques::easiest(&ahead, &|_| true)?;
        // Trimming drops later steps first, so it keeps the shortest chains that will do.
        round.sort_by_cached_key(|step| chain::length(&ahead, step));
        if let Some(last) = round.iter().find(|step| step.makes_a_move()) {
            break last.clone();
        }
        ahead.apply(round.iter().flat_map(|step| step.effects.iter().copied()));
        ruled_out.extend(round);
    };
    let goal = last.effects.clone();
    ruled_out.push(last);
    let mut steps = trim(position, ruled_out, |end| goal.iter().all(|&effect| end.has(effect)));
    for step in &mut steps {
        chain::spell_out(position, step);
        position.apply(step.effects.iter().copied());
    }
    Some(steps)
}
