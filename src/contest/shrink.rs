//! From a failing input to a small one that fails too. Every input tried is valid.

use super::case::Case;
use super::strict::{DOMINOES, PuzzleInput, ShapeInBox};
use crate::sudominoku::Domino;

/// Says whether an input fails in the same way. An error ends the shrinking.
pub type Fails<'a, E> = &'a mut dyn FnMut(&Case) -> Result<bool, E>;

/// The last input for which `fails` said yes, or else the given one.
///
/// # Errors
/// The first error of `fails`.
pub fn smallest<E>(case: Case, fails: Fails<'_, E>) -> Result<Case, E> {
    match case {
        Case::Puzzles(puzzles) => smallest_puzzles(puzzles, fails).map(Case::Puzzles),
        Case::Shape(boxed) => smallest_box(&boxed, fails).map(Case::Shape),
    }
}

/// Drops puzzles, and then gives away dominoes of the solution, which keeps the one grid.
fn smallest_puzzles<E>(
    puzzles: Vec<PuzzleInput>,
    fails: Fails<'_, E>,
) -> Result<Vec<PuzzleInput>, E> {
    let mut puzzles = reduce(puzzles, 1, |kept| fails(&Case::Puzzles(kept.to_vec())))?;
    for place in 0..puzzles.len() {
        let puzzle = puzzles[place].puzzle();
        let solution = puzzle.solve().expect("a valid puzzle");
        let hidden: Vec<_> =
            solution.placements().filter(|one| !puzzle.placements().contains(one)).collect();
        let hiding = |kept: &[_]| {
            let mut all = puzzles.clone();
            let shown = hidden.iter().filter(|one| !kept.contains(*one));
            all[place].dominoes.extend(shown.map(|one| one.halves()));
            all
        };
        let fewest = Domino::COUNT - DOMINOES.end();
        let kept = reduce(hidden.clone(), fewest, |kept| fails(&Case::Puzzles(hiding(kept))))?;
        puzzles = hiding(&kept);
    }
    Ok(puzzles)
}

/// Drops empty slices of the box. They all lie outside the shape, which is in one piece.
fn smallest_box<E>(boxed: &ShapeInBox, fails: Fails<'_, E>) -> Result<ShapeInBox, E> {
    let slices = (0..3).flat_map(|axis| (0..boxed.sides[axis]).map(move |at| (axis, at)));
    let is_empty = |&(axis, at): &(usize, i32)| boxed.cells.iter().all(|cell| cell[axis] != at);
    let empty: Vec<_> = slices.filter(is_empty).collect();
    let keeping = |kept: &[(usize, i32)]| {
        let closed_up = |point: [i32; 3]| {
            let mut moved = point;
            for &(axis, at) in empty.iter().filter(|slice| !kept.contains(slice)) {
                moved[axis] -= i32::from(at < point[axis]);
            }
            moved
        };
        let cells = boxed.cells.iter().copied().map(closed_up).collect();
        ShapeInBox { sides: closed_up(boxed.sides), cells }
    };
    let kept = reduce(empty.clone(), 0, |kept| fails(&Case::Shape(keeping(kept))))?;
    Ok(keeping(&kept))
}

/// Drops runs of items, from long runs to single ones, wherever the rest still fail.
fn reduce<T: Clone, E>(
    mut items: Vec<T>,
    fewest: usize,
    mut fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut run = items.len() - fewest;
    while run > 0 {
        let mut start = 0;
        while start < items.len() {
            let rest = [&items[..start], items.get(start + run..).unwrap_or(&[])].concat();
            if rest.len() >= fewest && fails(&rest)? {
                items = rest;
            } else {
                start += run;
            }
        }
        run = if run == 1 { 0 } else { run.div_ceil(2) };
    }
    Ok(items)
}
