//! What to light up on the board.

use super::deduction::{Deduction, Reason};
use super::effect::Effect;
use super::position::Contradiction;
use crate::sudominoku::{Cell, Domino, Edge, Unit};

/// The parts of the board that a deduction, a hint or a clash is about, each list sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// The cells.
    pub cells: Vec<Cell>,
    /// The edges.
    pub edges: Vec<Edge>,
    /// The dominoes, used or not.
    pub dominoes: Vec<Domino>,
    /// The rows, columns and boxes.
    pub units: Vec<Unit>,
}

impl Deduction {
    /// What it rests on. For a what-if, that is everything along the chain.
    pub fn evidence(&self) -> Evidence {
        let mut evidence = Evidence::default();
        evidence.add(&self.reason);
        fn tidy<T: Copy + Ord>(list: &mut Vec<T>) {
            list.sort();
            list.dedup();
        }
        tidy(&mut evidence.cells);
        tidy(&mut evidence.edges);
        tidy(&mut evidence.dominoes);
        tidy(&mut evidence.units);
        evidence
    }
}

impl Evidence {
    fn add(&mut self, reason: &Reason) {
        match *reason {
            Reason::LoneNeighbour { cell, .. } | Reason::NakedSingle { cell, .. } => {
                self.cells.push(cell)
            }
            Reason::HiddenSingle { unit, cell, .. } => {
                self.units.push(unit);
                self.cells.push(cell);
            }
            Reason::UsedDomino { edge, ref dominoes } => {
                self.edges.push(edge);
                self.dominoes.extend(dominoes);
            }
            Reason::MissingPartners { cell, digit, lacks, claim } => {
                self.cells.push(cell);
                self.cells.extend(claim.iter().flat_map(|claim| claim.cells.iter()));
                self.dominoes.extend(lacks.iter().map(|partner| Domino::new(digit, partner)));
            }
            Reason::OnlyPlace(placement) => {
                self.edges.push(placement.edge());
                self.dominoes.push(placement.domino());
            }
            Reason::LockedCandidates { unit, within, .. } => self.units.extend([unit, within]),
            Reason::NoPartner { cell, neighbours, ref dominoes, .. } => {
                self.cells.extend(neighbours.iter().chain([cell]));
                self.dominoes.extend(dominoes);
            }
            Reason::Cut { edge, region } => {
                self.edges.push(edge);
                self.cells.extend(region.iter());
            }
            Reason::NakedSubset { unit, cells, .. } | Reason::HiddenSubset { unit, cells, .. } => {
                self.units.push(unit);
                self.cells.extend(cells.iter());
            }
            Reason::Overlap { domino, ref places } => {
                self.dominoes.push(domino);
                self.edges.extend(places.iter().map(|place| place.edge()));
            }
            Reason::Fish { ref lines, ref crossing, .. } => {
                self.units.extend(lines.iter().chain(crossing))
            }
            Reason::WhatIf { assumption, ref chain, contradiction } => {
                chain.iter().for_each(|step| self.add(&step.reason));
                for end in [Self::of_effect(assumption), Self::of_contradiction(contradiction)] {
                    self.cells.extend(end.cells);
                    self.edges.extend(end.edges);
                    self.dominoes.extend(end.dominoes);
                    self.units.extend(end.units);
                }
            }
        }
    }

    pub(super) fn of_effect(effect: Effect) -> Self {
        let mut evidence = Self::default();
        match effect {
            Effect::Write(cell, _) | Effect::Strike(cell, _) => evidence.cells.push(cell),
            Effect::Join(edge) | Effect::Wall(edge) => evidence.edges.push(edge),
        }
        evidence
    }

    pub(super) fn of_contradiction(contradiction: Contradiction) -> Self {
        let mut evidence = Self::default();
        match contradiction {
            Contradiction::NoDigit(cell) | Contradiction::NoNeighbour(cell) => {
                evidence.cells.push(cell)
            }
            Contradiction::NoRoom(_, unit) => evidence.units.push(unit),
            Contradiction::NoPlace(domino) | Contradiction::UsedTwice(domino) => {
                evidence.dominoes.push(domino)
            }
        }
        evidence
    }
}
