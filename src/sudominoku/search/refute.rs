//! A second search, on digits, whose only aim is to show that a branch has no solution.
//!
//! Branching on dominoes is blind to a contradiction among a few cells, such as a hidden pair on a
//! forced edge whose domino is used. On a sparse board it would meet that anew in billions of nodes.
//! This search learns which cells fail, and tries those first.

use fearless_simd::prelude::*;

use super::bits::{Moves, Sets, Spot};
use super::propagate::settle;
use super::state::State;
use crate::sudominoku::Cell;

/// How often each cell has failed, in all the tries so far.
#[derive(Clone)]
pub struct Failures([u32; 81]);

impl Default for Failures {
    fn default() -> Self {
        Self([1; 81])
    }
}

/// Whether a search of up to `budget` nodes shows that the state has no solution.
#[inline(always)]
pub fn refutes<S: Simd>(root: &State<Sets<S>>, budget: u64, failures: &mut Failures) -> bool {
    let mut to_try = vec![(root.store(), None::<Cell>)];
    for _ in 0..budget {
        let Some((stored, chosen)) = to_try.pop() else { return true };
        let mut state = stored.load(root.free.simd);
        if settle(&mut state).is_none() {
            if let Some(cell) = chosen {
                failures.0[cell.index()] = failures.0[cell.index()].saturating_add(1);
            }
            continue;
        }
        let mut digits = [0; 9];
        for (digit, cells) in digits.iter_mut().enumerate() {
            let both = state.digits[digit / 2];
            *cells = if digit % 2 == 0 { both.low_bits() } else { both.swap_halves().low_bits() };
        }
        let Some(cell) = likeliest_to_fail(&digits, &failures.0) else { return false };
        for digit in candidates(&digits, cell) {
            let mut next = state;
            next.write(Spot::of(cell), digit);
            to_try.push((next.store(), Some(cell)));
        }
    }
    false
}

fn candidates(digits: &[u128; 9], cell: Cell) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&digit| digits[digit] >> Spot::of(cell).0 & 1 == 1)
}

/// The open cell with the most failures for its number of candidates.
fn likeliest_to_fail(digits: &[u128; 9], failures: &[u32; 81]) -> Option<Cell> {
    let open = Cell::all()
        .map(|cell| (cell, candidates(digits, cell).count() as u64))
        .filter(|&(_, count)| count > 1);
    let likeliest = open
        .max_by_key(|&(cell, count)| 1024 * u64::from(failures[cell.index()]) / (count * count));
    likeliest.map(|(cell, _)| cell)
}
