//! Which facet each cell of a shape lands on, named alike however the shape is given.
//!
//! A folding names the facets from its first cell and the shape's axes. So the page, and a worksheet's
//! key, fold the shape in a standard position, which for a numbered net is that of its list.

use super::camera::turns;
use super::cubes::{Cube, bounds, cubes};
use crate::nets::{Facet, Shape};

pub struct Landings {
    /// The shape in the standard position. It is turned, but never mirrored unless it is flat.
    #[cfg(feature = "_page")]
    pub standard: Shape,
    /// For each cell of the shape as it was given.
    pub facets: Vec<Facet>,
    pub bare: Vec<Facet>,
}

impl Landings {
    /// The facets that several cells land on.
    pub fn shared(&self) -> Vec<Facet> {
        let every = (0..self.facets.len()).map(|index| Facet::new(index / 2, index % 2 == 1));
        every.filter(|&facet| self.facets.iter().filter(|&&at| at == facet).count() > 1).collect()
    }

    /// `None` unless the shape folds, and can be drawn.
    pub fn new(shape: &Shape) -> Option<Self> {
        shape.fold_with_clashes().ok()?;
        let dimension = shape.dimension();
        let cubes = cubes(shape).ok()?;
        let keeps_its_space = |cubes: &Vec<Cube>| {
            cubes.iter().all(|cube| cube[dimension..].iter().all(|&at| at == 0))
        };
        let turned = turns().map(|turn| at_origin(turn.of_all(&cubes))).filter(keeps_its_space);
        let turned = turned.min_by_key(|cubes| sorted(cubes))?;
        let in_order = sorted(&turned);
        let standard = Shape::new(in_order.iter().map(|cube| &cube[..dimension])).ok()?;
        let folding = standard.fold_with_clashes().ok()?;
        let facet = |cube| Some(folding.facets()[in_order.iter().position(|other| other == cube)?]);
        let facets = turned.iter().map(facet).collect::<Option<_>>()?;
        Some(Self {
            #[cfg(feature = "_page")]
            standard,
            facets,
            bare: folding.bare(),
        })
    }
}

fn at_origin(cubes: Vec<Cube>) -> Vec<Cube> {
    let [least, _] = bounds(cubes.iter().copied());
    cubes.iter().map(|cube| [0, 1, 2].map(|axis| cube[axis] - least[axis])).collect()
}

fn sorted(cubes: &[Cube]) -> Vec<Cube> {
    let mut cubes = cubes.to_vec();
    cubes.sort();
    cubes
}
