//! The answer to one shape.

use std::io::Read;

use super::slips;
use super::tokens::Tokens;
use crate::nets::{Folding, Shape};
use crate::words::{Phrase, commas, phrase, quoted};

pub fn word(is_net: bool) -> &'static str {
    if is_net { "Yes" } else { "No" }
}

pub fn read_word(
    tokens: &mut Tokens<impl Read>,
    shape: &Shape,
    folding: &Folding,
    sides: Option<[i32; 3]>,
) -> Result<(), Phrase> {
    let right = word(folding.is_net());
    let wrong = word(!folding.is_net());
    let token = tokens.require(|| phrase!("want-yes-or-no"))?;
    if token.text() == right {
        return Ok(());
    }
    if token.text().eq_ignore_ascii_case(wrong) {
        return Err(phrase!(
            "judge-wrong-word",
            right,
            wrong,
            evidence = evidence(shape, folding, sides)
        ));
    }
    let line = tokens.quote();
    let is_answer = |token: &[u8]| token.ends_with(b"Yes") || token.ends_with(b"No");
    let answer_follows = is_answer(token.bytes()) || tokens.has_later(is_answer);
    let is_case = line.text.eq_ignore_ascii_case(right);
    let wanted = if is_case { quoted(right) } else { phrase!("want-yes-or-no") };
    let reason = phrase!("judge-unexpected", wanted, token = line);
    Err(slips::explained(reason, &line, &[right, wrong], answer_follows))
}

fn evidence(shape: &Shape, folding: &Folding, sides: Option<[i32; 3]>) -> Phrase {
    let clashes = folding.clashes();
    let verdict = match clashes.first() {
        None => phrase!("judge-folds"),
        Some(_) => phrase!(
            "judge-clashes",
            shared = commas(clashes.iter().map(|clash| clash.0)),
            bare = commas(folding.bare())
        ),
    };
    let is_marked = |cell| clashes.iter().any(|(_, sharing)| sharing.contains(&cell));
    let names = folding.facets().iter().enumerate();
    let names: Vec<_> = names
        .map(|(cell, facet)| format!("{facet}{}", if is_marked(cell) { "!" } else { "" }))
        .collect();
    let range = |axis: usize| {
        let along = || shape.cells().map(|cell| cell[axis]);
        // An empty slice of the box may be the only clue to a mistake.
        sides.map_or(along().min().unwrap_or(0)..=along().max().unwrap_or(0), |sides| {
            0..=sides[axis] - 1
        })
    };
    let line = |start: &str, layer: &dyn Fn(i32) -> String| {
        let width = 4 * range(0).count();
        let layers: Vec<_> = range(2).map(|z| format!("{:width$}", layer(z))).collect();
        format!("  {start:5}{}", layers.join("| ")).trim_end().to_owned()
    };
    let across = |name: &dyn Fn(i32) -> String| -> String {
        range(0).map(|x| format!("{:4}", name(x))).collect()
    };
    let name =
        |point| shape.cells().position(|cell| cell == point).map_or(" .", |cell| &names[cell]);
    // The labels are the coordinates by which `explain` and the page know each cube.
    let mut rows =
        vec![line("", &|z| format!("z={z}")), line("", &|_| across(&|x| format!("x={x}")))];
    rows.extend(
        range(1).map(|y| line(&format!("y={y}"), &|z| across(&|x| name([x, y, z]).into()))),
    );
    phrase!("judge-facets", verdict, rows = rows.join("\n"))
}
