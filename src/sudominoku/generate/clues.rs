//! Choosing dominoes of a solution that leave no other.
//!
//! Each other solution that turns up differs from ours in some dominoes, and a puzzle must show at
//! least one of those. Remembering these *rivals* makes each try better than the last, which is what
//! brings five, four and three dominoes within reach.

use std::task::Poll;

use super::Resources;
use crate::sudominoku::{Cell, Domino, Placement, Puzzle, Solution};

/// Some of a solution's placements: a bit for each.
pub type Shown = u64;

pub const EVERY: Shown = (1 << Domino::COUNT) - 1;

/// What one test costs beyond its nodes.
const COST_OF_TEST: u64 = 8;

/// With this many dominoes shown, a test takes microseconds.
const QUICK_TEST: usize = 9;

pub struct Clues {
    singles: [Cell; 9],
    solution: Solution,
    placements: Vec<Placement>,
    /// For each other solution seen, the placements of ours that it lacks.
    rivals: Vec<Shown>,
}

impl Clues {
    /// Starts on the solution that has these singles and these 36 placements.
    pub fn new(singles: [Cell; 9], placements: Vec<Placement>) -> Self {
        let whole = Puzzle::new(singles, placements).ok().and_then(|whole| whole.solve().ok());
        let solution = whole.expect("the pieces of a grid are a solution");
        Self { singles, solution, placements: solution.placements().collect(), rivals: Vec::new() }
    }

    pub fn puzzle(&self, shown: Shown) -> Puzzle {
        let placements = members(shown).map(|index| self.placements[index]);
        Puzzle::new(self.singles, placements).expect("part of a solution is well formed")
    }

    /// Whether showing these leaves one solution. It is `false` too if the budget runs out.
    pub fn is_unique(&mut self, shown: Shown, resources: &mut Resources) -> bool {
        resources.spend(1);
        if self.rivals.iter().any(|rival| rival & shown == 0) {
            return false;
        }
        resources.spend(COST_OF_TEST);
        let other = self.puzzle(shown).other_solution(&self.solution, &mut resources.budget);
        if let Poll::Ready(Some(other)) = other {
            let theirs: Vec<_> = other.placements().collect();
            let lacking = members(EVERY).filter(|&index| !theirs.contains(&self.placements[index]));
            self.rivals.push(lacking.map(|index| 1 << index).sum());
        }
        other == Poll::Ready(None)
    }

    /// Exactly `count` placements that leave one solution, unless there are none or the budget runs out.
    pub fn choose_unique(&mut self, count: usize, resources: &mut Resources) -> Option<Shown> {
        loop {
            let enough = self.rule_out_rivals(0, 0, count, resources)?;
            let shown = filled_up(enough, count, resources);
            // With more shown, a rival is quicker to find, and closer to our solution: so it rules
            // out more choices.
            let mut sizes = (count..=count.max(QUICK_TEST)).rev();
            if sizes.all(|size| self.is_unique(filled_up(shown, size, resources), resources)) {
                return Some(shown);
            }
        }
    }

    /// `shown` and up to `room` more placements, none of them `barred`, that rule out every rival.
    fn rule_out_rivals(
        &self,
        shown: Shown,
        mut barred: Shown,
        room: usize,
        resources: &mut Resources,
    ) -> Option<Shown> {
        resources.spend(1 + self.rivals.len() as u64 / 256);
        let standing = self.rivals.iter().filter(|&rival| rival & shown == 0);
        let Some(mut choices) =
            standing.map(|rival| rival & !barred).min_by_key(|choices| choices.count_ones())
        else {
            return Some(shown).filter(|_| resources.budget > 0);
        };
        while room > 0 && choices != 0 && resources.budget > 0 {
            let choice = any_of(choices, resources);
            if let Some(enough) = self.rule_out_rivals(shown | choice, barred, room - 1, resources)
            {
                return Some(enough);
            }
            choices &= !choice;
            barred |= choice;
        }
        None
    }
}

/// `shown`, and random others up to `count`.
fn filled_up(mut shown: Shown, count: usize, resources: &mut Resources) -> Shown {
    while (shown.count_ones() as usize) < count {
        shown |= any_of(EVERY & !shown, resources);
    }
    shown
}

fn members(shown: Shown) -> impl Iterator<Item = usize> {
    (0..Domino::COUNT).filter(move |index| shown >> index & 1 == 1)
}

/// One of the placements at random, or none of none.
pub fn any_of(shown: Shown, resources: &mut Resources) -> Shown {
    members(shown)
        .nth(resources.random.below(shown.count_ones() as usize))
        .map_or(0, |index| 1 << index)
}
