//! What the solutions that were seen have in them.

use crate::sudominoku::{Cell, Digit, Edge, Placement, Solution};

/// A setter needs no more than this many placements that are each in one solution alone.
pub const ENOUGH_LONE_PLACEMENTS: usize = 5;

pub struct Sightings {
    /// For each cell, a bit for each digit.
    digits: [u16; 81],
    /// How often each edge was seen.
    edges: [u64; 162],
    placements: Vec<OfPlacement>,
    /// Whether the listing has ended, so that its counts are exact.
    pub is_listed: bool,
    /// The placements that are proved to be in one solution alone.
    pub lone: Vec<Placement>,
}

#[derive(Clone, Copy, Default)]
struct OfPlacement {
    first: Option<Solution>,
    has_second: bool,
    /// How often it was seen in the listing, which shows no solution twice.
    listed: u64,
    /// How often it was seen in the answers to questions, which may.
    answered: u64,
}

fn index(placement: Placement) -> usize {
    let [(a, _), (b, _)] = placement.halves();
    81 * placement.edge().index() + 9 * a.index() + b.index()
}

fn all_placements() -> impl Iterator<Item = Placement> {
    let on = |Edge([first, second]), pair: usize| {
        Placement::new((Digit::from_index(pair / 9), first), (Digit::from_index(pair % 9), second))
            .ok()
    };
    Edge::all().flat_map(move |edge| (0..81).filter_map(move |pair| on(edge, pair)))
}

impl Sightings {
    pub fn new() -> Self {
        Self {
            digits: [0; 81],
            edges: [0; 162],
            placements: vec![OfPlacement::default(); 81 * 162],
            is_listed: false,
            lone: Vec::new(),
        }
    }

    pub fn add(&mut self, solution: &Solution, is_listed: bool) {
        Cell::all()
            .for_each(|cell| self.digits[cell.index()] |= 1 << solution.grid()[cell].index());
        for placement in solution.placements() {
            self.edges[placement.edge().index()] += 1;
            let seen = &mut self.placements[index(placement)];
            seen.has_second = seen.has_second || seen.first.get_or_insert(*solution) != solution;
            *if is_listed { &mut seen.listed } else { &mut seen.answered } += 1;
        }
    }

    pub fn has_digit(&self, cell: Cell, digit: Digit) -> bool {
        self.digits[cell.index()] >> digit.index() & 1 == 1
    }

    pub fn has_edge(&self, edge: Edge) -> bool {
        self.edges[edge.index()] > 0
    }

    pub fn first_with(&self, placement: Placement) -> Option<Solution> {
        self.placements[index(placement)].first
    }

    pub fn has_two_with(&self, placement: Placement) -> bool {
        self.placements[index(placement)].has_second
    }

    /// Whether every solution seen has one digit there, and one partner for it.
    pub fn is_settled(&self, cell: Cell) -> bool {
        let partners = cell.neighbours().filter_map(|other| Edge::new(cell, other));
        self.digits[cell.index()].count_ones() == 1
            && partners.filter(|&edge| self.has_edge(edge)).count() == 1
    }

    /// The placements whose edge and digits were each seen, those on the rarest edges first.
    pub fn likely_placements(&self) -> Vec<Placement> {
        let is_likely = |placement: &Placement| {
            self.has_edge(placement.edge())
                && placement.halves().iter().all(|&(digit, cell)| self.has_digit(cell, digit))
        };
        let mut likely: Vec<_> = all_placements().filter(is_likely).collect();
        likely.sort_by_key(|placement| self.edges[placement.edge().index()]);
        likely
    }

    /// Each placement that was seen, the rarest first, with the least number of solutions that it is
    /// known to have, and whether that is all.
    pub fn rarest(&self) -> Vec<(Placement, u64, bool)> {
        let mut all = Vec::new();
        for placement in self.likely_placements() {
            let OfPlacement { first, has_second, listed, answered } =
                self.placements[index(placement)];
            let is_exact = self.is_listed || self.lone.contains(&placement);
            let least = listed.max(1 + u64::from(has_second));
            let sightings = if is_exact { least } else { 1 + listed + answered };
            all.extend(first.map(|_| (sightings, (placement, least, is_exact))));
        }
        all.sort_by_key(|one| one.0);
        all.into_iter().map(|one| one.1).collect()
    }
}
