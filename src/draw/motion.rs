//! A fold as it is watched: which cell holds still, and the shadow that four dimensions cast.

use crate::nets::{Facet, Folding, Pose, Shape};

/// With this many steps, a blend of two frames is off by under a hundredth of a cell.
pub const STEPS: usize = 48;

#[derive(Clone, Debug)]
pub struct Motion {
    /// Folded from the middle of the shape, which then holds still and ends as the inner cube.
    pub folding: Folding,
    /// For each cell of that folding, its place in the shape and the facet that pictures show.
    pub cells: Vec<(usize, Facet)>,
}

impl Motion {
    /// `None` unless the shape folds.
    pub fn new(shape: &Shape) -> Option<Self> {
        let named = shape.fold_with_clashes().ok()?;
        let coordinates: Vec<_> = shape.cells().collect();
        let remoteness = |cell: usize| -> u32 {
            let gaps = shape.cells().flat_map(|other| other.iter().zip(coordinates[cell]));
            gaps.map(|(a, b)| a.abs_diff(*b)).sum()
        };
        let mut cells: Vec<_> = named.facets().iter().copied().enumerate().collect();
        cells.sort_by_cached_key(|&(cell, _)| remoteness(cell));
        let reordered = Shape::new(cells.iter().map(|&(cell, _)| coordinates[cell])).ok()?;
        Some(Self { folding: reordered.fold_with_clashes().ok()?, cells })
    }

    /// The cells at one of the [`STEPS`], and the eye that follows them.
    pub fn frame(&self, step: usize) -> (Vec<Pose>, Eye) {
        let poses = self.folding.poses_at(share(step));
        let centres: Vec<_> = poses.iter().map(Pose::centre).collect();
        let eye = Eye::new(&centres, self.longest_arm(), share(step));
        (poses, eye)
    }

    /// The most hinges between the cell that holds still and another.
    fn longest_arm(&self) -> f64 {
        let mut hinges = vec![0.0; self.cells.len()];
        for fold in self.folding.folds() {
            hinges[fold.cell] = hinges[fold.hinge.cell] + 1.0;
        }
        hinges.into_iter().fold(0.0, f64::max)
    }
}

pub fn share(step: usize) -> f64 {
    step as f64 / STEPS as f64
}

/// Where four dimensions are seen from: along the fourth axis, towards the middle of the cells.
pub struct Eye {
    pub middle: Vec<f64>,
    pub distance: f64,
}

impl Eye {
    /// It ends one edge from the nearest facet, which then looks twice as large as the farthest.
    /// Until then it stands back, beyond the reach of the longest arm.
    pub fn new(centres: &[&[f64]], longest_arm: f64, time: f64) -> Self {
        let mean = |axis| centres.iter().map(|at| at[axis]).sum::<f64>() / centres.len() as f64;
        Self {
            middle: (0..centres[0].len()).map(mean).collect(),
            distance: 1.5 + 1.75 * longest_arm * (1.0 - time),
        }
    }
}
