//! A player's board, held against the rules with no look at the solution.

use std::collections::{BTreeMap, BTreeSet};

use super::{Evidence, Move};
use crate::sudominoku::{Cell, Digit, Domino, Edge, Placement, Puzzle, Unit};

/// What anyone can see on a board, without solving it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The dominoes that lie on it with both digits written, the puzzle's own among them.
    pub placements: Vec<Placement>,
    /// Every rule that it breaks, the plainest first.
    pub clashes: Vec<Clash>,
    /// Whether it is a whole solution.
    pub is_solved: bool,
}

/// A rule that a board breaks. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash(pub(super) ClashKind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClashKind {
    RepeatedDigit(Unit, Digit, Vec<Cell>),
    RepeatedDomino(Domino, Vec<Edge>),
    GivenDigit(Cell, Digit),
    SeveralDigits(Cell),
    SeveralJoins(Cell, Vec<Edge>),
    JoinedSingle(Cell),
    JoinedWall(Edge),
    Stranded(Cell),
}

impl Clash {
    /// Where it is. A repeated digit has its cells and unit; a repeated domino has itself and its edges.
    pub fn evidence(&self) -> Evidence {
        let mut evidence = Evidence::default();
        match self.0.clone() {
            ClashKind::RepeatedDigit(unit, _, cells) => {
                (evidence.units, evidence.cells) = (vec![unit], cells)
            }
            ClashKind::RepeatedDomino(domino, edges) => {
                (evidence.dominoes, evidence.edges) = (vec![domino], edges)
            }
            ClashKind::SeveralJoins(_, edges) => evidence.edges = edges,
            ClashKind::JoinedWall(edge) => evidence.edges.push(edge),
            ClashKind::GivenDigit(cell, _)
            | ClashKind::SeveralDigits(cell)
            | ClashKind::JoinedSingle(cell)
            | ClashKind::Stranded(cell) => evidence.cells.push(cell),
        }
        evidence
    }
}

impl Puzzle {
    /// Holds the givens and `progress` against the rules, in some microseconds. A move that breaks no
    /// rule may still lead to no solution: [`hint`](Self::hint) finds those.
    pub fn review(&self, progress: &[Move]) -> Review {
        let paper = Paper::new(self, progress);
        let placements: Vec<_> =
            paper.joins.iter().filter_map(|&edge| paper.placement(edge)).collect();
        let clashes: Vec<_> = (Cell::all().filter_map(|cell| paper.clash_in(cell)))
            .chain(paper.repeated_digits())
            .chain(repeated_dominoes(&placements))
            .chain(paper.joins.intersection(&paper.walls).copied().map(ClashKind::JoinedWall))
            .chain(Cell::all().filter(|&cell| paper.is_stranded(cell)).map(ClashKind::Stranded))
            .map(Clash)
            .collect();
        let is_solved = clashes.is_empty() && placements.len() == Domino::COUNT;
        Review { placements, clashes, is_solved }
    }
}

/// Unlike a `Position`, it keeps moves that contradict each other.
struct Paper {
    singles: [Cell; 9],
    givens: Vec<(Digit, Cell)>,
    digits: BTreeSet<(Cell, Digit)>,
    joins: BTreeSet<Edge>,
    walls: BTreeSet<Edge>,
}

impl Paper {
    fn new(puzzle: &Puzzle, progress: &[Move]) -> Self {
        let mut paper = Self {
            singles: puzzle.singles(),
            givens: puzzle.givens().collect(),
            digits: puzzle.givens().map(|(digit, cell)| (cell, digit)).collect(),
            joins: puzzle.placements().iter().map(|placement| placement.edge()).collect(),
            walls: BTreeSet::new(),
        };
        for &made in progress {
            match made {
                Move::Write(cell, digit) => paper.digits.insert((cell, digit)),
                Move::Join(edge) => paper.joins.insert(edge),
                Move::Wall(edge) => paper.walls.insert(edge),
            };
        }
        paper
    }

    fn digits_in(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.digits.contains(&(cell, digit)))
    }

    fn joins_at(&self, cell: Cell) -> Vec<Edge> {
        self.joins.iter().copied().filter(|edge| edge.cells().contains(&cell)).collect()
    }

    /// A double is none: its digits clash in their row or column.
    fn placement(&self, edge: Edge) -> Option<Placement> {
        let [a, b] = edge.cells().map(|cell| Some((self.digits_in(cell).next()?, cell)));
        Placement::new(a?, b?).ok()
    }

    fn repeated_digits(&self) -> impl Iterator<Item = ClashKind> {
        let held = self
            .digits
            .iter()
            .flat_map(|&(cell, digit)| cell.units().map(|unit| ((unit, digit), cell)));
        repeats(held).map(|((unit, digit), cells)| ClashKind::RepeatedDigit(unit, digit, cells))
    }

    fn clash_in(&self, cell: Cell) -> Option<ClashKind> {
        let joins = self.joins_at(cell);
        match (self.singles.contains(&cell), joins.len()) {
            _ if self.digits_in(cell).count() > 1 => {
                Some(match self.givens.iter().find(|given| given.1 == cell) {
                    Some(&(digit, _)) => ClashKind::GivenDigit(cell, digit),
                    None => ClashKind::SeveralDigits(cell),
                })
            }
            (true, 1..) => Some(ClashKind::JoinedSingle(cell)),
            (false, 2..) => Some(ClashKind::SeveralJoins(cell, joins)),
            _ => None,
        }
    }

    fn is_stranded(&self, cell: Cell) -> bool {
        let is_loose = |cell| !self.singles.contains(&cell) && self.joins_at(cell).is_empty();
        let is_walled =
            |other| Edge::new(cell, other).is_some_and(|edge| self.walls.contains(&edge));
        is_loose(cell) && cell.neighbours().all(|other| !is_loose(other) || is_walled(other))
    }
}

fn repeated_dominoes(placements: &[Placement]) -> impl Iterator<Item = ClashKind> {
    repeats(placements.iter().map(|placement| (placement.domino(), placement.edge())))
        .map(|(domino, edges)| ClashKind::RepeatedDomino(domino, edges))
}

/// Each key that comes more than once, with its values.
fn repeats<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> impl Iterator<Item = (K, Vec<V>)> {
    let mut groups = BTreeMap::<K, Vec<V>>::new();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups.into_iter().filter(|(_, values)| values.len() > 1)
}
