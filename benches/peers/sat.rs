//! A puzzle as clauses, for any SAT solver; and BatSat on them.

use std::collections::BTreeMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use crate::common::exact_cover::{Digits, ExactCover};

/// There is a variable for each placement, each edge and each digit in a cell, so that Sudoku's rules
/// and the layout propagate on their own, with few clauses. Literals are numbered as in DIMACS.
pub struct Clauses {
    pub variables: i32,
    /// Each clause ends with a 0.
    pub literals: Vec<i32>,
    /// The variable of each of the cover's options.
    placements: Vec<i32>,
}

impl Clauses {
    pub fn new(cover: &ExactCover) -> Self {
        let mut clauses = Self { variables: 0, literals: Vec::new(), placements: Vec::new() };
        let mut halves = BTreeMap::new();
        let mut edges = BTreeMap::new();
        // For each open constraint, the digits in cells or the placements that meet it.
        let mut meeting = vec![Vec::new(); cover.constraints + 1];
        for (placement, meets) in &cover.options {
            let chosen = clauses.variable();
            clauses.placements.push(chosen);
            meeting[meets[8]].push(chosen);
            let [first, second] = placement.halves();
            let edge = edges
                .entry([first.1, second.1])
                .or_insert_with(|| (clauses.variable(), Vec::new()));
            edge.1.push(chosen);
            for (half, meets) in [(first, &meets[..4]), (second, &meets[4..8])] {
                let half = halves.entry(half).or_insert_with(|| {
                    let written = clauses.variable();
                    meets.iter().for_each(|&constraint| meeting[constraint].push(written));
                    (written, Vec::new())
                });
                half.1.push(chosen);
            }
        }
        for (whole, ways) in halves.values().chain(edges.values()) {
            ways.iter().for_each(|&way| clauses.add(&[-way, *whole]));
            clauses.add(&[&[-*whole], &ways[..]].concat());
        }
        let mut edges_of = BTreeMap::<_, Vec<_>>::new();
        for (cells, (edge, _)) in &edges {
            cells.iter().for_each(|cell| edges_of.entry(cell).or_default().push(*edge));
        }
        for literals in meeting[1..].iter().chain(edges_of.values()) {
            clauses.exactly_one(literals);
        }
        clauses
    }

    pub fn each(&self) -> impl Iterator<Item = &[i32]> {
        let ended = self.literals.split_inclusive(|&literal| literal == 0);
        ended.map(|clause| &clause[..clause.len() - 1])
    }

    /// The grid of a model.
    pub fn grid(&self, cover: &ExactCover, is_true: impl Fn(i32) -> bool) -> Digits {
        let options = cover.options.iter().zip(&self.placements);
        cover.grid(options.filter(|(_, chosen)| is_true(**chosen)).map(|(option, _)| option.0))
    }

    fn variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    fn add(&mut self, clause: &[i32]) {
        self.literals.extend(clause.iter().chain(&[0]));
    }

    /// Pairwise for up to nine literals. Of more, a new variable stands for each four.
    fn exactly_one(&mut self, literals: &[i32]) {
        if literals.len() > 9 {
            let any = self.variable();
            self.exactly_one(&[&literals[..4], &[-any]].concat());
            return self.exactly_one(&[&literals[4..], &[any]].concat());
        }
        self.add(literals);
        for (index, &first) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&second| self.add(&[-first, -second]));
        }
    }
}

/// The first grid, by BatSat.
pub fn solve(cover: &ExactCover) -> Option<Digits> {
    let clauses = Clauses::new(cover);
    let mut solver = BasicSolver::default();
    let variables: Vec<_> = (0..clauses.variables).map(|_| solver.new_var_default()).collect();
    let literal = |number: i32| Lit::new(variables[number.unsigned_abs() as usize - 1], number > 0);
    let mut scratch = Vec::new();
    for clause in clauses.each() {
        scratch.clear();
        scratch.extend(clause.iter().copied().map(literal));
        solver.add_clause_reuse(&mut scratch);
    }
    (solver.solve_limited(&[]) == lbool::TRUE)
        .then(|| clauses.grid(cover, |number| solver.value_lit(literal(number)) == lbool::TRUE))
}
