//! The answer to one shape.

use std::io::Read;

use super::tokens::Tokens;
use crate::nets::{Folding, Shape};
use crate::words::{Phrase, phrase};

pub fn word(is_net: bool) -> &'static str {
    if is_net { "Yes" } else { "No" }
}

pub fn read_word(
    tokens: &mut Tokens<impl Read>,
    shape: &Shape,
    folding: &Folding,
) -> Result<(), Phrase> {
    let right = word(folding.is_net());
    let wrong = word(!folding.is_net());
    let token = tokens.require(|| phrase!("want-yes-or-no"))?;
    if token.text() == right {
        return Ok(());
    }
    Err(if token.text().eq_ignore_ascii_case(wrong) {
        phrase!("judge-wrong-word", right, wrong, evidence = evidence(shape, folding))
    } else if token.text().eq_ignore_ascii_case(right) {
        phrase!("judge-letter-case", right, token)
    } else {
        phrase!("judge-unexpected", wanted = phrase!("want-yes-or-no"), token)
    })
}

fn evidence(shape: &Shape, folding: &Folding) -> Phrase {
    let Some((_, sharing)) = folding.clashes().into_iter().next() else {
        return phrase!("judge-folds");
    };
    let cells: Vec<_> = shape.cells().collect();
    // The cells are written as `explain` writes them.
    let [first, second] =
        [0, 1].map(|i| cells[sharing[i]]).map(|c| format!("({},{},{})", c[0], c[1], c[2]));
    phrase!("judge-clashes", first, second)
}
