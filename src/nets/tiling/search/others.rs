//! The general search: for each way to lay the first copy, any others that cover the rest.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use super::first::FirstCopy;
use super::group::{Group, Set};
use super::plan::{Plan, members};
use super::{CopyPosition, Flow, Found};
use crate::nets::Facet;
use crate::nets::tiling::Isometries;

/// Keeping a copy that fits costs about as much as this many steps.
const COST_OF_FIT: i64 = 32;
/// A bound on memory, at any effort.
const MOST_FITTING: usize = 1 << 19;

pub fn search(plan: &Plan, group: &Group, isometries: Isometries, mut steps: i64) -> Flow {
    FirstCopy::new(plan, group).search(None, &mut steps, &mut |images, covered, steps| {
        *steps -= (group.order() * images.len()) as i64;
        if !group.is_generated_by(images) {
            return Continue(());
        }
        let turn = (0..images.len()).map(|axis| Facet::new(axis, true)).collect();
        let other = CopyPosition { anchor: 0, turn };
        let fitting = BTreeMap::new();
        Others { plan, group, isometries, steps, images, covered, other, fitting }.run()
    })
}

struct Others<'a> {
    plan: &'a Plan,
    group: &'a Group,
    isometries: Isometries,
    steps: &'a mut i64,
    /// The images of the axes of the first copy, which are those of space.
    images: &'a [u8],
    covered: Set,
    /// Another copy, with its turn so far.
    other: CopyPosition,
    /// Each set that another can cover beside the first.
    fitting: BTreeMap<Set, CopyPosition>,
}

impl Others<'_> {
    fn run(&mut self) -> Flow {
        for anchor in members(self.group.everything() & !self.covered) {
            self.other.anchor = anchor as u8;
            self.fit(0, self.covered | 1 << anchor, false)?;
        }
        let sets: Vec<_> = self.fitting.keys().copied().collect();
        self.cover(self.covered, &sets, &mut Vec::new())
    }

    fn spend(&mut self, steps: usize) -> Flow {
        *self.steps -= steps as i64;
        if *self.steps > 0 { Continue(()) } else { Break(None) }
    }

    fn found(&self, others: Vec<CopyPosition>) -> Flow {
        Break(Some(Found { images: self.images.into(), others }))
    }

    /// Tries every turn of the axes from this stage on, and notes the copies that fit.
    fn fit(&mut self, stage: usize, taken: Set, is_mirrored: bool) -> Flow {
        let plan = self.plan;
        let Some(next) = plan.stages.get(stage) else { return self.note_fit(taken, is_mirrored) };
        for (passed, later) in plan.stages[stage..].iter().enumerate() {
            self.other.turn.swap(next.axis, later.axis);
            for reversed in [false, true] {
                self.spend(2 + stage)?;
                let placed =
                    plan.order[next.cells.clone()].iter().try_fold(taken, |taken, &cell| {
                        let element = self.image_of(cell);
                        (taken >> element & 1 == 0).then(|| taken | 1 << element)
                    });
                if let Some(taken) = placed {
                    self.fit(stage + 1, taken, is_mirrored ^ (passed > 0) ^ reversed)?;
                }
                self.other.turn[next.axis] = -self.other.turn[next.axis];
            }
            self.other.turn.swap(next.axis, later.axis);
        }
        Continue(())
    }

    /// The group element that a cell has in the other copy.
    fn image_of(&self, cell: usize) -> u8 {
        let moves =
            self.other.turn.iter().zip(self.plan.offset(cell)).filter(|(_, length)| **length != 0);
        moves.fold(self.other.anchor, |at, (side, &length)| {
            let times = self.group.multiples(if side.is_positive() { length } else { -length });
            self.group.add(at, self.group.of(times, self.images[side.axis()]))
        })
    }

    fn note_fit(&mut self, taken: Set, is_mirrored: bool) -> Flow {
        if is_mirrored && self.isometries == Isometries::Turns {
            return Continue(());
        } else if taken == self.group.everything() {
            return self.found(vec![self.other.clone()]);
        } else if self.fitting.len() < MOST_FITTING {
            self.fitting.entry(taken & !self.covered).or_insert_with(|| self.other.clone());
        }
        *self.steps -= COST_OF_FIT;
        Continue(())
    }

    /// Exact cover, by the least element left. `sets` are those clear of `covered`.
    fn cover(&mut self, covered: Set, sets: &[Set], chosen: &mut Vec<Set>) -> Flow {
        if covered == self.group.everything() {
            return self.found(chosen.iter().map(|set| self.fitting[set].clone()).collect());
        } else if sets.iter().fold(covered, |all, set| all | set) != self.group.everything() {
            return Continue(());
        }
        for &set in sets.iter().filter(|&set| set >> covered.trailing_ones() & 1 == 1) {
            self.spend(sets.len())?;
            let clear: Vec<_> = sets.iter().copied().filter(|other| other & set == 0).collect();
            chosen.push(set);
            self.cover(covered | set, &clear, chosen)?;
            chosen.pop();
        }
        Continue(())
    }
}
