//! A puzzle as clauses, solved by BatSat.

use std::collections::BTreeMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use crate::common::exact_cover::{Digits, ExactCover};

/// The first grid. There is a variable for each placement, each edge and each digit in a cell, so
/// that Sudoku's rules and the layout propagate on their own, with few clauses.
pub fn solve(cover: &ExactCover) -> Option<Digits> {
    let mut solver = BasicSolver::default();
    let (mut halves, mut edges) = (BTreeMap::new(), BTreeMap::new());
    // For each open constraint, the digits in cells or the placements that meet it.
    let mut meeting = vec![Vec::new(); cover.constraints + 1];
    let mut placements = Vec::new();
    for (placement, meets) in &cover.options {
        let chosen = variable(&mut solver);
        placements.push(chosen);
        meeting[meets[8]].push(chosen);
        let [first, second] = placement.halves();
        let edge =
            edges.entry([first.1, second.1]).or_insert_with(|| (variable(&mut solver), Vec::new()));
        edge.1.push(chosen);
        for (half, meets) in [(first, &meets[..4]), (second, &meets[4..8])] {
            let half = halves.entry(half).or_insert_with(|| {
                let written = variable(&mut solver);
                meets.iter().for_each(|&constraint| meeting[constraint].push(written));
                (written, Vec::new())
            });
            half.1.push(chosen);
        }
    }
    for (whole, ways) in halves.values().chain(edges.values()) {
        ways.iter().for_each(|&way| clause(&mut solver, &[!way, *whole]));
        clause(&mut solver, &[&[!*whole], &ways[..]].concat());
    }
    let mut edges_of = BTreeMap::<_, Vec<_>>::new();
    for (cells, (edge, _)) in &edges {
        cells.iter().for_each(|cell| edges_of.entry(cell).or_default().push(*edge));
    }
    for literals in meeting[1..].iter().chain(edges_of.values()) {
        exactly_one(&mut solver, literals);
    }
    (solver.solve_limited(&[]) == lbool::TRUE).then(|| {
        let chosen = cover
            .options
            .iter()
            .zip(placements)
            .filter(|(_, chosen)| solver.value_lit(*chosen) == lbool::TRUE);
        cover.grid(chosen.map(|(option, _)| option.0))
    })
}

fn variable(solver: &mut BasicSolver) -> Lit {
    Lit::new(solver.new_var_default(), true)
}

fn clause(solver: &mut BasicSolver, literals: &[Lit]) {
    solver.add_clause_reuse(&mut literals.to_vec());
}

/// Pairwise for up to nine literals. Of more, a new variable stands for each four.
fn exactly_one(solver: &mut BasicSolver, literals: &[Lit]) {
    if literals.len() > 9 {
        let any = variable(solver);
        exactly_one(solver, &[&literals[..4], &[!any]].concat());
        return exactly_one(solver, &[&literals[4..], &[any]].concat());
    }
    clause(solver, literals);
    for (index, &first) in literals.iter().enumerate() {
        literals[..index].iter().for_each(|&second| clause(solver, &[!first, !second]));
    }
}
