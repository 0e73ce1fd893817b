//! Where the weakest hint points.

use super::deduction::Reason;
use super::effect::Effect;
use super::{Evidence, NextMove};
use crate::sudominoku::{Cell, Domino, Edge, Unit};

pub enum Focus {
    Units(Vec<Unit>),
    Cells(Vec<Cell>),
    /// A cell and its neighbours.
    Around(Cell),
    Domino(Domino),
}

impl NextMove {
    /// The part of the board that the weakest hint names.
    pub fn area(&self) -> Evidence {
        let mut area = Evidence::default();
        match self.focus() {
            Focus::Units(units) => area.units = units,
            Focus::Cells(cells) => area.cells = cells,
            Focus::Around(cell) => area.cells.extend(cell.neighbours().chain([cell])),
            Focus::Domino(domino) => area.dominoes.push(domino),
        }
        area.cells.sort();
        area.units.sort();
        area
    }

    pub(super) fn focus(&self) -> Focus {
        match self.0[0].reason {
            Reason::HiddenSingle { unit, .. }
            | Reason::LockedCandidates { unit, .. }
            | Reason::NakedSubset { unit, .. }
            | Reason::HiddenSubset { unit, .. } => Focus::Units(vec![unit]),
            // To name the cell would give the move away, so this is its box.
            Reason::LoneNeighbour { cell, .. }
            | Reason::NakedSingle { cell, .. }
            | Reason::UsedDomino { edge: Edge([cell, _]), .. }
            | Reason::Cut { edge: Edge([cell, _]), .. } => Focus::Units(vec![cell.units()[2]]),
            Reason::MissingPartners { cell, .. } | Reason::NoPartner { cell, .. } => {
                Focus::Around(cell)
            }
            Reason::OnlyPlace(place) => Focus::Domino(place.domino()),
            Reason::Overlap { domino, .. } => Focus::Domino(domino),
            Reason::Fish { ref lines, .. } => Focus::Units(lines.clone()),
            Reason::WhatIf { assumption, .. } => Focus::Cells(match assumption {
                Effect::Write(cell, _) | Effect::Strike(cell, _) => vec![cell],
                Effect::Join(edge) | Effect::Wall(edge) => edge.cells().to_vec(),
            }),
        }
    }
}
