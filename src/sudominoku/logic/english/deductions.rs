//! A deduction as a sentence: why, and so what.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::{list, sentence};
use crate::sudominoku::logic::deduction::{Claim, Deduction, Reason};
use crate::sudominoku::logic::effect::Effect;
use crate::sudominoku::logic::position::Contradiction;
use crate::sudominoku::logic::sets::{Cells, Digits};
use crate::sudominoku::{Cell, Digit, Domino, Edge};

impl Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let so = conclusion(&self.effects);
        let why = match self.reason {
            Reason::LoneNeighbour { cell, neighbour } => {
                return write!(
                    f,
                    "{cell} has one free neighbour, {neighbour}, so they are joined."
                );
            }
            Reason::HiddenSingle { digit, unit, .. } => {
                format!("in {unit}, only one cell can hold {digit}")
            }
            Reason::NakedSingle { cell, .. } => {
                format!("only one digit is left for {cell}")
            }
            Reason::UsedDomino { edge: Edge([a, b]), ref dominoes } => {
                return write!(
                    f,
                    "{a} and {b} could only make {}, so they are not joined.",
                    used(dominoes)
                );
            }
            Reason::MissingPartners { cell, digit, lacks, claim } => {
                partners(cell, digit, lacks, claim)
            }
            Reason::OnlyPlace(place) => format!("the {} domino has one place left", place.domino()),
            Reason::LockedCandidates { digit, unit, within } => {
                format!("the {digit} of {unit} must be in {within}")
            }
            Reason::NoPartner { cell, digit, neighbours, ref dominoes } => {
                format!(
                    "{digit} in {cell}, joined to {}, could only make {}",
                    list(neighbours.iter(), "or"),
                    used(dominoes)
                )
            }
            Reason::Cut { edge, region } => {
                format!("a domino on {edge} would cut off {}", uneven(region))
            }
            Reason::NakedSubset { unit, cells, digits } => {
                format!(
                    "{} must hold the {} of {unit}, as they can hold nothing else",
                    list(cells.iter(), "and"),
                    list(digits.iter(), "and")
                )
            }
            Reason::HiddenSubset { unit, cells, digits } => {
                format!(
                    "in {unit}, {} fit only {}",
                    list(digits.iter(), "and"),
                    list(cells.iter(), "and")
                )
            }
            Reason::Overlap { domino, ref places } => {
                let places = places.iter().map(|place| {
                    place.halves().map(|(digit, cell)| format!("{cell}={digit}")).join("-")
                });
                return write!(
                    f,
                    "The {domino} domino can only be {}. Whichever it is, {so}.",
                    list(places, "or")
                );
            }
            Reason::Fish { digit, ref lines, ref crossing } => {
                format!("in {}, {digit} fits only {}", list(lines, "and"), list(crossing, "and"))
            }
            Reason::WhatIf { assumption, ref chain, contradiction } => {
                write!(f, "Suppose that {}. ", conclusion(&[assumption]))?;
                chain.iter().try_for_each(|step| write!(f, "{step} "))?;
                return write!(f, "But then {contradiction}. So {so}.");
            }
        };
        f.write_str(&sentence(&format!("{why}, so {so}")))
    }
}

fn used(dominoes: &[Domino]) -> String {
    match dominoes {
        [] => "a double".to_owned(),
        [one] => format!("the {one} domino, which is already used"),
        _ => format!("the {} dominoes, which are already used", list(dominoes, "or")),
    }
}

fn partners(cell: Cell, digit: Digit, lacks: Digits, claim: Option<Claim>) -> String {
    let Some(Claim { cells, partners }) = claim else {
        return format!(
            "the {digit} in {cell} must be joined to {}, as {digit} has all its other dominoes",
            any_of(lacks)
        );
    };
    let (claiming, claimed) =
        (list(cells.iter(), "and"), list(partners.iter().map(Digits::of).map(any_of), "and"));
    let digits = if cells.len() == 1 { digit.to_string() } else { format!("{digit}s") };
    let left = any_of(lacks - partners);
    format!(
        "the {digits} in {claiming} can only be joined to {claimed}, which leaves {left} for the {digit} in {cell}"
    )
}

/// `a 2, 5 or 9`.
fn any_of(digits: Digits) -> String {
    match list(digits.iter(), "or") {
        none if none.is_empty() => "nothing".to_owned(),
        some => format!("{} {some}", if some.starts_with('8') { "an" } else { "a" }),
    }
}

fn uneven(region: Cells) -> String {
    /// Longer lists are harder to read than to find on the board.
    const LONGEST_LIST: usize = 7;
    let (size, dark) = (region.len(), (region & Cells::DARK).len());
    let cells = match size {
        ..=LONGEST_LIST => list(region.iter(), "and"),
        _ => format!("the region around {}", list(region.iter().take(1), "")),
    };
    match size {
        1 => cells,
        _ if size % 2 == 1 => format!("{cells}, an odd number of cells ({size})"),
        _ => format!(
            "{cells}, with {dark} dark and {} light cells on a chessboard, where each domino covers one of each",
            size - dark
        ),
    }
}

/// The effects as one clause.
pub fn conclusion(effects: &[Effect]) -> String {
    let mut struck = BTreeMap::<Cell, Vec<Digit>>::new();
    let (mut clauses, mut walls) = (Vec::new(), Vec::new());
    for &effect in effects {
        match effect {
            Effect::Write(cell, digit) => clauses.push(format!("{cell} is {digit}")),
            Effect::Strike(cell, digit) => struck.entry(cell).or_default().push(digit),
            Effect::Join(Edge([a, b])) => clauses.push(format!("{a} is joined to {b}")),
            Effect::Wall(edge) => walls.push(edge),
        }
    }
    // Cells that lose the same digits share a clause.
    let mut cells_by_digits = BTreeMap::<Vec<Digit>, Vec<Cell>>::new();
    for (cell, digits) in struck {
        cells_by_digits.entry(digits).or_default().push(cell);
    }
    for (digits, cells) in cells_by_digits {
        clauses.push(format!("{} cannot be {}", list(cells, "and"), list(digits, "or")));
    }
    match walls[..] {
        [] => {}
        [Edge([a, b])] => clauses.push(format!("{a} is not joined to {b}")),
        _ => clauses.push(format!("no domino lies on {}", list(walls, "or"))),
    }
    // The clauses of a strike can have lists of their own.
    match &clauses[..] {
        [first, second] if effects.len() > 2 => format!("{first}, and {second}"),
        _ => list(clauses, "and"),
    }
}

impl Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDigit(cell) => write!(f, "{cell} has no digit left"),
            Self::NoRoom(digit, unit) => write!(f, "{unit} has no room for {digit}"),
            Self::NoNeighbour(cell) => write!(f, "{cell} has no neighbour to be joined to"),
            Self::NoPlace(domino) => write!(f, "the {domino} domino has no place"),
            Self::UsedTwice(domino) => write!(f, "the {domino} domino is used twice"),
        }
    }
}
