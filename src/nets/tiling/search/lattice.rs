//! From images in a group back to space: a short basis, and copies that lie close together.

use super::CopyPosition;
use super::group::{Group, LARGEST_ORDER, Set};
use super::plan::{Plan, members};
use crate::nets::Shape;
use crate::nets::tiling::Tiling;

pub struct Lattice {
    basis: Vec<Vec<i64>>,
    /// For each element but 0: an element reached before it, and an axis that leads from that to it.
    ways: [(u8, usize); LARGEST_ORDER],
}

fn dot(a: &[i64], b: &[i64]) -> i64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Lattice {
    /// The cells whose image is zero, when the axes have these images, which generate the group.
    ///
    /// Each axis in turn is followed until it meets an element that the earlier axes reach. That
    /// closes a loop, and the loops are a basis.
    pub fn kernel(group: &Group, images: &[u8]) -> Self {
        let mut lattice = Self { basis: Vec::with_capacity(images.len()), ways: [(0, 0); _] };
        let mut reached: Set = 1;
        for (axis, &image) in images.iter().enumerate() {
            let mut layer = reached;
            let mut along = image;
            let mut steps = 1;
            while reached >> along & 1 == 0 {
                for from in members(std::mem::take(&mut layer)) {
                    let to = group.add(from as u8, image);
                    lattice.ways[usize::from(to)] = (from as u8, axis);
                    layer |= 1 << to;
                }
                reached |= layer;
                along = group.add(along, image);
                steps += 1;
            }
            let mut vector = lattice.cell_at(along, images.len());
            vector.iter_mut().for_each(|x| *x = -*x);
            vector[axis] += steps;
            lattice.shorten(&mut vector, 1);
            lattice.basis.push(vector);
        }
        lattice.shorten_basis();
        lattice
    }

    /// A cell that has this image.
    fn cell_at(&self, mut element: u8, dimension: usize) -> Vec<i64> {
        let mut cell = vec![0; dimension];
        while element != 0 {
            let (from, axis) = self.ways[usize::from(element)];
            (cell[axis], element) = (cell[axis] + 1, from);
        }
        cell
    }

    fn shorten_basis(&mut self) {
        let mut unchanged = 0;
        while unchanged < self.basis.len() {
            let mut vector = self.basis.remove(0);
            unchanged = if self.shorten(&mut vector, 1) { 0 } else { unchanged + 1 };
            self.basis.push(vector);
        }
    }

    /// Moves a vector by multiples of `scale` times each basis vector in turn, if that makes it
    /// shorter. Returns whether it moved.
    fn shorten(&self, vector: &mut [i64], scale: i64) -> bool {
        let mut moved = false;
        for step in &self.basis {
            let along = dot(vector, step);
            let length = scale * dot(step, step);
            // At just a half, a move would gain nothing.
            if 2 * along.abs() > length {
                let times = along.signum() * ((2 * along.abs() + length - 1) / (2 * length));
                vector.iter_mut().zip(step).for_each(|(x, step)| *x -= times * scale * step);
                moved = true;
            }
        }
        moved
    }

    /// The shape and its other copies, or `None` if they do not fit the range of a coordinate.
    pub fn tiling(&self, shape: &Shape, plan: &Plan, others: &[CopyPosition]) -> Option<Tiling> {
        let others: Vec<_> = others.iter().map(|other| self.beside(plan, other)).collect();
        let placed = |offsets: &[i64], anchor: &[i32]| {
            let moved = offsets
                .iter()
                .zip(anchor.iter().cycle())
                .map(|(&x, &by)| (x + i64::from(by)).try_into().ok());
            Some(Shape::of_distinct_cells(anchor.len(), moved.collect::<Option<_>>()?))
        };
        let copies = |first: Shape| {
            let anchor = first.cells().nth(plan.anchor)?;
            let mut copies =
                others.iter().map(|other| placed(other, anchor)).collect::<Option<Vec<_>>>()?;
            copies.insert(0, first);
            Some(copies)
        };
        let at_origin = || {
            placed(&Vec::from_iter(plan.offsets().flatten().copied()), &vec![0; shape.dimension()])
        };
        // No coordinate of a shortened basis is far above the group's order.
        let lattice =
            self.basis.iter().map(|vector| vector.iter().map(|&x| x as i32).collect()).collect();
        Some(Tiling { copies: copies(shape.clone()).or_else(|| copies(at_origin()?))?, lattice })
    }

    /// The coordinates of a copy, moved along the lattice to bring its middle near that of the first.
    fn beside(&self, plan: &Plan, placement: &CopyPosition) -> Vec<i64> {
        let dimension = self.basis.len();
        let size = plan.offsets().len();
        let mut cells = self.cell_at(placement.anchor, dimension).repeat(size);
        // The gap between the middles, times the number of cells so that it is whole.
        let mut gap = vec![0; dimension];
        for (cell, offset) in cells.chunks_exact_mut(dimension).zip(plan.offsets()) {
            for (side, length) in placement.turn.iter().zip(offset) {
                cell[side.axis()] += if side.is_positive() { *length } else { -length };
            }
            (0..dimension).for_each(|axis| gap[axis] += cell[axis] - offset[axis]);
        }
        let mut shorter = gap.clone();
        while self.shorten(&mut shorter, size as i64) {}
        let moves = (0..dimension).map(|axis| (shorter[axis] - gap[axis]) / size as i64);
        cells.iter_mut().zip(moves.cycle()).for_each(|(x, by)| *x += by);
        cells
    }
}
