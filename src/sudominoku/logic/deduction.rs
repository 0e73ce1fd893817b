//! A deduction as a value: what follows, and from what.

use super::Technique;
use super::effect::Effect;
use super::position::Contradiction;
use super::sets::{Cells, Digits};
use crate::sudominoku::{Cell, Digit, Domino, Edge, Placement, Unit};

/// One step of reasoning. It displays as a plain sentence that names its cells and says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(super) technique: Technique,
    pub(super) reason: Reason,
    pub(super) effects: Vec<Effect>,
}

impl Deduction {
    /// The idea that it uses.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// What it shows. There is at least one thing, and each holds in every solution.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// Whether it writes a digit or joins two cells, and so does more than rule things out.
    pub(super) fn makes_a_move(&self) -> bool {
        self.effects.iter().any(|effect| effect.to_move().is_some())
    }
}

/// The facts that a deduction rests on. Each technique's file has the argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    LoneNeighbour {
        cell: Cell,
        neighbour: Cell,
    },
    HiddenSingle {
        digit: Digit,
        unit: Unit,
        cell: Cell,
    },
    NakedSingle {
        cell: Cell,
        digit: Digit,
    },
    UsedDomino {
        edge: Edge,
        dominoes: Vec<Domino>,
    },
    MissingPartners {
        cell: Cell,
        digit: Digit,
        lacks: Digits,
        claim: Option<Claim>,
    },
    OnlyPlace(Placement),
    LockedCandidates {
        digit: Digit,
        unit: Unit,
        within: Unit,
    },
    NoPartner {
        cell: Cell,
        digit: Digit,
        neighbours: Cells,
        dominoes: Vec<Domino>,
    },
    Cut {
        edge: Edge,
        region: Cells,
    },
    NakedSubset {
        unit: Unit,
        cells: Cells,
        digits: Digits,
    },
    HiddenSubset {
        unit: Unit,
        cells: Cells,
        digits: Digits,
    },
    Overlap {
        domino: Domino,
        places: Vec<Placement>,
    },
    Fish {
        digit: Digit,
        lines: Vec<Unit>,
        crossing: Vec<Unit>,
    },
    /// The chain is left empty until it is shown, since grading needs only the conclusion.
    WhatIf {
        assumption: Effect,
        chain: Vec<Deduction>,
        contradiction: Contradiction,
    },
}

/// Cells with one digit that, between them, need all of some partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cells: Cells,
    pub partners: Digits,
}
