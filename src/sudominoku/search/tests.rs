//! The parts that users cannot reach, against independent code: each instruction set, the learner
//! alone, and narrow samples.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::task::Poll;

use fearless_simd::Level;
use proptest::prelude::*;

use super::learner::Learner;
use super::sample::Sample;
use super::tree::Tree;
use super::{Completions, Counter, Forest, Solutions, estimate};
use crate::common::{blanked, corpus, exact_cover, read, rules, seeded, solvable, spoiled};
use crate::random::Random;
use crate::sudominoku::Puzzle;

/// The portable fallback, and every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(fearless_simd::Simd::level),
        best.as_sse4_2().map(fearless_simd::Simd::level),
        best.as_avx2().map(fearless_simd::Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    let mut levels = vec![Level::fallback()];
    levels.extend(lesser.into_iter().flatten().chain([best]));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn counts_equal_those_of_exact_cover(puzzle in solvable(7..=12), spoil: bool) {
        let puzzle = if spoil { spoiled(&puzzle) } else { puzzle };
        let (grids, solutions) = exact_cover::count(&puzzle);
        for level in levels() {
            for threads in [1, 2] {
                let mut counter = Counter::on(&puzzle, level);
                counter.threads = NonZeroUsize::new(threads).unwrap();
                let count = counter.run_while(|_| true);
                prop_assert_eq!((count.grids, count.solutions, count.complete), (grids, solutions, true), "{:?} on {} threads", level, threads);
            }
        }
    }

    #[test]
    fn a_draft_has_the_solutions_of_exact_cover(
        draft in blanked((solvable(22..=36), any::<bool>()).prop_map(|(puzzle, spoil)| if spoil { spoiled(&puzzle) } else { puzzle }), 0.3),
    ) {
        let expected = exact_cover::count_completions(&draft);
        for level in levels() {
            let mut search = Completions::on(&draft, level);
            let random = &mut Random::new(1, [0; 2], 0);
            let mut found = Vec::new();
            let mut nodes = u64::MAX;
            while let Poll::Ready(Some(solution)) = search.next_within(&mut nodes, random) {
                rules::check(&Puzzle::new(solution.singles(), []).unwrap(), &solution);
                found.push(solution);
            }
            prop_assert_eq!((found.len(), HashSet::<_>::from_iter(&found).len()), (expected, expected), "{:?}", level);
        }
    }

    #[test]
    fn the_learner_refutes_exactly_what_has_no_solution(
        puzzle in solvable(10..=16),
        spoil: bool,
        given in 0..10usize,
    ) {
        let puzzle = if spoil { spoiled(&puzzle) } else { puzzle };
        // Backwards, so that a spoiled domino is among those asked about.
        let placements: Vec<_> = puzzle.placements().iter().rev().copied().collect();
        let first = |number| Puzzle::new(puzzle.singles(), placements[..number].to_vec()).unwrap();
        let refuted = Learner::new(&first(given)).refute(placements.clone(), u64::MAX);
        prop_assert_eq!(refuted.is_some(), exact_cover::count(&puzzle) == (0, 0));
        prop_assert!(refuted.is_none_or(|number| number == placements.len()));
    }
}

#[test]
fn the_error_bars_of_estimates_are_honest() {
    let counts = read("corpus/ambiguous.counts");
    let mut tree = Tree::empty(Level::new());
    let mut misses = Vec::new();
    let mut ratios = 0.0;
    for ((puzzle, counts), seed) in corpus("ambiguous").iter().zip(counts.lines()).zip(0..) {
        let exact: f64 = counts.split(' ').next().unwrap().parse().unwrap();
        let mut random = Random::new(seed, [0; 2], 0);
        // Narrow, so that each sample sees only a small share of even these trees.
        let samples = (0..100).map(|_| Sample::take(&mut tree, puzzle, 64, &mut random));
        let estimate = estimate::mean(samples, true);
        misses.push((estimate.solutions - exact).abs() / estimate.standard_error);
        ratios += estimate.solutions / exact;
    }
    let within = |errors| misses.iter().filter(|&&miss| miss <= errors).count();
    assert!(within(3.0) >= 38 && (20..=35).contains(&within(1.0)), "{misses:?}");
    assert!((0.85..1.15).contains(&(ratios / 40.0)), "{ratios}");
}

#[test]
fn every_instruction_set_finds_the_same_solutions_in_the_same_order() {
    for puzzle in corpus("bare").iter().take(12).chain(&corpus("ambiguous")[..3]) {
        let first_few = |level| Solutions(Forest::new(puzzle, level)).take(5).collect::<Vec<_>>();
        let portable = first_few(Level::fallback());
        assert!(!portable.is_empty());
        portable.iter().for_each(|solution| rules::check(puzzle, solution));
        for level in levels() {
            assert_eq!(first_few(level), portable, "{level:?}");
        }
    }
}
