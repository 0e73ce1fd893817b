//! `tilefold convert` on a shape.

use tilefold::nets::Shape;

use crate::batch::{Label, Report};
use crate::console::Stop;
use crate::convert::Format;

pub fn convert(label: Label<'_>, shape: &Shape, format: Format, report: &mut Report) {
    let text = match format {
        Format::Contest => layers(shape),
        Format::Pretty => {
            layers(shape).map(|text| format!("Shape {}\n{}", label.number, side_by_side(&text)))
        }
        Format::Line => Err("has no line format, which is for puzzles: use --to coords".into()),
        _ if shape.cells().len() == 0 => Err("has no cell, so it has no coordinates".into()),
        Format::Coords => Ok(format!("{shape}\n")),
        Format::Json => Ok(shape.to_json() + "\n"),
    };
    match text {
        Ok(text) => write!(report, "{text}"),
        Err(cause) => report.stop(Stop::error(format!("{} {cause}", label.named("shape")))),
    }
}

fn layers(shape: &Shape) -> Result<String, String> {
    shape.to_contest().ok_or_else(|| match shape.dimension() {
        3 => "has a side over 64, too long to print in layers: use --to coords".into(),
        other => format!("is {other}-dimensional, and layers are for 3: use --to coords"),
    })
}

/// The layers of a shape in the contest's format, from left to right.
fn side_by_side(contest: &str) -> String {
    let mut lines = contest.lines();
    let rows = lines.next().and_then(|sides| sides.split(' ').nth(1)?.parse().ok()).unwrap_or(1);
    let drawn = |row: &str| row.replace('x', "██").replace('.', "· ");
    let across =
        |row| lines.clone().skip(row).step_by(rows).map(drawn).collect::<Vec<_>>().join("   ");
    (0..rows).map(|row| across(row).trim_end().to_owned() + "\n").collect()
}
