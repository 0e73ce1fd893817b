//! A puzzle as clauses.
//!
//! A variable for each placement would be plainer, but takes longer to build than most proofs do to
//! find. Here a cell has a digit, an edge, and a *mate*: the digit at the other end of that edge.

use std::collections::BTreeMap;

use batsat::{Lit, SolverInterface};

use crate::sudominoku::{Cell, Digit, Domino, Edge, Placement, Puzzle, Unit};

/// For each digit, whether it is the one.
type OneOfNine = [Lit; 9];

pub struct Clauses<Solver> {
    pub solver: Solver,
    /// Stands for whatever the givens rule out, so that it needs no variable and few clauses.
    never: Lit,
    digits: [OneOfNine; 81],
    /// The edges between free cells.
    edges: BTreeMap<Edge, Lit>,
    scratch: Vec<Lit>,
}

impl<Solver: SolverInterface> Clauses<Solver> {
    pub fn new(mut solver: Solver, puzzle: &Puzzle) -> Self {
        let never = Lit::new(solver.new_var_default(), false);
        solver.add_clause_reuse(&mut vec![!never]);
        let mut clauses = Self {
            solver,
            never,
            digits: [[never; 9]; 81],
            edges: BTreeMap::new(),
            scratch: Vec::new(),
        };
        let givens: Vec<_> = puzzle.givens().collect();
        let free: Vec<_> =
            Cell::all().filter(|&cell| givens.iter().all(|given| given.1 != cell)).collect();
        let mut unused = Domino::ALL.to_vec();
        unused.retain(|&domino| puzzle.placements().iter().all(|given| given.domino() != domino));
        clauses.add_sudoku(&givens, &free);
        clauses.add_layout(&free);
        clauses.add_dominoes(&free, &unused);
        clauses
    }

    /// What is true if this placement, which may be a given, is part of the solution.
    pub fn literals(&self, placement: Placement) -> [Lit; 3] {
        let [first, second] =
            placement.halves().map(|(digit, cell)| self.digits[cell.index()][digit.index()]);
        [first, second, self.edges.get(&placement.edge()).copied().unwrap_or(!self.never)]
    }

    fn add_sudoku(&mut self, givens: &[(Digit, Cell)], free: &[Cell]) {
        for &(digit, cell) in givens {
            self.digits[cell.index()][digit.index()] = !self.never;
        }
        for &cell in free {
            for digit in Digit::all() {
                let mut same = givens.iter().filter(|given| given.0 == digit);
                if same.all(|given| given.1.shared_unit(cell).is_none()) {
                    self.digits[cell.index()][digit.index()] = self.variable();
                }
            }
            self.exactly_one(self.digits[cell.index()].to_vec());
        }
        for unit in Unit::all() {
            let cells: Vec<_> = unit.cells().map(|cell| self.digits[cell.index()]).collect();
            for digit in 0..9 {
                self.exactly_one(cells.iter().map(|cell| cell[digit]).collect());
            }
        }
    }

    fn add_layout(&mut self, free: &[Cell]) {
        for &cell in free {
            for other in cell.neighbours().filter(|other| cell < *other && free.contains(other)) {
                let joined = self.variable();
                self.edges.extend(Edge::new(cell, other).map(|edge| (edge, joined)));
            }
            self.exactly_one(self.ways(cell).iter().map(|way| way.0).collect());
        }
    }

    fn add_dominoes(&mut self, free: &[Cell], unused: &[Domino]) {
        let mut domino_of = [[None; 9]; 9];
        for (index, domino) in unused.iter().enumerate() {
            let [a, b] = domino.digits().map(Digit::index);
            (domino_of[a][b], domino_of[b][a]) = (Some(index), Some(index));
        }
        let mut places = vec![Vec::new(); unused.len()];
        for &cell in free {
            let digits = self.digits[cell.index()];
            let mates = self.mates(cell);
            let mut pairs = [[self.never; 9]; 9];
            for (a, b) in (0..81).map(|pair| (pair / 9, pair % 9)) {
                match domino_of[a][b] {
                    None => self.add([!digits[a], !mates[b]]),
                    // Each domino covers one dark cell, so those alone say where it lies.
                    Some(domino) if cell.is_dark() => {
                        pairs[a][b] = self.both(digits[a], mates[b]);
                        places[domino].push(pairs[a][b]);
                    }
                    Some(_) => {}
                }
            }
            if cell.is_dark() {
                for digit in 0..9 {
                    self.add(pairs[digit].into_iter().chain([!digits[digit]]));
                    self.add(pairs.map(|row| row[digit]).into_iter().chain([!mates[digit]]));
                }
            }
        }
        places.into_iter().for_each(|places| self.exactly_one(places));
    }

    /// The edges of a free cell, each with the digit at its other end.
    fn ways(&self, cell: Cell) -> Vec<(Lit, OneOfNine)> {
        let way = |other| Some((*self.edges.get(&Edge::new(cell, other)?)?, other));
        let ways = cell.neighbours().filter_map(way);
        ways.map(|(joined, other)| (joined, self.digits[other.index()])).collect()
    }

    fn mates(&mut self, cell: Cell) -> OneOfNine {
        let ways = self.ways(cell);
        std::array::from_fn(|digit| {
            let is_near = ways.iter().any(|(_, other)| other[digit] != self.never);
            let mate = if is_near { self.variable() } else { self.never };
            for &(joined, other) in &ways {
                self.add([!joined, !other[digit], mate]);
                self.add([!joined, other[digit], !mate]);
            }
            mate
        })
    }

    fn both(&mut self, a: Lit, b: Lit) -> Lit {
        if a == self.never || b == self.never {
            return self.never;
        }
        let both = self.variable();
        self.add([!both, a]);
        self.add([!both, b]);
        self.add([both, !a, !b]);
        both
    }

    /// Pairwise for up to nine literals. Of more, a new variable stands for each four.
    fn exactly_one(&mut self, mut literals: Vec<Lit>) {
        literals.retain(|&literal| literal != self.never);
        while literals.len() > 9 {
            let any = self.variable();
            self.exactly_one(literals.drain(..4).chain([!any]).collect());
            literals.push(any);
        }
        for (index, &first) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&second| self.add([!first, !second]));
        }
        self.add(literals);
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        self.scratch.extend(clause);
        if !self.scratch.contains(&!self.never) {
            self.solver.add_clause_reuse(&mut self.scratch);
        }
    }
}
