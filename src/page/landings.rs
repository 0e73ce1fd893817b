//! Which facet each cell of a shape lands on, as the page gets it.

use serde::Serialize;

use crate::nets::Folding;
use crate::nets::json::signed;

/// Facets go by their signed axes, and cells by their places from 0.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct LandingsJson {
    facets: Vec<i32>,
    clashes: Vec<SharedFacet>,
    bare: Vec<i32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct SharedFacet {
    facet: i32,
    cells: Vec<usize>,
}

impl LandingsJson {
    pub fn new(folding: &Folding) -> Self {
        let shared = |(facet, cells)| SharedFacet { facet: signed(facet), cells };
        Self {
            facets: folding.facets().iter().copied().map(signed).collect(),
            clashes: folding.clashes().into_iter().map(shared).collect(),
            bare: folding.bare().into_iter().map(signed).collect(),
        }
    }
}
