//! Folding a shape onto a cube, by carrying the orientation from cell to cell.

use std::ops::Neg;

use super::Shape;

/// One of the 2n cubes that bound the n-cube: the one at one end of one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Facet(usize);

impl Facet {
    const fn positive(axis: usize) -> Self {
        Self(2 * axis + 1)
    }

    /// The axis that it faces along, from 0.
    pub const fn axis(self) -> usize {
        self.0 / 2
    }

    /// Whether it is at the positive end of its axis.
    pub const fn is_positive(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Neg for Facet {
    type Output = Self;

    /// The opposite facet.
    fn neg(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// How a net lies on its cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folding {
    facets: Vec<Facet>,
}

impl Folding {
    /// The facet that each cell lands on, in the order of [`Shape::cells`]. The first cell stays
    /// where it is, as the facet at the negative end of the new, last axis.
    pub fn facets(&self) -> &[Facet] {
        &self.facets
    }
}

/// Why a shape is not a net. All but [`Overlap`](Self::Overlap) break the contest's promise of a
/// tree-like shape of the right size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotANet {
    /// It does not have one cell for each facet.
    #[error("a net has {needed} cells, and this shape has {found}")]
    CellCount {
        /// The cube's facets.
        needed: usize,
        /// The shape's cells.
        found: usize,
    },
    /// Its cells are not all joined face to face.
    #[error("it is in pieces: its cells are not all joined face to face")]
    InPieces,
    /// Its face contacts form a loop.
    #[error("its face contacts form a loop, and no net has one")]
    Loop,
    /// It folds, but two cells land on one facet.
    #[error("when it is folded, two cells land on the same facet")]
    Overlap,
}

impl Shape {
    /// Folds the shape, at every face that two cells share, onto the cube of one more dimension.
    /// It takes O(d³) in d dimensions, however many cells there are.
    ///
    /// # Errors
    /// If the shape is not a net of that cube. The error says why.
    pub fn fold(&self) -> Result<Folding, NotANet> {
        let dimension = self.dimension();
        let (needed, found) = (2 * (dimension + 1), self.cells().len());
        if found != needed {
            return Err(NotANet::CellCount { needed, found });
        }
        let cells: Vec<_> = self.cells().collect();
        let mut poses = Poses::new(dimension);
        let (mut to_visit, mut contacts) = (Vec::with_capacity(needed), 0);
        to_visit.push(0);
        while let Some(from) = to_visit.pop() {
            for (to, cell) in cells.iter().enumerate() {
                let Some(step) = step_between(cells[from], cell) else { continue };
                contacts += usize::from(from < to);
                if poses.facets[to].is_none() {
                    poses.roll(from, step, to);
                    to_visit.push(to);
                }
            }
        }
        let facets: Vec<_> =
            poses.facets.into_iter().collect::<Option<_>>().ok_or(NotANet::InPieces)?;
        if contacts >= needed {
            Err(NotANet::Loop)
        } else if (1..needed).any(|cell| facets[..cell].contains(&facets[cell])) {
            Err(NotANet::Overlap)
        } else {
            Ok(Folding { facets })
        }
    }
}

/// Where each cell lies on the cube, and how it is turned.
struct Poses {
    dimension: usize,
    /// `None` until the cell is reached.
    facets: Vec<Option<Facet>>,
    /// For each cell in turn, the facet that each axis of the shape points at.
    ahead: Vec<Facet>,
}

impl Poses {
    /// The first cell lying flat, and no other placed.
    fn new(dimension: usize) -> Self {
        let mut facets = vec![None; 2 * (dimension + 1)];
        facets[0] = Some(-Facet::positive(dimension));
        let mut ahead: Vec<_> = (0..dimension).map(Facet::positive).collect();
        ahead.resize(facets.len() * dimension, Facet(0));
        Self { dimension, facets, ahead }
    }

    /// Places the cell one step from a placed one. It lands on the facet that the step points at,
    /// and a further step the same way would reach the facet opposite the one that it came from.
    fn roll(&mut self, from: usize, Step { axis, forwards }: Step, to: usize) {
        let left = self.facets[from].expect("steps start from placed cells");
        let (from, start) = (from * self.dimension, to * self.dimension);
        self.ahead.copy_within(from..from + self.dimension, start);
        let ahead = &mut self.ahead[start + axis];
        (self.facets[to], *ahead) =
            if forwards { (Some(*ahead), -left) } else { (Some(-*ahead), left) };
    }
}

#[derive(Clone, Copy)]
struct Step {
    axis: usize,
    forwards: bool,
}

/// The step from one cell to another, if they share a face.
fn step_between(from: &[i32], to: &[i32]) -> Option<Step> {
    let axis = from.iter().zip(to).position(|(a, b)| a != b)?;
    let touches = from[axis].abs_diff(to[axis]) == 1 && from[axis + 1..].iter().eq(&to[axis + 1..]);
    touches.then_some(Step { axis, forwards: from[axis] < to[axis] })
}
