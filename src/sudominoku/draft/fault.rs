//! Why a draft cannot be completed, where, and what to change.

use std::task::Poll;

use super::{Draft, Half, cover};
use crate::sudominoku::{Cell, Edge, NoSolution, Solution};
use crate::words::{Phrase, Say, all_of, in_english, phrase};

/// The nodes for seeing whether a draft has a solution: some hundredths of a second.
const NODES_TO_CHECK: u64 = 100_000;
/// The nodes for seeing whether one change gives it a solution.
const NODES_A_CHANGE: u64 = 10_000;

/// Why a draft has no solution. It displays as the reason, and the change that would help.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DraftFault {
    reason: NoSolution,
    rival_singles: Vec<Cell>,
    cells: Vec<Cell>,
    change: Option<DraftChange>,
}

/// A change to a draft. It displays as advice: "take away the domino A1-A2".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DraftChange {
    /// Leave the digit of this cell open.
    OpenDigit(Cell),
    /// Leave both digits of the domino on this edge open.
    OpenDomino(Edge),
    /// Move the single from the first cell to the second. Taking it away helps as well.
    MoveSingle(Cell, Cell),
    /// Take away the single on this cell, so that its place is open.
    RemoveSingle(Cell),
    /// Take away the domino on this edge.
    RemoveDomino(Edge),
}

in_english!(DraftFault, DraftChange);

impl DraftFault {
    /// The cells at fault, in reading order: those of a region that cannot be covered, or of pieces
    /// that cannot stand together.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// A change that gives the draft a solution, if one was found; or else one that mends or
    /// lessens this fault, in a draft that needs more than one change.
    pub fn change(&self) -> Option<DraftChange> {
        self.change
    }

    /// The draft must have no solution.
    pub(crate) fn of(draft: &Draft) -> Self {
        let evident = draft.evident_fault();
        let conflict = draft.conflict();
        let mut cells = match &evident {
            Some(evident) => evident.all_cells(),
            None => conflict.halves().map(|half| half.1).collect(),
        };
        cells.sort();
        let changes = changes_to(&conflict, &cells);
        let mending = |draft: &Draft| changes.iter().find_map(|&change| tried(draft, change));
        let alters_evident =
            |&change: &DraftChange| conflict.clone().with_change(change).evident_fault() != evident;
        let change = mending(draft)
            .map(|(change, solution)| with_destination(change, draft, &solution))
            .or_else(|| mending(&conflict).map(|(change, _)| change))
            .or_else(|| changes.iter().copied().find(alters_evident))
            .or_else(|| changes.first().copied());
        let rival_singles = evident.iter().flat_map(|fault| fault.rival_singles(draft)).collect();
        Self { reason: NoSolution { evident }, rival_singles, cells, change }
    }

    /// `conflict` is the reason where there is no evident one.
    fn in_words(&self, conflict: Phrase) -> Phrase {
        let mut reason = self.reason.evident.as_ref().map_or(conflict, Say::to_phrase);
        if let Some(single) = self.rival_singles.first() {
            let most = cover::singles_of_colour(single.is_dark());
            let remark = phrase!("region-colour", most, cells = all_of(&self.rival_singles));
            reason = phrase!("fault-and-remark", reason, remark);
        }
        match self.change {
            Some(change) => phrase!("fault-and-change", reason, change),
            None => reason,
        }
    }
}

#[cfg(feature = "_page")]
impl DraftFault {
    /// The cells at fault, and those of every other piece that its sentence names.
    pub(crate) fn named_cells(&self) -> Vec<Cell> {
        let mut cells = [&self.cells[..], &self.rival_singles].concat();
        match self.change {
            Some(DraftChange::OpenDigit(cell))
            | Some(DraftChange::MoveSingle(cell, _))
            | Some(DraftChange::RemoveSingle(cell)) => cells.push(cell),
            Some(DraftChange::OpenDomino(edge) | DraftChange::RemoveDomino(edge)) => {
                cells.extend(edge.cells())
            }
            None => {}
        }
        cells.sort();
        cells.dedup();
        cells
    }

    /// Its sentence for a board that marks those cells, where a long list is of no use.
    pub(crate) fn beside_marks(&self) -> Phrase {
        const LONGEST_LIST: usize = 8;
        match self.cells.len() {
            ..=LONGEST_LIST => self.to_phrase(),
            _ => self.in_words(phrase!("design-conflict")),
        }
    }
}

impl Draft {
    /// Why it has no solution, if a short search shows that it has none. It takes under a second.
    pub fn fault(&self) -> Option<DraftFault> {
        (self.solution_within(NODES_TO_CHECK) == Poll::Ready(None)).then(|| DraftFault::of(self))
    }

    /// Makes a change. One that names no piece of the draft does nothing.
    #[must_use]
    pub fn with_change(mut self, change: DraftChange) -> Self {
        match change {
            DraftChange::OpenDigit(cell) => return self.with_digit(cell, None),
            DraftChange::OpenDomino(Edge([first, second])) => {
                return self.with_digit(first, None).with_digit(second, None);
            }
            DraftChange::MoveSingle(from, to) => {
                self.singles.iter_mut().filter(|half| half.1 == from).for_each(|half| half.1 = to);
            }
            DraftChange::RemoveSingle(cell) => self.singles.retain(|half| half.1 != cell),
            DraftChange::RemoveDomino(edge) => {
                self.dominoes.retain(|halves| edge_of(halves) != Some(edge))
            }
        }
        self
    }
}

fn edge_of(halves: &[Half; 2]) -> Option<Edge> {
    Edge::new(halves[0].1, halves[1].1)
}

/// The changes to the pieces of a conflict, the smallest first, and those nearest these cells first.
fn changes_to(conflict: &Draft, cells: &[Cell]) -> Vec<DraftChange> {
    let is_near = |half: &Half| cells.iter().any(|&cell| cell == half.1 || cell.touches(half.1));
    let digits = conflict.halves().filter(|half| half.0.is_some() && cells.contains(&half.1));
    let mut singles: Vec<_> = conflict.singles.iter().collect();
    singles.sort_by_key(|half| !is_near(half));
    let dominoes = conflict.dominoes.iter().filter(|halves| halves.iter().any(is_near));
    (digits.map(|half| DraftChange::OpenDigit(half.1)))
        .chain(dominoes.clone().filter_map(edge_of).map(DraftChange::OpenDomino))
        .chain(singles.into_iter().map(|half| DraftChange::RemoveSingle(half.1)))
        .chain(dominoes.filter_map(edge_of).map(DraftChange::RemoveDomino))
        .collect()
}

/// The change with a solution that it allows, if one is soon found.
fn tried(draft: &Draft, change: DraftChange) -> Option<(DraftChange, Solution)> {
    match draft.clone().with_change(change).solution_within(NODES_A_CHANGE) {
        Poll::Ready(solution) => Some((change, solution?)),
        Poll::Pending => None,
    }
}

/// Where a single is taken away, the solution shows a cell that it can move to.
fn with_destination(change: DraftChange, draft: &Draft, solution: &Solution) -> DraftChange {
    let DraftChange::RemoveSingle(from) = change else { return change };
    let digit = draft.singles.iter().find(|half| half.1 == from).and_then(|half| half.0);
    let fits = |&cell: &Cell| {
        draft.singles.iter().all(|half| half.1 != cell)
            && digit.is_none_or(|digit| solution.grid()[cell] == digit)
    };
    solution.singles().into_iter().find(fits).map_or(change, |to| DraftChange::MoveSingle(from, to))
}

impl Say for DraftFault {
    fn to_phrase(&self) -> Phrase {
        self.in_words(phrase!("draft-conflict", cells = all_of(&self.cells)))
    }
}

impl Say for DraftChange {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::OpenDigit(cell) => phrase!("change-open-digit", cell),
            Self::OpenDomino(edge) => phrase!("change-open-domino", edge),
            Self::MoveSingle(from, to) => phrase!("change-move-single", from, to),
            Self::RemoveSingle(cell) => phrase!("change-remove-single", cell),
            Self::RemoveDomino(edge) => phrase!("change-remove-domino", edge),
        }
    }
}
