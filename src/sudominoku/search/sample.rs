//! One unbiased guess at the number of solutions, by stochastic enumeration.
//!
//! The tree is searched a *layer* at a time: the forks with the same number of unused dominoes. Of a
//! layer with too many branches only a random share is visited, and each of those stands for the
//! rest by its *weight*. Layers by dominoes make forks more alike than layers by depth do.

use super::tree::{Fork, MIN_UNUSED_TO_BRANCH_ON_CELLS, Step, Tree};
use crate::random::Random;
use crate::sudominoku::{Domino, Puzzle};

#[derive(Clone, Copy)]
pub struct Sample {
    /// The weight of the solutions found. Its expected value is the number that there are.
    pub solutions: f64,
    /// The greatest weight of a branch: about what one more find would have added.
    pub greatest_weight: f64,
}

impl Sample {
    /// Visits at most `width` branches of each layer. `tree` is scratch space.
    pub fn take(tree: &mut Tree, puzzle: &Puzzle, width: u32, random: &mut Random) -> Self {
        let mut sample = Self { solutions: 0.0, greatest_weight: 1.0 };
        let mut layers = vec![Vec::new(); Domino::COUNT + 1];
        tree.start(puzzle, None);
        sample.visit(tree, 1.0, &mut layers);
        while let Some(layer) = layers.pop() {
            let branches =
                layer.iter().map(|(fork, weight)| weight * f64::from(fork.untried.len()));
            // Near the root, nodes are dear and much alike, so fewer will do.
            let width = if layers.len() >= MIN_UNUSED_TO_BRANCH_ON_CELLS as usize {
                width / 8
            } else {
                width
            };
            let least_weight = branches.sum::<f64>() / f64::from(width);
            // Systematic sampling: chances add up, and a branch is visited at each whole number.
            let mut chances = random.fraction();
            for (mut fork, weight) in layer {
                let new_weight = weight.max(least_weight);
                while fork.untried.len() > 0 {
                    chances += weight / new_weight;
                    if chances >= 1.0 {
                        chances -= 1.0;
                        tree.start_at_fork(&fork);
                        sample.visit(tree, new_weight, &mut layers);
                    }
                    fork.untried.pop();
                }
            }
        }
        sample
    }

    fn visit(&mut self, tree: &mut Tree, weight: f64, layers: &mut [Vec<(Fork, f64)>]) {
        self.greatest_weight = self.greatest_weight.max(weight);
        let (step, forks) = tree.visit_one();
        if let Step::Found(_) = step {
            self.solutions += weight;
        }
        for fork in forks {
            layers[fork.unused()].push((*fork, weight));
        }
    }
}
