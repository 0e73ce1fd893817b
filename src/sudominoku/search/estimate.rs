//! Estimating the number of solutions, where there are too many to count.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use fearless_simd::Level;

use super::forest::Forest;
use super::sample::Sample;
use super::tree::{Step, Tree};
use crate::random::Random;
use crate::sudominoku::Puzzle;

const SAMPLES: usize = 256;
/// With this width, a sample of an almost empty board takes some 15,000 nodes.
const WIDTH: u32 = 1000;
/// An exact count takes turns with the samples, and is given up after this many.
const COUNTING_TURNS: u32 = 64;
const STEPS_A_TURN: u64 = 1 << 16;

/// About how many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// An unbiased estimate of [`Count::solutions`](super::Count::solutions).
    pub solutions: f64,
    /// Its standard error. It is 0 exactly when the solutions were counted.
    pub standard_error: f64,
    /// Whether the work ran to its end. If not, the estimate is rougher, and may not be repeatable.
    pub complete: bool,
}

/// An estimate that takes some seconds, or an exact count if that is quicker.
///
/// ```
/// use tilefold::sudominoku::{Estimator, Puzzle};
///
/// let singles_alone: Puzzle = "0  G2 D2 C6 I8 E1 G5 E3 G9 A8".parse()?;
/// let rough = Estimator::new(&singles_alone)
///     .run_while(|so_far| so_far.standard_error > so_far.solutions / 4.0);
/// assert!((1e8..1e10).contains(&rough.solutions));
/// # Ok::<(), tilefold::input::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Estimator {
    puzzle: Puzzle,
    seed: u64,
    threads: NonZeroUsize,
}

impl Estimator {
    /// An estimator with the seed 0, on the calling thread alone.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), seed: 0, threads: NonZeroUsize::MIN }
    }

    /// Each seed gives an independent estimate.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Uses this many threads, the calling one among them. A complete estimate is the same on any number.
    #[cfg(feature = "parallel")]
    #[must_use]
    pub fn threads(mut self, threads: NonZeroUsize) -> Self {
        self.threads = threads;
        self
    }

    /// Works until the end, or until `keep_going` says no.
    ///
    /// `keep_going` gets the estimate so far some dozens of times a second, on the calling thread.
    pub fn run_while(&self, mut keep_going: impl FnMut(Estimate) -> bool) -> Estimate {
        let mut exact = Exact::new(&self.puzzle);
        if let Some(count) = exact.take_turn() {
            return count;
        }
        let samples = vec![OnceLock::new(); SAMPLES];
        let next = AtomicUsize::new(0);
        let sample_once = || {
            let index = next.fetch_add(1, Relaxed);
            samples.get(index).map(|slot| slot.get_or_init(|| self.sample(index))).is_some()
        };
        let so_far = |complete| mean(samples.iter().filter_map(OnceLock::get).copied(), complete);
        let mut count = None;
        let mut is_stopped = false;
        thread::scope(|scope| {
            for _ in 1..self.threads.get().min(SAMPLES) {
                // If the system has no thread to give, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || while sample_once() {});
            }
            // This makes sure of a sample to report, even if other threads have begun them all.
            samples[0].get_or_init(|| self.sample(0));
            while count.is_none() && !is_stopped && (sample_once() || exact.turns_left > 0) {
                is_stopped = !keep_going(so_far(false));
                count = exact.take_turn();
            }
            next.store(SAMPLES, Relaxed);
        });
        count.unwrap_or_else(|| so_far(!is_stopped))
    }

    fn sample(&self, index: usize) -> Sample {
        let mut random = Random::new(self.seed, *b"es", index as u64);
        Sample::take(&mut Tree::empty(Level::new()), &self.puzzle, WIDTH, &mut random)
    }
}

impl Puzzle {
    /// A rough estimate of the number of solutions. It takes samples until their standard error is
    /// under a quarter of it, or until it has taken `most_samples`.
    pub(in crate::sudominoku) fn rough_count(
        &self,
        most_samples: usize,
        random: &mut Random,
    ) -> f64 {
        /// Fewer samples than this may agree by chance.
        const FEWEST_SAMPLES: usize = 4;
        let tree = &mut Tree::empty(Level::new());
        let mut samples = Vec::new();
        loop {
            samples.push(Sample::take(tree, self, WIDTH, random));
            let Estimate { solutions, standard_error, .. } = mean(samples.iter().copied(), true);
            let is_close = samples.len() >= FEWEST_SAMPLES && standard_error < solutions / 4.0;
            if is_close || samples.len() >= most_samples {
                return solutions;
            }
        }
    }
}

/// The mean of one or more samples.
///
/// The error allows for one find more than there were, so that samples which all find nothing, or
/// a lone one, claim no certainty.
pub(super) fn mean(samples: impl Iterator<Item = Sample>, complete: bool) -> Estimate {
    let samples: Vec<_> = samples.collect();
    let number = samples.len() as f64;
    let average = |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / number;
    let square = |value: f64| value * value;
    let solutions = average(&|sample| sample.solutions);
    let variance = match samples.len() {
        1 => square(solutions),
        _ => average(&|sample| square(sample.solutions - solutions)) / (number - 1.0),
    };
    let one_find = average(&|sample| sample.greatest_weight) / number;
    Estimate { solutions, standard_error: (variance + square(one_find)).sqrt(), complete }
}

/// The try at an exact count. Its budget is in steps, so it ends alike on every machine.
struct Exact {
    forest: Forest,
    solutions: u32,
    turns_left: u32,
}

impl Exact {
    fn new(puzzle: &Puzzle) -> Self {
        Self { forest: Forest::new(puzzle, Level::new()), solutions: 0, turns_left: COUNTING_TURNS }
    }

    /// The count, if this turn ends it.
    fn take_turn(&mut self) -> Option<Estimate> {
        self.turns_left = self.turns_left.checked_sub(1)?;
        let mut budget = STEPS_A_TURN;
        loop {
            match self.forest.advance(&mut budget) {
                Step::Found(_) => self.solutions += 1,
                Step::Paused => return None,
                Step::Exhausted => {
                    let solutions = self.solutions.into();
                    return Some(Estimate { solutions, standard_error: 0.0, complete: true });
                }
            }
        }
    }
}
