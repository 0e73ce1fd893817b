//! A draft on the setter's board, which the page sends as its pieces.

use std::convert::identity;

use serde::Serialize;

use super::Givens;
use crate::sudominoku::{
    AmbiguityVerdict, CompletionError, Draft, DraftFault, Generator, Grade, Puzzle,
};
use crate::text::json::names;
use crate::views::AmbiguityJson;
use crate::words::{Phrase, Say, phrase};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Design {
    /// What there is to say of it.
    text: Phrase,
    /// The cells that the text names, if the setter's own pieces cannot be completed.
    at_fault: Option<Vec<String>>,
    /// The draft in the contest's format, with `?` for what is open.
    as_text: Option<String>,
    /// These are for a draft with nothing open, and with a solution.
    puzzle: Option<String>,
    ambiguity: Option<AmbiguityJson>,
    fixes_heading: Option<Phrase>,
    /// Whether it, or a fix, has the grade "beyond", which needs a word of explanation.
    is_beyond: bool,
}

impl Design {
    /// `own` are the pieces without the digits that Complete chose. It chooses those afresh each
    /// time, so they are never at fault. `patience` is in turns of the search, of 300 to 500 nodes.
    pub fn new(pieces: &str, own: &str, patience: u32) -> Result<Self, Phrase> {
        let (all, own) = (Draft::from_pieces(pieces)?, Draft::from_pieces(own)?);
        let finished = all.finished();
        if let Some(design) = finished.as_ref().and_then(|puzzle| Self::solvable(puzzle, patience))
        {
            return Ok(design);
        }
        let is_refuted = finished.is_some() && all == own;
        let fault = if is_refuted { Some(DraftFault::of(&own)) } else { own.fault() };
        let sound = [&all, &own].into_iter().find(|draft| draft.evident_fault().is_none());
        let as_text = sound.map(|draft| format!("{draft}\n0\n"));
        if let Some(fault) = fault {
            return Ok(Self { as_text, ..Self::impossible(&fault) });
        }
        let text = if all == own {
            phrase!("design-open", digits = own.open_digits(), singles = 9 - own.singles.len())
        } else {
            phrase!("design-outdated")
        };
        Ok(Self { text, as_text, ..Self::default() })
    }

    /// The map of a puzzle, unless it is seen to have no solution.
    fn solvable(puzzle: &Puzzle, mut patience: u32) -> Option<Self> {
        let ambiguity = puzzle.ambiguity_while(|| {
            patience = patience.saturating_sub(1);
            patience > 0
        });
        if matches!(ambiguity.verdict(), AmbiguityVerdict::Unsolvable(..)) {
            return None;
        }
        Some(Self {
            text: ambiguity.to_phrase(),
            at_fault: None,
            as_text: Some(format!("{puzzle}\n0\n")),
            puzzle: Some(puzzle.to_line()),
            fixes_heading: ambiguity.fixes_heading().map(|heading| heading.to_phrase()),
            is_beyond: *ambiguity.verdict() == AmbiguityVerdict::OneSolution(Grade::Beyond)
                || ambiguity.fixes().iter().any(|fix| fix.grade() == Some(Grade::Beyond)),
            ambiguity: Some(AmbiguityJson::new(&ambiguity, &identity)),
        })
    }

    fn impossible(fault: &DraftFault) -> Self {
        Self {
            text: phrase!("design-impossible", reason = fault.beside_marks()),
            at_fault: Some(names(fault.named_cells())),
            ..Self::default()
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Completion {
    /// The puzzle that `tilefold generate --from` makes.
    Puzzle(Givens),
    /// Complete searches for longer than a [`Design`] does, so it finds faults that that cannot.
    Impossible(Box<Design>),
}

impl Completion {
    pub fn new(pieces: &str, grade: Option<Grade>, seed: u64) -> Result<Self, Phrase> {
        let generator = Generator::new(seed);
        let generator = grade.map_or(generator, |grade| generator.grade(grade));
        match generator.complete(&Draft::from_pieces(pieces)?, 1) {
            Ok(puzzle) => Ok(Self::Puzzle(Givens::new(&puzzle))),
            Err(CompletionError::Fault(fault)) => {
                Ok(Self::Impossible(Design::impossible(&fault).into()))
            }
            Err(error) => Err(error.to_phrase()),
        }
    }
}
