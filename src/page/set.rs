//! A draft on the setter's board, which the page sends as its pieces.

use std::convert::identity;

use serde::Serialize;

use crate::sudominoku::{AmbiguityVerdict, Draft, Generator, Grade, NoSolution, Puzzle};
use crate::text::json::names;
use crate::views::AmbiguityJson;
use crate::words::{Phrase, Say, phrase};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Design {
    /// What there is to say of it.
    text: Phrase,
    is_impossible: bool,
    /// The cells that the reason names, in an impossible draft.
    at_fault: Vec<String>,
    /// The draft in the contest's format, with `?` for what is open.
    as_text: Option<String>,
    /// These are for a draft with nothing open.
    puzzle: Option<String>,
    ambiguity: Option<AmbiguityJson>,
    fixes_heading: Option<Phrase>,
    /// Whether it, or a fix, has the grade "beyond", which needs a word of explanation.
    is_beyond: bool,
}

impl Design {
    /// `patience` is in turns of the search, of 300 to 500 nodes.
    pub fn new(pieces: &str, mut patience: u32) -> Result<Self, Phrase> {
        let draft = Draft::from_pieces(pieces)?;
        let as_text = draft.evident_fault().is_none().then(|| format!("{draft}\n0\n"));
        let Some(puzzle) = draft.finished() else {
            return Ok(Self { as_text, ..Self::unfinished(&draft) });
        };
        let ambiguity = puzzle.ambiguity_while(|| {
            patience = patience.saturating_sub(1);
            patience > 0
        });
        let reason = match ambiguity.verdict() {
            AmbiguityVerdict::Unsolvable(reason, _) => Some(reason),
            _ => None,
        };
        Ok(Self {
            text: ambiguity.to_phrase(),
            is_impossible: reason.is_some(),
            at_fault: names(reason.map(NoSolution::cells).unwrap_or_default()),
            as_text: Some(format!("{puzzle}\n0\n")),
            puzzle: Some(puzzle.to_line()),
            fixes_heading: ambiguity.fixes_heading().map(|heading| heading.to_phrase()),
            is_beyond: *ambiguity.verdict() == AmbiguityVerdict::OneSolution(Grade::Beyond)
                || ambiguity.fixes().iter().any(|fix| fix.grade() == Some(Grade::Beyond)),
            ambiguity: Some(AmbiguityJson::new(&ambiguity, &identity)),
        })
    }

    fn unfinished(draft: &Draft) -> Self {
        let Some(fault) = draft.fault() else {
            let digits = draft.open_digits();
            let text = phrase!("design-open", digits, singles = 9 - draft.singles.len());
            return Self { text, ..Self::default() };
        };
        Self {
            text: phrase!("design-impossible", reason = fault),
            is_impossible: true,
            at_fault: names(fault.cells()),
            ..Self::default()
        }
    }
}

/// The puzzle that `tilefold generate --from` makes.
pub fn complete(pieces: &str, grade: Option<Grade>, seed: u64) -> Result<Puzzle, Phrase> {
    let generator = Generator::new(seed);
    let generator = grade.map_or(generator, |grade| generator.grade(grade));
    generator.complete(&Draft::from_pieces(pieces)?, 1).map_err(|error| error.to_phrase())
}
