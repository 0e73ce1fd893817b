//! Hunts for puzzles that are slow to settle, and checks the verdicts with independent code.
//!
//! `cargo run --release --features _tools --example hunt_stalls -- [SEED [FRESH [ROUNDS]]]` crowds random givens into
//! a region FRESH times (100,000), and then mutates the slowest for ROUNDS rounds (1). It prints the
//! slowest puzzles, and fails if one took over a tenth of a second.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../benches/peers/sat.rs"]
mod sat;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use common::exact_cover::ExactCover;
use common::{rules, symmetry};
use tilefold::sudominoku::{Cell, Digit, Placement, Puzzle};

const TARGET: Duration = Duration::from_millis(100);
/// How many of the slowest are mutated in a round, and how often each.
const KEPT: usize = 100;
/// A refutation that takes this long needed more than the rules, so it gets a second opinion.
const DOUBTFUL: Duration = Duration::from_millis(1);
/// Heights and widths.
const REGIONS: [[usize; 2]; 7] = [[2, 9], [3, 9], [4, 9], [3, 6], [4, 6], [5, 5], [6, 6]];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn cell(&mut self, [top, left]: [usize; 2], [height, width]: [usize; 2]) -> Cell {
        Cell::new(top + self.below(height), left + self.below(width)).unwrap()
    }

    fn placement(&mut self, cell: Cell) -> Option<Placement> {
        let [down, across] = [[1, 0], [0, 1]][self.below(2)];
        let other = Cell::new(cell.row() + down, cell.column() + across)?;
        let [a, b] = [(); 2].map(|()| Digit::all().nth(self.below(9)).unwrap());
        Placement::new((a, cell), (b, other)).ok()
    }

    /// The puzzle turned and relabelled.
    fn image(&mut self, puzzle: &Puzzle) -> Puzzle {
        let mut labels: Vec<_> = Digit::all().collect();
        (1..9).for_each(|last| labels.swap(last, self.below(last + 1)));
        symmetry::image(puzzle, self.below(8) as u8, &labels)
    }

    /// Up to seven dominoes, with most of the givens in one region.
    fn crowded(&mut self) -> Puzzle {
        let size = REGIONS[self.below(REGIONS.len())];
        let step = [1, 3][self.below(2)];
        let corner = size.map(|side| self.below(10 - side) / step * step);
        let dominoes = self.below(8);
        let strays_in_ten = self.below(4);
        let cell = |dice: &mut Self| match dice.below(10) < strays_in_ten {
            true => dice.cell([0, 0], [9, 9]),
            false => dice.cell(corner, size),
        };
        let mut singles = std::iter::repeat_with(|| [(); 9].map(|()| cell(self)));
        let mut puzzle = singles.find_map(|singles| plausible(singles, &[])).unwrap();
        for _ in 0..100 {
            let first = cell(self);
            let mut placements = puzzle.placements().to_vec();
            placements.extend(self.placement(first).filter(|_| placements.len() < dominoes));
            puzzle = plausible(puzzle.singles(), &placements).unwrap_or(puzzle);
        }
        self.image(&puzzle)
    }

    fn mutant(&mut self, puzzle: &Puzzle) -> Puzzle {
        loop {
            let mut singles = puzzle.singles();
            let mut placements = puzzle.placements().to_vec();
            let anywhere = self.cell([0, 0], [9, 9]);
            match self.below(6) {
                0 => singles[self.below(9)] = anywhere,
                1 => singles.swap(self.below(9), self.below(9)),
                2 => placements.extend(self.placement(anywhere)),
                change @ (3 | 4) if !placements.is_empty() => {
                    let old = placements.swap_remove(self.below(placements.len()));
                    placements.extend(self.placement(old.halves()[0].1).filter(|_| change == 4));
                }
                _ => return self.image(puzzle),
            }
            if let Some(mutant) = plausible(singles, &placements) {
                return mutant;
            }
        }
    }
}

/// The puzzle, unless a glance refutes it: by the singles' colours, or by a digit twice in a unit.
fn plausible(singles: [Cell; 9], placements: &[Placement]) -> Option<Puzzle> {
    let dark = singles.iter().filter(|cell| (cell.row() + cell.column()) % 2 == 0).count();
    let halves = placements.iter().flat_map(|placement| placement.halves());
    let mut seen = [[false; 10]; 27];
    let is_consistent = Digit::all().zip(singles).chain(halves).all(|(digit, cell)| {
        let units = [cell.row(), 9 + cell.column(), 18 + cell.row() / 3 * 3 + cell.column() / 3];
        units
            .iter()
            .all(|&unit| !std::mem::replace(&mut seen[unit][usize::from(digit.get())], true))
    });
    Puzzle::new(singles, placements.iter().copied()).ok().filter(|_| dark == 5 && is_consistent)
}

fn time(puzzle: &Puzzle) -> Duration {
    let start = Instant::now();
    std::hint::black_box(puzzle.solve().is_ok());
    start.elapsed()
}

/// The slowest of the puzzles, slowest first. It panics on a wrong verdict.
fn slowest(name: &str, puzzles: impl Iterator<Item = Puzzle>) -> Vec<(Duration, Puzzle)> {
    let mut timed = Vec::new();
    let mut solved = 0;
    let mut confirmed = 0;
    for (index, puzzle) in puzzles.enumerate() {
        let start = Instant::now();
        let answer = puzzle.solve();
        let took = start.elapsed();
        if let Ok(solution) = answer {
            rules::check(&puzzle, &solution);
            solved += 1;
        } else if took > DOUBTFUL || index % 100 == 0 {
            let other = ExactCover::new(&puzzle).and_then(|cover| sat::solve(&cover));
            assert!(other.is_none(), "this has a solution:\n{puzzle}");
            confirmed += 1;
        }
        timed.push((took, puzzle));
    }
    let number = timed.len();
    timed.sort_by_key(|(took, _)| std::cmp::Reverse(*took));
    timed.truncate(KEPT);
    // Again, lest a busy moment pass for a stall.
    timed.iter_mut().for_each(|(took, puzzle)| *took = time(puzzle).min(time(puzzle)).min(*took));
    timed.sort_by_key(|(took, _)| std::cmp::Reverse(*took));
    println!(
        "{name}: {number} puzzles, {solved} solutions checked, {confirmed} refutations confirmed"
    );
    timed.iter().take(3).for_each(|(took, puzzle)| println!("  {took:.0?}  {}", puzzle.to_line()));
    timed
}

fn main() -> ExitCode {
    let mut numbers = std::env::args().skip(1).map(|word| word.parse().expect("a whole number"));
    let [seed, fresh, rounds] = [1, 100_000, 1].map(|usual| numbers.next().unwrap_or(usual));
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
    let mut slow = slowest("fresh", (0..fresh).map(|_| dice.crowded()));
    let mut stalls = slow.iter().any(|(took, _)| *took > TARGET);
    for round in 1..=rounds {
        let parents = slow.iter().flat_map(|(_, puzzle)| [puzzle; KEPT]);
        slow = slowest(&format!("round {round}"), parents.map(|parent| dice.mutant(parent)));
        stalls |= slow.iter().any(|(took, _)| *took > TARGET);
    }
    ExitCode::from(u8::from(stalls))
}
