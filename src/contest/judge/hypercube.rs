//! The answer to one shape.

use std::io::Read;

use super::tokens::Tokens;
use crate::nets::{Folding, Shape};

pub fn word(is_net: bool) -> &'static str {
    if is_net { "Yes" } else { "No" }
}

pub fn read_word(
    tokens: &mut Tokens<impl Read>,
    shape: &Shape,
    folding: &Folding,
) -> Result<(), String> {
    let (right, wrong) = (word(folding.is_net()), word(!folding.is_net()));
    let token = tokens.require(|| "`Yes` or `No`".into())?;
    if token.text() == right {
        return Ok(());
    }
    Err(if token.text().eq_ignore_ascii_case(wrong) {
        format!("the answer is {right}, not {wrong}: {}", evidence(shape, folding))
    } else if token.text().eq_ignore_ascii_case(right) {
        format!("expected `{right}`, but {token}: letter case matters")
    } else {
        format!("expected `Yes` or `No`, but {token}")
    })
}

fn evidence(shape: &Shape, folding: &Folding) -> String {
    let Some((_, sharing)) = folding.clashes().into_iter().next() else {
        return "when it is folded, the eight cubes land on eight different facets".into();
    };
    let cells: Vec<_> = shape.cells().collect();
    // PuzzleInput as `explain` writes them.
    let [a, b] = [0, 1].map(|i| cells[sharing[i]]).map(|c| format!("({},{},{})", c[0], c[1], c[2]));
    format!(
        "when it is folded, the cubes {a} and {b} land on the same facet\n\
         A cube is (column,row,layer), from 0."
    )
}
