//! Every way to give the axes images that keep one copy's cells apart.

use std::ops::ControlFlow::{Break, Continue};

use super::Flow;
use super::group::{Group, LARGEST_ORDER, Row, Set};
use super::plan::{Plan, members};

/// It is given the image of each axis, the elements covered, and the steps that are left.
pub type Done<'a> = &'a mut dyn FnMut(&[u8], Set, &mut i64) -> Flow;

/// A plan, in one group's tables.
pub struct FirstCopy<'a> {
    plan: &'a Plan,
    group: &'a Group,
    /// For each cell in the plan's order: the multiples that its stage's axis adds to it, and where
    /// its terms for earlier axes end.
    cells: Vec<(&'a Row, usize)>,
    terms: Vec<(usize, &'a Row)>,
    images: Vec<u8>,
    /// Each cell's image without its stage's axis.
    bases: [u8; LARGEST_ORDER],
    /// For each element, the other that a cell there covers too, or itself.
    twins: Row,
}

impl<'a> FirstCopy<'a> {
    pub fn new(plan: &'a Plan, group: &'a Group) -> Self {
        let mut cells = Vec::with_capacity(plan.order.len());
        let mut terms = Vec::with_capacity(2 * plan.order.len());
        for stage in &plan.stages {
            for &cell in &plan.order[stage.cells.clone()] {
                let offset = plan.offset(cell);
                let earlier = offset
                    .iter()
                    .enumerate()
                    .filter(|&(axis, &length)| length != 0 && axis != stage.axis);
                terms.extend(earlier.map(|(axis, &length)| (axis, group.multiples(length))));
                cells.push((group.multiples(offset[stage.axis]), terms.len()));
            }
        }
        let images = vec![0; plan.stages.len()];
        Self { plan, group, cells, terms, images, bases: [0; _], twins: *group.multiples(1) }
    }

    /// With a `centre`, a cell at g covers `centre - g` too, as the copy's point reflection does.
    pub fn search(&mut self, centre: Option<u8>, steps: &mut i64, done: Done<'_>) -> Flow {
        if let Some(centre) = centre {
            self.twins = self.group.multiples(-1).map(|negative| self.group.add(centre, negative));
        }
        self.try_stage(0, 1 | 1 << self.twins[0], steps, done)
    }

    fn try_stage(&mut self, at: usize, taken: Set, steps: &mut i64, done: Done<'_>) -> Flow {
        let plan = self.plan;
        let group = self.group;
        let Some(stage) = plan.stages.get(at) else { return done(&self.images, taken, steps) };
        let mut start = stage.cells.start.checked_sub(1).map_or(0, |before| self.cells[before].1);
        for cell in stage.cells.clone() {
            let terms =
                &self.terms[std::mem::replace(&mut start, self.cells[cell].1)..self.cells[cell].1];
            self.bases[cell] = terms
                .iter()
                .fold(0, |sum, &(axis, times)| group.add(sum, group.of(times, self.images[axis])));
        }

        // A cell one step along the axis must land on a free element, and each of those names an image.
        let first = stage.cells.start;
        let is_one_step = at > 0
            && !stage.cells.is_empty()
            && plan.offset(plan.order[first])[stage.axis].abs() == 1;
        let (choices, back, sign) = match is_one_step {
            true => (
                group.everything() & !taken,
                group.of(group.multiples(-1), self.bases[first]),
                self.cells[first].0,
            ),
            false => {
                (if at == 0 { group.typical } else { group.everything() }, 0, group.multiples(1))
            }
        };
        for choice in members(choices) {
            *steps -= 1;
            if *steps < 0 {
                return Break(None);
            }
            let image = group.of(sign, group.add(choice as u8, back));
            let placed = stage.cells.clone().try_fold(taken, |taken, cell| {
                let element = group.add(self.bases[cell], group.of(self.cells[cell].0, image));
                (taken >> element & 1 == 0)
                    .then(|| taken | 1 << element | 1 << group.of(&self.twins, element))
            });
            if let Some(taken) = placed {
                self.images[stage.axis] = image;
                self.try_stage(at + 1, taken, steps, done)?;
            }
        }
        Continue(())
    }
}
