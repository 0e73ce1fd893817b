//! From images in a group back to space: a short basis, and copies that lie close together.

use super::Placement;
use super::group::Group;
use super::plan::Plan;
use crate::nets::Shape;
use crate::nets::tiling::Tiling;

pub struct Lattice {
    basis: Vec<Vec<i64>>,
    /// For each element of the group, a cell that has it as its image.
    cells: Vec<Option<Vec<i64>>>,
}

impl Lattice {
    /// The cells whose image is zero, when the axes have these images, which generate the group.
    ///
    /// Each axis in turn is followed until it meets an element that the earlier axes reach. That
    /// closes a loop, and the loops are a basis.
    pub fn kernel(group: &Group, images: &[u8]) -> Self {
        let mut cells = vec![None; group.order()];
        cells[0] = Some(vec![0; images.len()]);
        let (mut reached, mut basis) = (vec![0], Vec::new());
        for (axis, &image) in images.iter().enumerate() {
            let earlier = reached.len();
            for steps in 1.. {
                let along = group.times(steps, image);
                let moved =
                    |cell: &Vec<i64>, by| [&cell[..axis], &[by], &cell[axis + 1..]].concat();
                if let Some(cell) = &cells[usize::from(along)] {
                    basis.push(moved(cell, -steps).iter().map(|x| -x).collect());
                    break;
                }
                for place in 0..earlier {
                    let (from, to) = (reached[place], group.add(reached[place], along));
                    cells[usize::from(to)] =
                        cells[usize::from(from)].as_ref().map(|cell| moved(cell, steps));
                    reached.push(to);
                }
            }
        }
        let mut lattice = Self { basis, cells };
        lattice.shorten_basis();
        lattice
    }

    fn shorten_basis(&mut self) {
        let mut unchanged = 0;
        while unchanged < self.basis.len() {
            let mut vector = self.basis.remove(0);
            unchanged = if self.shorten(&mut vector, 1) { 1 } else { unchanged + 1 };
            self.basis.push(vector);
        }
    }

    /// Moves a vector by `scale` times the basis vectors while that makes it shorter. Returns
    /// whether it moved.
    fn shorten(&self, vector: &mut [i64], scale: i64) -> bool {
        let dot = |a: &[i64], b: &[i64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>();
        let mut moved = false;
        while let Some((step, times)) = self.basis.iter().find_map(|step| {
            let (along, length) = (dot(vector, step), scale * dot(step, step));
            // Rounds a half towards zero, where a move would gain nothing.
            let times = along.signum() * ((2 * along.abs() + length - 1) / (2 * length));
            (times != 0).then_some((step, times))
        }) {
            vector.iter_mut().zip(step).for_each(|(x, step)| *x -= times * scale * step);
            moved = true;
        }
        moved
    }

    /// The shape and its other copies, or `None` if they do not fit the range of a coordinate.
    pub fn tiling(&self, shape: &Shape, plan: &Plan, others: &[Placement]) -> Option<Tiling> {
        let others = others.iter().map(|other| self.beside(&plan.offsets, other));
        let copies: Vec<_> =
            [Some(plan.offsets.clone())].into_iter().chain(others).collect::<Option<_>>()?;
        let narrowed = |vector: &Vec<i64>, by: &[i32]| -> Option<Vec<i32>> {
            vector.iter().zip(by).map(|(&x, &by)| (x + i64::from(by)).try_into().ok()).collect()
        };
        let anchored_at = |anchor: &[i32]| -> Option<Vec<Shape>> {
            let shape = |cells: &Vec<Vec<i64>>| {
                let cells =
                    cells.iter().map(|cell| narrowed(cell, anchor)).collect::<Option<Vec<_>>>()?;
                Some(Shape::of_distinct_cells(anchor.len(), cells.concat()))
            };
            copies.iter().map(shape).collect()
        };
        let origin = vec![0; shape.dimension()];
        Some(Tiling {
            copies: anchored_at(shape.cells().nth(plan.anchor)?)
                .or_else(|| anchored_at(&origin))?,
            lattice: self
                .basis
                .iter()
                .map(|vector| narrowed(vector, &origin))
                .collect::<Option<_>>()?,
        })
    }

    /// The cells of a copy, moved along the lattice to bring its middle near that of `first`.
    fn beside(&self, first: &[Vec<i64>], placement: &Placement) -> Option<Vec<Vec<i64>>> {
        let anchor = self.cells[usize::from(placement.anchor)].as_ref()?;
        let placed = |offset: &Vec<i64>| {
            let mut cell = anchor.clone();
            for (side, length) in placement.turn.iter().zip(offset) {
                cell[side.axis()] += if side.is_positive() { *length } else { -length };
            }
            cell
        };
        let mut cells: Vec<_> = first.iter().map(placed).collect();
        // The gap between the middles, times the number of cells so that it is whole.
        let gap_along = |axis: usize| cells.iter().zip(first).map(|(a, b)| a[axis] - b[axis]).sum();
        let (gap, size): (Vec<i64>, _) =
            ((0..anchor.len()).map(gap_along).collect(), first.len() as i64);
        let mut shorter = gap.clone();
        self.shorten(&mut shorter, size);
        for (axis, x) in cells.iter_mut().flat_map(|cell| cell.iter_mut().enumerate()) {
            *x += (shorter[axis] - gap[axis]) / size;
        }
        Some(cells)
    }
}
