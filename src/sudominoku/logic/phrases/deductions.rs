//! A deduction: why, and so what.

use std::collections::BTreeMap;

use crate::sudominoku::logic::deduction::{Claim, Deduction, Reason};
use crate::sudominoku::logic::effect::Effect;
use crate::sudominoku::logic::position::Contradiction;
use crate::sudominoku::logic::sets::{Cells, Digits};
use crate::sudominoku::{Cell, Digit, Domino, Edge, phrases};
use crate::words::{Phrase, Say, all_of, any_of, commas, phrase, sentences};

impl Say for Deduction {
    fn to_phrase(&self) -> Phrase {
        let so = conclusion(&self.effects);
        match self.reason {
            Reason::LoneNeighbour { cell, neighbour } => {
                phrase!("step-lone-neighbour", cell, neighbour)
            }
            Reason::HiddenSingle { digit, unit, .. } => {
                phrase!("step-hidden-single", unit, digit, so)
            }
            Reason::NakedSingle { cell, .. } => phrase!("step-naked-single", cell, so),
            Reason::UsedDomino { edge: Edge([first, second]), ref dominoes } => {
                phrase!("step-used-domino", first, second, used = used(dominoes))
            }
            Reason::MissingPartners { cell, digit, lacks, claim: None } => {
                phrase!("step-missing-partners", digit, cell, partners = one_of(lacks), so)
            }
            Reason::MissingPartners {
                cell,
                digit,
                lacks,
                claim: Some(Claim { cells, partners }),
            } => {
                let claiming = all_of(cells.iter());
                let left = one_of(lacks - partners);
                let claimed = all_of(partners.iter().map(a_digit));
                match cells.len() {
                    1 => phrase!("step-claimed-partner", digit, claiming, claimed, left, cell, so),
                    _ => phrase!("step-claimed-partners", digit, claiming, claimed, left, cell, so),
                }
            }
            Reason::OnlyPlace(place) => phrase!("step-only-place", domino = place.domino(), so),
            Reason::LockedCandidates { digit, unit, within } => {
                phrase!("step-locked-candidates", digit, unit, within, so)
            }
            Reason::NoPartner { cell, digit, neighbours, ref dominoes } => {
                let neighbours = any_of(neighbours.iter());
                let used = used(dominoes);
                phrase!("step-no-partner", digit, cell, neighbours, used, so)
            }
            Reason::Cut { edge, region } => cut(edge, region, so),
            Reason::NakedSubset { unit, cells, digits } => {
                let cells = phrases::cells(cells.iter());
                let digits = all_of(digits.iter());
                phrase!("step-naked-subset", cells, digits, unit, so)
            }
            Reason::HiddenSubset { unit, cells, digits } => {
                let cells = phrases::cells(cells.iter());
                let digits = all_of(digits.iter());
                phrase!("step-hidden-subset", cells, digits, unit, so)
            }
            Reason::Overlap { domino, ref places } => {
                let places = places.iter().map(|place| {
                    place.halves().map(|(digit, cell)| format!("{cell}={digit}")).join("-")
                });
                phrase!("step-overlap", domino, places = any_of(places), so)
            }
            Reason::Fish { digit, ref lines, ref crossing } => {
                let lines = phrases::units(lines);
                let crossing = phrases::units(crossing);
                phrase!("step-fish", lines, digit, crossing, so)
            }
            Reason::WhatIf { assumption, ref chain, contradiction } => {
                let suppose = phrase!("step-suppose", assumption = conclusion(&[assumption]));
                let steps = [suppose].into_iter().chain(chain.iter().map(Self::to_phrase));
                sentences(steps.chain([phrase!("step-refute", contradiction, so)]))
            }
        }
    }
}

fn used(dominoes: &[Domino]) -> Phrase {
    match dominoes {
        [] => phrase!("used-double"),
        [domino] => phrase!("used-domino", domino),
        _ => phrase!("used-dominoes", dominoes = any_of(dominoes)),
    }
}

fn a_digit(digit: Digit) -> Phrase {
    phrase!("a-digit", digit)
}

/// `a 2, 5 or 9`.
fn one_of(partners: Digits) -> Phrase {
    let mut digits = partners.iter();
    let Some(first) = digits.next() else { return phrase!("no-partners") };
    let digits = [a_digit(first)].into_iter().chain(digits.map(|digit| digit.to_phrase()));
    phrase!("partners", digits = any_of(digits))
}

fn cut(edge: Edge, cells: Cells, so: Phrase) -> Phrase {
    /// Longer lists are harder to read than to find on the board.
    const LONGEST_LIST: usize = 7;
    let count = cells.len();
    let dark = (cells & Cells::DARK).len();
    let cell = all_of(cells.iter().take(1));
    let region = match count {
        1 => return phrase!("step-cut-one", edge, cell, so),
        ..=LONGEST_LIST => phrases::cells(cells.iter()),
        _ => phrase!("region-around", cell),
    };
    match count % 2 {
        1 => phrase!("step-cut-odd", edge, region, count, so),
        _ => phrase!("step-cut-colours", edge, region, dark, light = count - dark, so),
    }
}

/// The effects as one clause.
pub fn conclusion(effects: &[Effect]) -> Phrase {
    let mut struck = BTreeMap::<Cell, Vec<Digit>>::new();
    let mut clauses = Vec::new();
    let mut walls = Vec::new();
    for &effect in effects {
        match effect {
            Effect::Write(cell, digit) => clauses.push(phrase!("so-digit", cell, digit)),
            Effect::Strike(cell, digit) => struck.entry(cell).or_default().push(digit),
            Effect::Join(Edge([first, second])) => {
                clauses.push(phrase!("so-joined", first, second))
            }
            Effect::Wall(edge) => walls.push(edge),
        }
    }
    // Cells that lose the same digits share a clause.
    let mut cells_by_digits = BTreeMap::<Vec<Digit>, Vec<Cell>>::new();
    for (cell, digits) in struck {
        cells_by_digits.entry(digits).or_default().push(cell);
    }
    for (digits, cells) in cells_by_digits {
        clauses.push(phrase!(
            "so-not-digits",
            cells = phrases::cells(cells),
            digits = any_of(digits)
        ));
    }
    match walls[..] {
        [] => {}
        [Edge([first, second])] => clauses.push(phrase!("so-not-joined", first, second)),
        _ => clauses.push(phrase!("so-no-dominoes", edges = any_of(walls))),
    }
    let second = clauses.pop().unwrap_or_default();
    match clauses.len() {
        0 => second,
        1 if effects.len() > 2 => phrase!("so-both", first = clauses[0], second),
        _ => phrase!("so-last", first = commas(clauses), second),
    }
}

impl Say for Contradiction {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoDigit(cell) => phrase!("then-no-digit", cell),
            Self::NoRoom(digit, unit) => phrase!("then-no-room", unit, digit),
            Self::NoNeighbour(cell) => phrase!("then-no-neighbour", cell),
            Self::NoPlace(domino) => phrase!("then-no-place", domino),
            Self::UsedTwice(domino) => phrase!("then-used-twice", domino),
        }
    }
}
