//! What the making of one puzzle draws on.

use super::difficulty::{Difficulty, Distance};
use crate::random::Random;
use crate::sudominoku::Domino;

/// The work allowed for one puzzle, in nodes of the search or their like: a few seconds.
const BUDGET: u64 = 6_000_000;
/// The work allowed where long searches have found nothing. It still covers a nearly finished draft.
const SHORT_BUDGET: u64 = 300_000;

pub struct Resources {
    pub random: Random,
    pub budget: u64,
    /// The nearest that any try has come.
    pub nearest: Option<Distance>,
}

impl Resources {
    /// The resources for the puzzle with this number, and this number of dominoes if one is asked for.
    pub fn new(seed: u64, number: u64, difficulty: &Difficulty, dominoes: Option<usize>) -> Self {
        // Without this, one seed would give the same solution for every grade, and a booklet would
        // give away its own answers.
        let hardest_needed = difficulty.needed.iter().max();
        let salt = [
            difficulty.grade.map_or(0, |grade| grade as u8 + 1)
                + 8 * hardest_needed.map_or(0, |hardest| hardest as u8 + 1),
            dominoes.map_or(u8::MAX, |shown| Domino::COUNT.saturating_sub(shown) as u8),
        ];
        let is_hopeless = dominoes.is_some_and(|shown| !difficulty.ever_found().contains(&shown));
        Self {
            random: Random::new(seed, salt, number),
            budget: if is_hopeless { SHORT_BUDGET } else { BUDGET },
            nearest: None,
        }
    }

    pub fn spend(&mut self, nodes: u64) {
        self.budget = self.budget.saturating_sub(nodes);
    }

    /// Gives a search at most so many nodes, and takes those that it uses from the budget.
    pub fn within<T>(&mut self, nodes: u64, search: impl FnOnce(&mut u64, &mut Random) -> T) -> T {
        let mut left = nodes;
        let found = search(&mut left, &mut self.random);
        self.spend(nodes - left);
        found
    }

    pub fn note(&mut self, distance: Distance) {
        self.nearest = Some(self.nearest.map_or(distance, |nearest| nearest.min(distance)));
    }
}
