//! The techniques, easiest first. Each file finds every use of one, and says why it is sound.

mod claimed_partners;
mod cut;
mod fish;
mod hidden_single;
mod locked_candidates;
mod lone_neighbour;
mod missing_partners;
mod naked_single;
mod no_partner;
mod only_place;
mod overlap;
mod subsets;
mod used_domino;
pub(super) mod what_if;

use super::Grade;
use super::deduction::{Deduction, Reason};
use super::effect::Effect;
use super::position::Position;

/// An idea that a person can use, ordered from the easiest. It displays as its name in a sentence.
///
/// Later releases may add techniques, and order them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A cell with one free neighbour is joined to it.
    LoneNeighbour,
    /// A digit with one cell left in a unit goes there.
    HiddenSingle,
    /// A cell with one digit left holds it.
    NakedSingle,
    /// Two cells that could only make a used domino are not joined.
    UsedDomino,
    /// A written digit must be joined to a partner that it still lacks.
    MissingPartners,
    /// A domino with one place left lies there.
    OnlyPlace,
    /// A digit confined to where a box meets a line is nowhere else in either.
    LockedCandidates,
    /// A digit whose only partners would repeat a used domino is not in that cell.
    NoPartner,
    /// A domino that would cut off an odd or unevenly coloured region is not there.
    Cut,
    /// Two cells of a unit that share two digits keep them to themselves.
    Pair,
    /// What would spoil every place of a domino is ruled out.
    Overlap,
    /// Partners that some cells of a digit need are not there for its other cells.
    ClaimedPartners,
    /// Three cells of a unit that share three digits keep them to themselves.
    Triple,
    /// A digit confined in two or three rows to as many columns is nowhere else in them; or the reverse.
    Fish,
    /// What leads to a contradiction in a few simple steps is ruled out.
    WhatIf,
}

struct Row {
    technique: Technique,
    id: &'static str,
    grade: Grade,
    /// How much harder it is to spot than the easiest.
    weight: u32,
    find: fn(&Position, &mut Found<'_>),
}

const fn row(
    technique: Technique,
    id: &'static str,
    grade: Grade,
    weight: u32,
    find: fn(&Position, &mut Found<'_>),
) -> Row {
    Row { technique, id, grade, weight, find }
}

/// The rows are in the order of [`Technique`].
#[rustfmt::skip]
static TECHNIQUES: [Row; 15] = [
    row(Technique::LoneNeighbour, "lone-neighbour", Grade::Easy, 1, lone_neighbour::find),
    row(Technique::HiddenSingle, "hidden-single", Grade::Easy, 1, hidden_single::find),
    row(Technique::NakedSingle, "naked-single", Grade::Easy, 2, naked_single::find),
    row(Technique::UsedDomino, "used-domino", Grade::Easy, 2, used_domino::find),
    row(Technique::MissingPartners, "missing-partners", Grade::Easy, 3, missing_partners::find),
    row(Technique::OnlyPlace, "only-place", Grade::Medium, 6, only_place::find),
    row(Technique::LockedCandidates, "locked-candidates", Grade::Medium, 6, locked_candidates::find),
    row(Technique::NoPartner, "no-partner", Grade::Medium, 8, no_partner::find),
    row(Technique::Cut, "cut", Grade::Hard, 10, cut::find),
    row(Technique::Pair, "pair", Grade::Hard, 12, subsets::find::<2>),
    row(Technique::Overlap, "overlap", Grade::Hard, 14, overlap::find),
    row(Technique::ClaimedPartners, "claimed-partners", Grade::Hard, 16, claimed_partners::find),
    row(Technique::Triple, "triple", Grade::Expert, 20, subsets::find::<3>),
    row(Technique::Fish, "fish", Grade::Expert, 24, fish::find),
    row(Technique::WhatIf, "what-if", Grade::Expert, 40, what_if::find),
];

impl Technique {
    /// Every technique, easiest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TECHNIQUES.iter().map(|row| row.technique)
    }

    /// A name for programs, such as `hidden-single`. It never changes.
    pub fn id(self) -> &'static str {
        TECHNIQUES[self as usize].id
    }

    /// The grade of a puzzle that needs this technique and no harder one.
    pub fn grade(self) -> Grade {
        TECHNIQUES[self as usize].grade
    }

    pub(super) fn weight(self) -> u32 {
        TECHNIQUES[self as usize].weight
    }

    /// Every use of this technique that shows something new.
    pub(super) fn find(self, position: &Position) -> Vec<Deduction> {
        let mut deductions = Vec::new();
        self.run(position, &mut Vec::new(), Some(&mut deductions));
        deductions
    }

    /// Adds the effects of [`find`](Self::find) to a list, without the work of giving reasons.
    pub(super) fn find_effects(self, position: &Position, effects: &mut Vec<Effect>) {
        self.run(position, effects, None);
    }

    fn run(
        self,
        position: &Position,
        effects: &mut Vec<Effect>,
        deductions: Option<&mut Vec<Deduction>>,
    ) {
        let mut found = Found { position, technique: self, effects, deductions };
        (TECHNIQUES[self as usize].find)(position, &mut found);
    }
}

/// Every use of the easiest technique that has one, short of the first that `may_try` refuses.
pub fn easiest(position: &Position, may_try: &dyn Fn(Technique) -> bool) -> Option<Vec<Deduction>> {
    let allowed = Technique::all().take_while(|&technique| may_try(technique));
    allowed.map(|technique| technique.find(position)).find(|found| !found.is_empty())
}

/// Where a technique puts what it finds.
pub struct Found<'a> {
    position: &'a Position,
    technique: Technique,
    effects: &'a mut Vec<Effect>,
    /// There is no list where the effects alone are wanted.
    deductions: Option<&'a mut Vec<Deduction>>,
}

impl Found<'_> {
    /// Keeps the effects that are new, if any are.
    fn add(&mut self, effects: impl IntoIterator<Item = Effect>, reason: impl FnOnce() -> Reason) {
        let known = self.effects.len();
        let new = effects.into_iter().filter(|&effect| !self.position.has(effect));
        new.for_each(|effect| self.effects.push(effect));
        if let Some(deductions) = &mut self.deductions
            && self.effects.len() > known
        {
            let effects = self.effects[known..].to_vec();
            deductions.push(Deduction { technique: self.technique, reason: reason(), effects });
        }
    }
}
