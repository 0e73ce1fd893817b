//! What is wrong with some pieces, where that shows with no search.

use super::cover::{self, Region};
use super::{Draft, Half};
use crate::sudominoku::{Cell, Digit, Domino, PuzzleError, Unit};
use crate::words::{Phrase, Say, all_of, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EvidentFault {
    kind: Kind,
    /// The cells at fault, in the order in which the sentence names them.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Malformed(PuzzleError),
    TooManySingles,
    TooManyDominoes,
    SingleTwice(Digit),
    Clash(Unit, Digit),
    /// The cells are singles of one colour, of which there may be only this many.
    Colour(usize),
    /// The cells cannot all find a partner among these neighbours, though so many may be singles.
    Uncoverable {
        neighbours: Vec<Cell>,
        singles: usize,
    },
}

impl EvidentFault {
    fn new(kind: Kind, halves: impl IntoIterator<Item = Half>) -> Self {
        Self { kind, cells: halves.into_iter().map(|half| half.1).collect() }
    }

    /// The cells that lack partners, if the fault is a region that cannot be covered.
    pub fn crowded_cells(&self) -> Option<&[Cell]> {
        matches!(self.kind, Kind::Uncoverable { .. }).then_some(&self.cells)
    }

    /// The singles that keep those which a draft leaves open out of a region that cannot be covered,
    /// by being of its colour.
    pub fn rival_singles(&self, draft: &Draft) -> Vec<Cell> {
        let Some(crowded) = self.crowded_cells() else { return Vec::new() };
        let is_dark = crowded[0].is_dark();
        let singles = draft.singles.iter().map(|half| half.1);
        let alike: Vec<_> = singles.filter(|cell| cell.is_dark() == is_dark).collect();
        let most = cover::singles_of_colour(is_dark);
        let are_some_kept_out = 9 - draft.singles.len() > most - alike.len();
        if are_some_kept_out { alike } else { Vec::new() }
    }

    /// The cells that the sentence names, with the rest of a region that cannot be covered.
    pub fn all_cells(&self) -> Vec<Cell> {
        let mut cells = self.cells.clone();
        if let Kind::Uncoverable { neighbours, .. } = &self.kind {
            cells.extend(neighbours);
        }
        cells.sort();
        cells
    }
}

impl Draft {
    /// The simplest reason why no puzzle has all of this, if one needs no search.
    pub(crate) fn evident_fault(&self) -> Option<EvidentFault> {
        (self.too_many_pieces())
            .or_else(|| self.overlap())
            .or_else(|| self.double())
            .or_else(|| self.single_twice())
            .or_else(|| self.clash())
            .or_else(|| self.domino_twice())
            .or_else(|| self.singles_of_one_colour())
            .or_else(|| self.uncoverable())
    }

    fn too_many_pieces(&self) -> Option<EvidentFault> {
        if self.singles.len() > 9 {
            return Some(EvidentFault::new(Kind::TooManySingles, self.singles.iter().copied()));
        }
        let halves = self.dominoes.as_flattened().iter().copied();
        (self.dominoes.len() > Domino::COUNT)
            .then(|| EvidentFault::new(Kind::TooManyDominoes, halves))
    }

    fn overlap(&self) -> Option<EvidentFault> {
        let mut is_taken = [false; 81];
        let half =
            self.halves().find(|half| std::mem::replace(&mut is_taken[half.1.index()], true))?;
        Some(EvidentFault::new(Kind::Malformed(PuzzleError::RepeatedCell(half.1)), [half]))
    }

    fn double(&self) -> Option<EvidentFault> {
        let halves = self.dominoes.iter().find(|[a, b]| a.0.is_some() && a.0 == b.0)?;
        Some(EvidentFault::new(Kind::Malformed(PuzzleError::Double(halves[0].0?)), *halves))
    }

    fn single_twice(&self) -> Option<EvidentFault> {
        pairs(&self.singles).find_map(|[a, b]| {
            let digit = a.0.filter(|_| a.0 == b.0)?;
            Some(EvidentFault::new(Kind::SingleTwice(digit), [a, b]))
        })
    }

    fn clash(&self) -> Option<EvidentFault> {
        let mut givens: Vec<_> = self.halves().filter(|half| half.0.is_some()).collect();
        givens.sort();
        let [a, b] = givens
            .chunk_by(|a, b| a.0 == b.0)
            .flat_map(pairs)
            .find(|[a, b]| a.1.shared_unit(b.1).is_some())?;
        Some(EvidentFault::new(Kind::Clash(a.1.shared_unit(b.1)?, a.0?), [a, b]))
    }

    fn domino_twice(&self) -> Option<EvidentFault> {
        let mut laid = [None; Domino::COUNT];
        self.dominoes.iter().find_map(|&halves| {
            let domino = Domino::new(halves[0].0?, halves[1].0?);
            let earlier = laid[domino.index()].replace(halves)?;
            let kind = Kind::Malformed(PuzzleError::RepeatedDomino(domino));
            Some(EvidentFault::new(kind, earlier.into_iter().chain(halves)))
        })
    }

    fn singles_of_one_colour(&self) -> Option<EvidentFault> {
        [true, false].into_iter().find_map(|is_dark| {
            let singles = self.singles.iter().copied().filter(|half| half.1.is_dark() == is_dark);
            let most = cover::singles_of_colour(is_dark);
            (singles.clone().count() > most).then(|| EvidentFault::new(Kind::Colour(most), singles))
        })
    }

    fn uncoverable(&self) -> Option<EvidentFault> {
        let Region { cells, neighbours, singles } = cover::uncoverable_region(self)?;
        Some(EvidentFault { kind: Kind::Uncoverable { neighbours, singles }, cells })
    }
}

fn pairs(halves: &[Half]) -> impl Iterator<Item = [Half; 2]> {
    let with_later =
        move |first: usize| halves[first + 1..].iter().map(move |&b| [halves[first], b]);
    (0..halves.len()).flat_map(with_later)
}

impl Say for EvidentFault {
    fn to_phrase(&self) -> Phrase {
        let cells = all_of(&self.cells);
        let count = self.cells.len();
        match &self.kind {
            Kind::Malformed(error) => error.to_phrase(),
            Kind::TooManySingles => phrase!("draft-singles", count),
            Kind::TooManyDominoes => phrase!("draft-dominoes", count = count / 2),
            Kind::SingleTwice(digit) => phrase!("draft-single-twice", digit, cells),
            Kind::Clash(unit, digit) => {
                phrase!("unit-has-two", unit, digit, first = self.cells[0], second = self.cells[1])
            }
            Kind::Colour(most) => phrase!("uncoverable-colour", cells, most),
            Kind::Uncoverable { neighbours, singles } => {
                let shortage = match (count, neighbours.len()) {
                    (1, _) => phrase!("region-stranded", cell = cells),
                    (_, 0) => phrase!("region-all-stranded", cells),
                    (_, count) => {
                        phrase!("region-crowded", cells, count, neighbours = all_of(neighbours))
                    }
                };
                match singles {
                    0 => phrase!("uncoverable", shortage),
                    _ => phrase!("uncoverable-with-singles", shortage, singles),
                }
            }
        }
    }
}
