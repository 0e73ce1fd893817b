//! `tilefold explain` on a shape.

use tilefold::internal::{ExplainedShapeJson, verdict};
use tilefold::nets::{Face, Facet, Fold, Folding, Shape};

use crate::batch::{Label, Report};

pub fn explain(label: Label<'_>, shape: &Shape, json: bool, report: &mut Report) {
    if json {
        return report.shape_json(label.number, ExplainedShapeJson::new(shape));
    }
    let reason = shape.fold().err().map(|reason| format!(": {reason}")).unwrap_or_default();
    writeln!(report, "Shape {} is {}{reason}.", label.number, verdict(shape, None));
    if let Ok(folding) = shape.fold_with_clashes() {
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
