//! The one JSON form of each result about a shape. `docs/nets.md` has the keys, which are released.

use serde::Serialize;

use super::phrases::why_no_net;
use super::{Canonical, Face, Facet, Fold, Folding, NotANet, Shape};
use crate::words::{Language, Phrase, Render};

impl Canonical {
    /// Which net it is, with its cells and its symmetry, as a JSON object on one line, as
    /// `tilefold nets identify --json` has it.
    pub fn to_json(&self, language: Language) -> String {
        language.json(|render| IdentityJson::new(self, render))
    }
}

impl Shape {
    /// How it folds, or why it does not, as a JSON object on one line, as `tilefold explain --json`
    /// has it.
    pub fn folding_to_json(&self, language: Language) -> String {
        language.json(|render| ExplainedShapeJson::new(self, render))
    }
}

pub fn cells(shape: &Shape) -> Vec<Vec<i32>> {
    shape.cells().map(<[i32]>::to_vec).collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct IdentityJson {
    is_net: bool,
    net: Option<usize>,
    /// The canonical ones.
    cells: Vec<Vec<i32>>,
    symmetry_order: u64,
    chiral: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<Phrase>,
}

impl IdentityJson {
    pub fn new(canonical: &Canonical, render: Render<'_>) -> Self {
        let shape = canonical.shape();
        let reason = shape.fold().err().map(|reason| render(why_no_net(shape, reason)));
        Self {
            is_net: reason.is_none(),
            net: canonical.number(),
            cells: cells(canonical.shape()),
            symmetry_order: canonical.symmetry_order(),
            chiral: canonical.is_chiral(),
            reason,
        }
    }
}

/// How a shape folds, or why it does not.
#[derive(Serialize)]
pub struct ExplainedShapeJson {
    is_net: bool,
    cells: Vec<Vec<i32>>,
    #[serde(flatten)]
    folding: Option<FoldingJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Phrase>,
}

impl ExplainedShapeJson {
    pub fn new(shape: &Shape, render: Render<'_>) -> Self {
        let reason = shape.fold().err();
        Self {
            is_net: reason.is_none(),
            cells: cells(shape),
            folding: shape.fold_with_clashes().ok().as_ref().map(FoldingJson::new),
            broken: match reason {
                Some(NotANet::CellCount { .. }) => Some("cell_count"),
                Some(NotANet::InPieces) => Some("connected"),
                Some(NotANet::Loop) => Some("tree_like"),
                Some(NotANet::Overlap) | None => None,
            },
            reason: reason.map(|reason| render(why_no_net(shape, reason))),
        }
    }
}

/// Cells go by their places from 0, and facets and sides by [`signed`] axes.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct FoldingJson {
    facets: Vec<i32>,
    axes: Vec<Vec<i32>>,
    folds: Vec<FoldJson>,
    glued: Vec<[FaceJson; 2]>,
    clashes: Vec<ClashJson>,
    bare: Vec<i32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct FoldJson {
    cell: usize,
    hinge: FaceJson,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct FaceJson {
    cell: usize,
    side: i32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct ClashJson {
    facet: i32,
    cells: Vec<usize>,
}

impl FoldingJson {
    pub fn new(folding: &Folding) -> Self {
        let face = |Face { cell, side }| FaceJson { cell, side: signed(side) };
        let axes = |cell| {
            let sides = (0..folding.origin.len()).map(|axis| Facet::new(axis, true));
            sides.map(|side| signed(folding.beyond(Face { cell, side }))).collect()
        };
        let fold = |&Fold { hinge, cell }| FoldJson { cell, hinge: face(hinge) };
        let clash = |(facet, cells)| ClashJson { facet: signed(facet), cells };
        Self {
            facets: folding.facets().iter().copied().map(signed).collect(),
            axes: (0..folding.facets().len()).map(axes).collect(),
            folds: folding.folds().iter().map(fold).collect(),
            glued: folding.glued().into_iter().map(|pair| pair.map(face)).collect(),
            clashes: folding.clashes().into_iter().map(clash).collect(),
            bare: folding.bare().into_iter().map(signed).collect(),
        }
    }
}

/// The facet's axis, from 1, with the sign of its end.
pub fn signed(facet: Facet) -> i32 {
    (facet.axis() as i32 + 1) * if facet.is_positive() { 1 } else { -1 }
}
