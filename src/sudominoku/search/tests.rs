//! Every instruction set against independent code. These tests are here, and not in `tests/`,
//! because users cannot choose the instruction set.

use std::num::NonZeroUsize;

use fearless_simd::{Level, Simd};
use proptest::prelude::*;

use super::{Counter, Forest, Solutions};
use crate::common::{corpus, exact_cover, rules, seeded, solvable, spoiled};

/// The portable fallback, and every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx2().map(Simd::level),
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
