//! The one JSON form of an ambiguity. `docs/making.md` has the keys.

use serde::Serialize;

use super::{Ambiguity, AmbiguityVerdict, Fix};
use crate::sudominoku::Digit;
use crate::sudominoku::draft::{Draft, Half};
use crate::text::json::names;
use crate::words::{Language, Phrase, Render, Say};

impl Ambiguity {
    /// The map and its fixes as a JSON object on one line, as `tilefold ambiguity --json` has them.
    pub fn to_json(&self, language: Language) -> String {
        language.json(|render| AmbiguityJson::new(self, render))
    }
}

/// A placement, as a puzzle's JSON has it.
type PlacementJson = (u8, String, u8, String);

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct AmbiguityJson {
    verdict: &'static str,
    text: Phrase,
    candidates: Vec<String>,
    always: Vec<String>,
    sometimes: Vec<String>,
    fixes: Vec<FixJson>,
    conflict: Option<ConflictJson>,
    complete: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct FixJson {
    placement: PlacementJson,
    grade: Option<String>,
    #[cfg_attr(feature = "_typescript", ts(type = "number"))]
    solutions: u64,
    exact: bool,
    #[cfg_attr(feature = "_typescript", ts(type = "number | null"))]
    estimate: Option<u64>,
    text: Phrase,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct ConflictJson {
    singles: Vec<(u8, String)>,
    placements: Vec<PlacementJson>,
}

fn half((digit, cell): Half) -> (u8, String) {
    (digit.map_or(0, Digit::get), cell.to_string())
}

fn placement(halves: [Half; 2]) -> PlacementJson {
    let [(a, first), (b, second)] = halves.map(half);
    (a, first, b, second)
}

impl AmbiguityJson {
    pub fn new(ambiguity: &Ambiguity, render: Render<'_>) -> Self {
        let fix = |fix: &Fix| FixJson {
            placement: placement(fix.placement().halves().map(|(digit, cell)| (Some(digit), cell))),
            grade: fix.grade().map(|grade| grade.to_string()),
            solutions: fix.solutions(),
            exact: fix.is_exact(),
            estimate: fix.estimate(),
            text: render(fix.to_phrase()),
        };
        let pieces = |Draft { singles, dominoes }: &Draft| ConflictJson {
            singles: singles.iter().copied().map(half).collect(),
            placements: dominoes.iter().copied().map(placement).collect(),
        };
        let (verdict, conflict) = match &ambiguity.verdict {
            AmbiguityVerdict::Unsolvable(_, conflict) => ("unsolvable", Some(pieces(conflict))),
            AmbiguityVerdict::OneSolution(_) => ("unique", None),
            AmbiguityVerdict::OneGrid => ("several-layouts", None),
            AmbiguityVerdict::SeveralGrids => ("ambiguous", None),
            AmbiguityVerdict::Unknown => ("unknown", None),
        };
        Self {
            verdict,
            text: render(ambiguity.to_phrase()),
            candidates: ambiguity.candidates.iter().map(|digits| names(digits).concat()).collect(),
            always: names(&ambiguity.always),
            sometimes: names(&ambiguity.sometimes),
            fixes: ambiguity.fixes.iter().map(fix).collect(),
            conflict,
            complete: ambiguity.complete,
        }
    }
}
