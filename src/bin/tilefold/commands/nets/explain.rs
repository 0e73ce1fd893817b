//! `tilefold explain` on a shape.

use serde::Serialize;
use tilefold::nets::{Face, Facet, Fold, Folding, NotANet, Shape};

use super::{Cells, cube_for};
use crate::batch::{Label, Report};

pub fn explain(label: Label<'_>, shape: &Shape, json: bool, report: &mut Report) {
    let (number, folding) = (label.number, shape.fold_with_clashes());
    if json {
        return report.json(&Json::new(number, shape, folding));
    }
    let cube = cube_for(shape);
    match shape.fold() {
        Ok(_) => writeln!(report, "Shape {number} is a net of {cube}."),
        Err(reason) => writeln!(report, "Shape {number} is no net of {cube}: {reason}."),
    }
    if let Ok(folding) = folding {
        describe(shape, &folding, report);
    }
}

fn describe(shape: &Shape, folding: &Folding, report: &mut Report) {
    let name = |cell: &[i32]| {
        format!("({})", cell.iter().map(i32::to_string).collect::<Vec<_>>().join(","))
    };
    let cells: Vec<_> = shape.cells().map(name).collect();
    let face = |Face { cell, side }| format!("the {side} face of {}", cells[cell]);
    writeln!(report, "Facets:");
    for (cell, facet) in cells.iter().zip(folding.facets()) {
        writeln!(report, "  {cell} lands on {facet}");
    }
    writeln!(report, "Folds, each by a right angle, while {} holds still:", cells[0]);
    for (number, &Fold { hinge, cell }) in (1..).zip(folding.folds()) {
        writeln!(report, "{number:3}. {} turns about {}", cells[cell], face(hinge));
    }
    if folding.is_net() {
        writeln!(report, "Glued:");
        for [a, b] in folding.glued() {
            writeln!(report, "  {} to {}", face(a), face(b));
        }
        return;
    }
    writeln!(report, "Clashes:");
    for (facet, sharing) in folding.clashes() {
        let sharing: Vec<_> = sharing.iter().map(|&cell| cells[cell].as_str()).collect();
        writeln!(report, "  {} share {facet}", sharing.join(" and "));
    }
    let bare: Vec<_> = folding.bare().iter().map(Facet::to_string).collect();
    writeln!(report, "Bare: {}", bare.join(", "));
}

#[derive(Serialize)]
struct Json<'a> {
    shape: u64,
    is_net: bool,
    cells: Cells<'a>,
    #[serde(flatten)]
    folding: Option<FoldingJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl<'a> Json<'a> {
    fn new(number: u64, shape: &'a Shape, folding: Result<Folding, NotANet>) -> Self {
        let reason = shape.fold().err();
        Self {
            shape: number,
            is_net: reason.is_none(),
            cells: Cells(shape),
            folding: folding.ok().map(|folding| FoldingJson::new(&folding, shape.dimension())),
            broken: match reason {
                Some(NotANet::CellCount { .. }) => Some("cell_count"),
                Some(NotANet::InPieces) => Some("connected"),
                Some(NotANet::Loop) => Some("tree_like"),
                _ => None,
            },
            reason: reason.map(|reason| reason.to_string()),
        }
    }
}

/// Cells go by their places from 0, and facets and sides by [`signed`] axes.
#[derive(Serialize)]
struct FoldingJson {
    facets: Vec<i64>,
    axes: Vec<Vec<i64>>,
    folds: Vec<FoldJson>,
    glued: Vec<[FaceJson; 2]>,
    clashes: Vec<ClashJson>,
    bare: Vec<i64>,
}

#[derive(Serialize)]
struct FoldJson {
    cell: usize,
    hinge: FaceJson,
}

#[derive(Serialize)]
struct FaceJson {
    cell: usize,
    side: i64,
}

#[derive(Serialize)]
struct ClashJson {
    facet: i64,
    cells: Vec<usize>,
}

impl FoldingJson {
    fn new(folding: &Folding, dimension: usize) -> Self {
        let face = |Face { cell, side }| FaceJson { cell, side: signed(side) };
        let axes = |cell| {
            let sides = (0..dimension).map(|axis| Facet::new(axis, true));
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
fn signed(facet: Facet) -> i64 {
    (facet.axis() as i64 + 1) * if facet.is_positive() { 1 } else { -1 }
}
