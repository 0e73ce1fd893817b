//! What there is to say of grades, explanations and hints. The rest of `logic` holds only values.

mod deductions;
mod hints;

pub(super) use self::deductions::conclusion;
use super::review::ClashKind;
use super::{Clash, Deduction, Ending, Grade, Hint, Mistake, Move, NextMove, Technique};
use crate::sudominoku::{Edge, phrases};
use crate::words::{Phrase, Say, all_of, as_written, in_english, phrase};

as_written!(Move);
in_english!(Clash, Deduction, Ending, Hint, Mistake, NextMove, Technique);

impl Say for Grade {
    fn to_phrase(&self) -> Phrase {
        phrase!("grade", grade = self.to_string())
    }
}

impl Say for Technique {
    fn to_phrase(&self) -> Phrase {
        phrase!("technique", technique = self.id())
    }
}

impl Say for Ending {
    fn to_phrase(&self) -> Phrase {
        phrase!("ending", ending = self.id())
    }
}

impl Say for Clash {
    fn to_phrase(&self) -> Phrase {
        match &self.0 {
            ClashKind::RepeatedDigit(unit, digit, cells) => {
                phrase!("clash-digit", unit, digit, cells = phrases::cells(cells.iter().copied()))
            }
            ClashKind::RepeatedDomino(domino, edges) => {
                phrase!("clash-domino", domino, edges = all_of(edges))
            }
            ClashKind::GivenDigit(cell, digit) => phrase!("clash-given-digit", cell, digit),
            ClashKind::SeveralDigits(cell) => phrase!("clash-several-digits", cell),
            ClashKind::SeveralJoins(cell, edges) => {
                phrase!("clash-several-joins", cell, edges = all_of(edges))
            }
            ClashKind::JoinedSingle(cell) => phrase!("clash-joined-single", cell),
            ClashKind::JoinedWall(Edge([first, second])) => {
                phrase!("clash-joined-wall", first, second)
            }
            ClashKind::Stranded(cell) => phrase!("clash-stranded", cell),
        }
    }
}
