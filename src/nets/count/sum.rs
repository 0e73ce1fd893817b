//! Adding up the trees over all classes of symmetry, sharing the work that classes have in common.
//!
//! The axes are dealt out to one length of orbit after another. What is still to come depends only
//! on how many axes are left and, for each length that they could still fill, how many lie in orbits
//! that it can hang on. The odd lengths go first, then twice those, and so on: of the orders tried,
//! that makes the most deals agree.

use std::collections::HashMap;

use num_bigint::BigUint;

use super::trees::{about_an_edge, choose, fewest_axes, hanging, on_fixed};

/// How many new sums are worked out between two polls.
const POLL_EVERY: usize = 1024;

/// A length of orbit that the axes left could still fill.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Open {
    length: u8,
    /// The axes dealt to lengths that divide it.
    anchors: u8,
}

pub struct TreeSum {
    dimension: usize,
    /// The lengths from 3 up, in the order of dealing.
    lengths: Vec<u8>,
    /// By the length, the axes left, those dealt to it and its anchors.
    factors: HashMap<[u8; 4], BigUint>,
    /// By the axes left, the first open length, and the anchors of each.
    sums: HashMap<Box<[u8]>, BigUint>,
}

impl TreeSum {
    pub fn new(dimension: usize) -> Self {
        let mut lengths: Vec<_> = (3..=2 * dimension as u8).collect();
        lengths.sort_by_key(|length| length.trailing_zeros());
        Self { dimension, lengths, factors: HashMap::new(), sums: HashMap::new() }
    }

    /// The trees kept by all the symmetries with `short` axes in orbits of length 1 or 2, or `None`
    /// once `poll` returns `false`.
    pub fn piece(&mut self, short: usize, poll: &mut impl FnMut() -> bool) -> Option<BigUint> {
        // An even length hangs on both alike, so these share most of their sums, and others do not.
        self.sums.clear();
        (0..=short).map(|fixed| self.trees(fixed, short - fixed, poll)).sum()
    }

    /// The same for `fixed` axes in orbits of length 1 and `swapped` in orbits of length 2.
    fn trees(
        &mut self,
        fixed: usize,
        swapped: usize,
        poll: &mut impl FnMut() -> bool,
    ) -> Option<BigUint> {
        poll().then_some(())?;
        let centres = match (fixed, swapped) {
            (0, 0) => BigUint::ZERO,
            (0, _) => about_an_edge(swapped),
            (_, 0) => on_fixed(fixed),
            _ => on_fixed(fixed) * hanging(2, swapped, fixed),
        };
        if centres == BigUint::ZERO {
            return Some(centres);
        }
        let left = self.dimension - fixed - swapped;
        let open = self.lengths.iter().map(|&length| Open { length, anchors: fixed as u8 });
        let open = dealt(open, 2, swapped as u8, left as u8);
        let deals = choose(self.dimension, fixed) * choose(self.dimension - fixed, swapped);
        Some(centres * deals * self.sum(&open, left as u8, poll)?)
    }

    /// The ways to deal the axes left to the open lengths, and to hang their orbits.
    fn sum(&mut self, open: &[Open], left: u8, poll: &mut impl FnMut() -> bool) -> Option<BigUint> {
        let Some((&Open { length, anchors }, later)) = open.split_first() else {
            return Some(u8::from(left == 0).into());
        };
        let key: Box<[u8]> =
            [left, length].into_iter().chain(open.iter().map(|open| open.anchors)).collect();
        if let Some(sum) = self.sums.get(&key) {
            return Some(sum.clone());
        }
        let mut sum = self.sum(later, left, poll)?;
        let step = fewest_axes(length.into());
        for axes in (step as u8..=left).step_by(step).filter(|_| anchors > 0) {
            let still_open = dealt(later.iter().copied(), length, axes, left - axes);
            let rest = self.sum(&still_open, left - axes, poll)?;
            if rest != BigUint::ZERO {
                let factor =
                    self.factors.entry([length, left, axes, anchors]).or_insert_with(|| {
                        choose(left.into(), axes.into())
                            * hanging(length.into(), axes.into(), anchors.into())
                    });
                sum += rest * &*factor;
            }
        }
        self.sums.insert(key, sum.clone());
        (!self.sums.len().is_multiple_of(POLL_EVERY) || poll()).then_some(sum)
    }
}

/// The lengths that stay open once `axes` are dealt to `length`, with `left` to go.
fn dealt(open: impl Iterator<Item = Open>, length: u8, axes: u8, left: u8) -> Vec<Open> {
    let fits = open.filter(|open| fewest_axes(open.length.into()) <= left.into());
    let gain = |open: Open| if open.length.is_multiple_of(length) { axes } else { 0 };
    fits.map(|open| Open { anchors: open.anchors + gain(open), ..open }).collect()
}
