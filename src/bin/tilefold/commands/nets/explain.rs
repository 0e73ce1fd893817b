//! `tilefold explain` on a shape.

use tilefold::internal::views::ExplainedShapeJson;
use tilefold::nets::{Face, Fold, Folding, Shape};

use crate::batch::Label;
use crate::language::{self, commas, joined, phrase, say, verdict, why_no_net};
use crate::output::report::Report;

pub fn explain(label: Label<'_>, shape: &Shape, json: bool, report: &mut Report) {
    label.note_if_flat(shape, report);
    if json {
        return report
            .shape_json(label.number, ExplainedShapeJson::new(shape, &language::rendered));
    }
    let number = label.number;
    let verdict = verdict(shape, None);
    let line = match shape.fold() {
        Ok(_) => say!("shape-is", number, verdict),
        Err(reason) => {
            say!("shape-is-because", number, verdict, reason = why_no_net(shape, reason))
        }
    };
    writeln!(report, "{line}");
    if let Ok(folding) = shape.fold_with_clashes() {
        describe(shape, &folding, report);
    }
}

fn describe(shape: &Shape, folding: &Folding, report: &mut Report) {
    let name = |cell: &[i32]| {
        format!("({})", cell.iter().map(i32::to_string).collect::<Vec<_>>().join(","))
    };
    let cells: Vec<_> = shape.cells().map(name).collect();
    // The words differ for squares, which turn about edges and land on faces.
    let dimension = shape.dimension();
    let face = |Face { cell, side }| phrase!("face-of", side, cell = cells[cell], dimension);
    writeln!(report, "{}", say!("heading-facets"));
    for (cell, facet) in cells.iter().zip(folding.facets()) {
        writeln!(report, "  {}", say!("lands-on", cell, facet, dimension));
    }
    writeln!(report, "{}", say!("heading-folds", still = cells[0]));
    for (number, &Fold { hinge, cell }) in (1..).zip(folding.folds()) {
        writeln!(
            report,
            "{number:3}. {}",
            say!("turns-about", cell = cells[cell], face = face(hinge))
        );
    }
    if folding.is_net() {
        writeln!(report, "{}", say!("heading-glued"));
        for [a, b] in folding.glued() {
            writeln!(report, "  {}", say!("glued-to", first = face(a), second = face(b)));
        }
        return;
    }
    writeln!(report, "{}", say!("heading-clashes"));
    for (facet, sharing) in folding.clashes() {
        let sharing = sharing.iter().map(|&cell| &cells[cell]);
        let sharing = joined(sharing, |start, next| phrase!("list-and", start, next));
        writeln!(report, "  {}", say!("share-facet", cells = sharing, facet, dimension));
    }
    writeln!(report, "{}", say!("bare-facets", facets = commas(folding.bare()), dimension));
}
