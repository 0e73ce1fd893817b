//! A directed search for puzzles with one solution and very few dominoes.
//!
//! `cargo run --release --example fewest_dominoes -- SECONDS [SEED]` prints the best that it found.
//!
//! A board of singles has billions of solutions mostly because it has millions of layouts. So the
//! search first anneals the singles until they force the layout. One domino then leaves few enough
//! solutions to list, and any placement that occurs in just one of them is the second domino of a
//! puzzle. It then anneals the singles and the first domino together, towards one solution with no second.

use std::collections::HashMap;
use std::task::Poll;
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use tilefold::sudominoku::{Cell, Digit, Placement, Puzzle, Solution};

/// Steps of annealing before it starts afresh.
const ANNEALING_STEPS: usize = 20_000;
/// A step that multiplies the layouts by k is taken with the chance k to the minus this.
const COLDNESS: f64 = 2.5;
/// How unwilling the second annealing is to accept more solutions, in the same way.
const CHILL: f64 = 4.0;
/// Changes in a row that are turned down before the search starts afresh.
const PATIENCE: usize = 400;
/// The most solutions worth listing.
const MOST_SOLUTIONS: usize = 2000;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// Above 0, and up to 1.
    fn chance(&mut self) -> f64 {
        (1 + self.below(1000)) as f64 / 1000.0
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
        let [here, right, below] =
            [(0, 0), (0, 1), (1, 0)].map(|(down, across)| is_free(row + down, column + across));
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
        let (found, chance) = (layouts(&moved) as f64, dice.chance());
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

/// The singles with a random domino.
fn with_a_domino(singles: [Cell; 9], dice: &mut Dice) -> Option<Puzzle> {
    let [first, second] = [(); 2].map(|()| (dice.digit(), dice.cell()));
    Puzzle::new(singles, [Placement::new(first, second).ok()?]).ok()
}

/// The puzzle with a single moved, a digit of its domino changed, or the domino moved.
fn changed(puzzle: &Puzzle, kind: usize, dice: &mut Dice) -> Option<Puzzle> {
    let (mut singles, mut halves) = (puzzle.singles(), puzzle.placements()[0].halves());
    match kind {
        0 => singles[dice.below(9)] = dice.cell(),
        1 => halves[dice.below(2)].0 = dice.digit(),
        _ => halves = halves.map(|(digit, _)| (digit, dice.cell())),
    }
    let changed = Puzzle::new(singles, [Placement::new(halves[0], halves[1]).ok()?]).ok()?;
    (changed != *puzzle && (1..=2).contains(&layouts(&singles))).then_some(changed)
}

/// The first of some tries that the search does not refute at once, as it does a clash or a wrong edge.
fn plausible(mut make: impl FnMut() -> Option<Puzzle>) -> Option<Puzzle> {
    (0..10_000)
        .filter_map(|_| make())
        .find(|puzzle| puzzle.solutions().next_while(|| false) != Poll::Ready(None))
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
    let seconds =
        arguments.next().ok_or("usage: fewest_dominoes SECONDS [SEED]")?.parse::<u32>()?;
    let mut dice =
        Dice(ChaCha8Rng::seed_from_u64(arguments.next().map_or(Ok(1), |seed| seed.parse())?));
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let (mut best, mut fewest_solutions) = (None::<Puzzle>, usize::MAX);

    while Instant::now() < deadline && fewest_solutions > 1 {
        let Some(singles) = forcing_singles(&mut dice) else { continue };
        let (mut current, mut count, mut refusals) = (None, MOST_SOLUTIONS, 0);
        while refusals < PATIENCE && count > 1 && Instant::now() < deadline {
            // Singles that give nothing to start from are not worth much patience.
            refusals += if current.is_some() { 1 } else { PATIENCE / 8 };
            let kind = dice.below(4).saturating_sub(1);
            let trial = plausible(|| match &current {
                Some(puzzle) => changed(puzzle, kind, &mut dice),
                None => with_a_domino(singles, &mut dice),
            });
            let Some(puzzle) = trial else { continue };
            let too_many = 1 + (count as f64 / dice.chance().powf(1.0 / CHILL)) as usize;
            let Some(solutions) = every_solution(&puzzle, too_many.min(MOST_SOLUTIONS), deadline)
            else {
                continue;
            };
            (current, count, refusals) = (Some(puzzle.clone()), solutions.len(), 0);
            if count < fewest_solutions
                && let Some(unique) = made_unique(&puzzle, &solutions)
            {
                eprintln!("one domino leaves {count} solutions; {} leaves one", unique.to_line());
                (best, fewest_solutions) = (Some(unique), count);
            }
        }
    }
    println!("{}\n0", best.ok_or("none found in that time")?);
    Ok(())
}
