//! Su-domino-ku. Cells, edges, dominoes and moves go by their names.

use std::collections::BTreeMap;
use std::convert::identity;

use serde::Serialize;

use crate::sudominoku::logic::{Deduction, Evidence, Hint, Move};
use crate::sudominoku::{Puzzle, Unit};
use crate::text::json::names;
use crate::views::{EvidenceJson, HintJson};
use crate::words::{Phrase, Say};

/// A puzzle's own digits and joins, and what the names in its hints stand for.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Givens {
    /// The puzzle, in the line format.
    puzzle: String,
    singles: Vec<String>,
    moves: Vec<String>,
    /// Each with its cells.
    units: BTreeMap<String, Vec<String>>,
}

impl Givens {
    pub fn new(puzzle: &Puzzle) -> Self {
        let digits = puzzle.givens().map(|(digit, cell)| Move::Write(cell, digit));
        let joins = puzzle.placements().iter().map(|placement| Move::Join(placement.edge()));
        Self {
            puzzle: puzzle.to_line(),
            singles: names(puzzle.singles()),
            moves: names(digits.chain(joins)),
            units: Unit::all().map(|unit| (unit.to_string(), names(unit.cells()))).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Review {
    /// The dominoes on the board.
    used: Vec<String>,
    clashes: Vec<Clash>,
    is_solved: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Clash {
    text: Phrase,
    evidence: EvidenceJson,
}

impl Review {
    pub fn new(puzzle: &Puzzle, progress: &[Move]) -> Self {
        let review = puzzle.review(progress);
        let clashes = review.clashes.iter().map(|clash| Clash {
            text: clash.to_phrase(),
            evidence: EvidenceJson::new(&clash.evidence()),
        });
        Self {
            used: names(review.placements.iter().map(|placement| placement.domino())),
            clashes: clashes.collect(),
            is_solved: review.is_solved,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct HintOnBoard {
    #[serde(flatten)]
    hint: HintJson,
    /// The part of the board that `where` names.
    area: EvidenceJson,
    slides: Vec<SlideJson>,
}

impl HintOnBoard {
    pub fn new(puzzle: &Puzzle, progress: &[Move]) -> Self {
        let hint = puzzle.hint(progress);
        let (area, steps) = match &hint {
            Hint::Next(next) => (next.area(), next.steps()),
            _ => (Evidence::default(), &[][..]),
        };
        Self {
            hint: HintJson::new(&hint, &identity),
            area: EvidenceJson::new(&area),
            slides: slides(puzzle, progress, steps),
        }
    }
}

/// One sentence of some reasoning, and what goes with it on the board.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct SlideJson {
    technique: &'static str,
    text: Phrase,
    evidence: EvidenceJson,
    effects: Vec<String>,
    supposed: Vec<String>,
    contradiction: EvidenceJson,
}

fn slides(puzzle: &Puzzle, progress: &[Move], steps: &[Deduction]) -> Vec<SlideJson> {
    let mut made = progress.to_vec();
    let mut slides = Vec::new();
    for step in steps {
        for mut slide in step.slides() {
            made.extend(slide.effects.iter().filter_map(|effect| effect.to_move()));
            // A domino that is used twice is marked in both of its places.
            if let [domino] = slide.contradiction.dominoes[..] {
                let supposed = slide.supposed.iter().filter_map(|effect| effect.to_move());
                let board = puzzle.review(&Vec::from_iter(made.iter().copied().chain(supposed)));
                let places = board.placements.iter().filter(|laid| laid.domino() == domino);
                slide.contradiction.edges.extend(places.map(|laid| laid.edge()));
            }
            slides.push(SlideJson {
                technique: step.technique().id(),
                text: slide.text,
                evidence: EvidenceJson::new(&slide.evidence),
                effects: names(slide.effects),
                supposed: names(slide.supposed),
                contradiction: EvidenceJson::new(&slide.contradiction),
            });
        }
    }
    slides
}

/// The steps from where a player is; or from the start, if nothing follows from those moves.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct ExplanationOnBoard {
    slides: Vec<SlideJson>,
    ending: &'static str,
    /// The moves that are on the board before the first step.
    start: Vec<String>,
    has_mistake: bool,
}

impl ExplanationOnBoard {
    pub fn new(puzzle: &Puzzle, progress: &[Move]) -> Self {
        let hint = puzzle.hint(progress);
        let start = if matches!(hint, Hint::Next(_) | Hint::Reveal(_)) { progress } else { &[] };
        let explanation = puzzle.explain_from(start);
        Self {
            slides: slides(puzzle, start, &explanation.steps),
            ending: explanation.ending.id(),
            start: names(start),
            has_mistake: matches!(hint, Hint::Mistake(_)),
        }
    }
}
