//! A directed search for puzzles with one solution and very few dominoes.
//!
//! `cargo run --release --example fewest_dominoes -- SECONDS [SEED]` prints the best that it found.
//!
//! A board of singles has billions of solutions mostly because it has millions of layouts. So the
//! search first anneals the singles until they force the layout. One domino then leaves few enough
//! solutions to list, and any placement that occurs in just one of them is the second domino of a
//! puzzle. It then climbs towards a first domino that leaves one solution by itself.

use std::collections::HashMap;
use std::task::Poll;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use tilefold::sudominoku::{Cell, Digit, Placement, Puzzle, Solution};

/// Steps of annealing before it starts afresh.
const ANNEALING_STEPS: usize = 20_000;
/// A step that multiplies the layouts by k is taken with the chance k to the minus this.
const COLDNESS: f64 = 2.5;
/// Changes that bring no gain before the climb starts afresh, with other singles.
const PATIENCE: usize = 40;
/// The most solutions worth listing.
const MOST_SOLUTIONS: usize = 2000;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.below(9), self.below(9)).expect("both are below 9")
    }

    fn digit(&mut self) -> Digit {
        Digit::new(1 + self.below(9) as u8).expect("it is 1 to 9")
    }
}

/// The ways to cover the other cells with blank dominoes, counted cell by cell. The index of `ways`
/// says which of the next nine cells are covered already.
fn layouts(singles: &[Cell; 9]) -> u64 {
    let is_free = |row, column| Cell::new(row, column).is_some_and(|cell| !singles.contains(&cell));
    if (1..9).any(|index| singles[..index].contains(&singles[index])) {
        return 0;
    }
    let mut ways = [0; 512];
    ways[0] = 1;
    for (row, column) in Cell::all().map(|cell| (cell.row(), cell.column())) {
        let [here, right, below] = [(0, 0), (0, 1), (1, 0)].map(|(down, across)| is_free(row + down, column + across));
        let mut next = [0; 512];
        for (covered, &count) in ways.iter().enumerate().filter(|(_, count)| **count > 0) {
            if covered & 1 == 1 || !here {
                next[covered >> 1] += count;
                continue;
            }
            next[covered >> 1 | 1] += if right && covered & 2 == 0 { count } else { 0 };
            next[covered >> 1 | 256] += if below { count } else { 0 };
        }
        ways = next;
    }
    ways[0]
}

/// Singles that leave one layout, if the annealing gets there.
fn forcing_singles(dice: &mut Dice) -> Option<[Cell; 9]> {
    let (mut singles, mut count) = (std::array::from_fn(|_| dice.cell()), f64::INFINITY);
    for _ in 0..ANNEALING_STEPS {
        let mut moved = singles;
        moved[dice.below(9)] = dice.cell();
        let (found, chance) = (layouts(&moved) as f64, dice.below(1000) as f64 / 1000.0);
        if found == 1.0 {
            return Some(moved);
        } else if found > 0.0 && chance < (count / found).powf(COLDNESS) {
            (singles, count) = (moved, found);
        } else if count.is_infinite() {
            singles = moved;
        }
    }
    None
}

/// The singles with one random domino that leaves the layout possible, or a change to one.
fn with_one_domino(singles: [Cell; 9], like: Option<Placement>, dice: &mut Dice) -> Puzzle {
    loop {
        let mut halves = [(); 2].map(|()| (dice.digit(), dice.cell()));
        match (like.map(Placement::halves), dice.below(3)) {
            (Some(old), 0) => halves = [0, 1].map(|half| (old[half].0, halves[half].1)),
            (Some(old), kept) => halves = [old[kept - 1], (halves[0].0, old[2 - kept].1)],
            (None, _) => {}
        }
        let puzzle = Placement::new(halves[0], halves[1]).and_then(|domino| Puzzle::new(singles, [domino]));
        // With the wrong edge or a clash, the search ends at once.
        if let Ok(puzzle) = puzzle
            && puzzle.solutions().next_while(|| false) != Poll::Ready(None)
        {
            return puzzle;
        }
    }
}

/// Every solution, unless there are `too_many`, or none, or the time runs out.
fn every_solution(puzzle: &Puzzle, too_many: usize, deadline: Instant) -> Option<Vec<Solution>> {
    let (mut rest, mut all) = (puzzle.solutions(), Vec::new());
    while all.len() < too_many {
        match rest.next_while(|| Instant::now() < deadline) {
            Poll::Ready(Some(solution)) => all.push(solution),
            Poll::Ready(None) => return Some(all).filter(|all| !all.is_empty()),
            Poll::Pending => break,
        }
    }
    None
}

/// The puzzle as it is if it has one solution, or else with one more domino that leaves one.
fn made_unique(puzzle: &Puzzle, solutions: &[Solution]) -> Option<Puzzle> {
    if solutions.len() == 1 {
        return Some(puzzle.clone());
    }
    let placements = || solutions.iter().flat_map(Solution::placements);
    let mut uses = HashMap::<Placement, usize>::new();
    placements().for_each(|placement| *uses.entry(placement).or_default() += 1);
    let rare = placements().find(|placement| uses[placement] == 1)?;
    Puzzle::new(puzzle.singles(), puzzle.placements().iter().copied().chain([rare])).ok()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let seconds = arguments.next().ok_or("usage: fewest_dominoes SECONDS [SEED]")?.parse::<u32>()?;
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(arguments.next().map_or(Ok(1), |seed| seed.parse())?));
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let (mut best, mut fewest_solutions) = (None::<Puzzle>, usize::MAX);

    while Instant::now() < deadline && fewest_solutions > 1 {
        let Some(singles) = forcing_singles(&mut dice) else { continue };
        let (mut domino, mut to_beat, mut tries) = (None, MOST_SOLUTIONS, 0);
        while tries < PATIENCE && to_beat > 1 && Instant::now() < deadline {
            tries += 1;
            let puzzle = with_one_domino(singles, domino, &mut dice);
            let Some(solutions) = every_solution(&puzzle, to_beat, deadline) else {
                // Singles that give nothing to climb from are not worth the patience.
                tries += if domino.is_none() { PATIENCE / 8 } else { 0 };
                continue;
            };
            (domino, to_beat, tries) = (puzzle.placements().first().copied(), solutions.len(), 0);
            if to_beat < fewest_solutions
                && let Some(unique) = made_unique(&puzzle, &solutions)
            {
                eprintln!("one domino leaves {to_beat} solutions; {} leaves one", unique.to_line());
                (best, fewest_solutions) = (Some(unique), to_beat);
            }
        }
    }
    println!("{}\n0", best.ok_or("none found in that time")?);
    Ok(())
}
