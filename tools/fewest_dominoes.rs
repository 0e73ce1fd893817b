//! A search for puzzles with one domino and one solution.
//!
//! `cargo run --release --features _tools --example fewest_dominoes -- SECONDS [SEED]` prints each that it finds.
//!
//! A board of singles has billions of solutions mostly because it has millions of layouts, so the
//! search keeps to boards whose givens force the layout. Counting their solutions is too slow, and
//! jumps about too much, to steer by. So it anneals on a smooth guess at the count, and counts only
//! the boards with the lowest guesses.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::time::{Duration, Instant};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use tilefold::sudominoku::{Cell, Counter, Digit, Edge, Placement, Puzzle};

/// A change that raises the guess by this much is accepted once in e times.
const TEMPERATURE: f64 = 0.12;
/// Boards with a guess below this are counted. It was found by trial, as the guess is off by a constant.
const WORTH_COUNTING: f64 = 0.7;
/// The annealing starts afresh after this many guesses, since some layouts lead nowhere.
const GUESSES_A_RUN: usize = 20_000;
const SCALING_ROUNDS: usize = 30;
/// The dominoes that a puzzle with one given domino leaves to lay.
const TO_LAY: usize = 35;

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.below(9), self.below(9)).expect("both are below 9")
    }

    fn digit(&mut self) -> Digit {
        Digit::new(1 + self.below(9) as u8).expect("it is 1 to 9")
    }

    /// A cell beside this one, or now and then the cell itself.
    fn beside(&mut self, cell: Cell) -> Cell {
        neighbours(cell).nth(self.below(4)).unwrap_or(cell)
    }
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(move |(down, across)| {
        Cell::new(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(across)?)
    })
}

fn givens(puzzle: &Puzzle) -> impl Iterator<Item = (Digit, Cell)> {
    Digit::all().zip(puzzle.singles()).chain(puzzle.placements()[0].halves())
}

/// The edges that follow from joining each cell that has one free neighbour, again and again.
/// There is no list if a cell is left with none.
fn forced_edges(puzzle: &Puzzle) -> Option<Vec<Edge>> {
    let mut is_free = [[true; 9]; 9];
    givens(puzzle).for_each(|(_, cell)| is_free[cell.row()][cell.column()] = false);
    let mut edges = Vec::new();
    let mut to_check: Vec<Cell> = Cell::all().collect();
    while let Some(cell) = to_check.pop() {
        if !is_free[cell.row()][cell.column()] {
            continue;
        }
        let mut free = neighbours(cell).filter(|other| is_free[other.row()][other.column()]);
        let partner = free.next()?;
        if free.next().is_none() {
            edges.push(Edge::new(cell, partner)?);
            is_free[cell.row()][cell.column()] = false;
            is_free[partner.row()][partner.column()] = false;
            to_check.extend(neighbours(partner));
        }
    }
    Some(edges)
}

/// A puzzle with a forced layout, as an exact cover. Each placement meets eight constraints: its
/// edge, its domino, and for each half that digit in three units.
struct ExactCover {
    placements: Vec<[usize; 8]>,
    /// For each constraint that the givens leave open, the placements that meet it.
    meeting: Vec<Vec<usize>>,
}

impl ExactCover {
    /// There is none if the givens clash.
    fn new(puzzle: &Puzzle, layout: &[Edge]) -> Option<Self> {
        let index = |digit: Digit| usize::from(digit.get() - 1);
        let of_half = |digit, cell: Cell| {
            let block = cell.row() / 3 * 3 + cell.column() / 3;
            [cell.row(), 9 + cell.column(), 18 + block].map(|unit| 9 * unit + index(digit))
        };
        let first_domino = 9 * 27;
        let of_domino = |a: Digit, b: Digit| {
            let high = index(a.max(b));
            first_domino + high * (high - 1) / 2 + index(a.min(b))
        };
        let first_edge = first_domino + TO_LAY + 1;

        let mut is_met = vec![false; first_edge + TO_LAY];
        let [a, b] = puzzle.placements()[0].domino().digits();
        is_met[of_domino(a, b)] = true;
        for constraint in givens(puzzle).flat_map(|(digit, cell)| of_half(digit, cell)) {
            if std::mem::replace(&mut is_met[constraint], true) {
                return None;
            }
        }
        // Edges come first, so that the elimination starts with the constraints that share nothing.
        let open: Vec<usize> = (0..is_met.len()).rev().filter(|&each| !is_met[each]).collect();
        let mut renumbered = vec![0; is_met.len()];
        open.iter().enumerate().for_each(|(number, &each)| renumbered[each] = number);

        let mut cover = Self { placements: Vec::new(), meeting: vec![Vec::new(); open.len()] };
        for (edge, [first, second]) in (first_edge..).zip(layout.iter().map(|edge| edge.cells())) {
            for a in Digit::all() {
                for b in Digit::all().filter(|&b| b != a) {
                    let [p, q, r] = of_half(a, first);
                    let [s, t, u] = of_half(b, second);
                    let meets = [edge, of_domino(a, b), p, q, r, s, t, u];
                    if meets.iter().all(|&each| !is_met[each]) {
                        cover.add(meets.map(|each| renumbered[each]));
                    }
                }
            }
        }
        Some(cover).filter(|cover| cover.meeting.iter().all(|meeting| !meeting.is_empty()))
    }

    fn add(&mut self, meets: [usize; 8]) {
        meets.iter().for_each(|&each| self.meeting[each].push(self.placements.len()));
        self.placements.push(meets);
    }

    /// A guess at the logarithm of the number of solutions, after Barvinok and Hartigan,
    /// "Maximum entropy Gaussian approximations for the number of integer points and volumes of
    /// polytopes" (2010).
    ///
    /// Draw each placement by itself, with the chances of greatest entropy that meet every constraint
    /// once on average. All solutions are then equally likely, so their number follows from that
    /// entropy and the chance of drawing one of them. A Gaussian stands in for that chance.
    fn guess(&self) -> f64 {
        let chances = self.chances();
        let entropy: f64 = chances.iter().map(|chance| -chance * chance.ln()).sum();
        // A constraint with hardly any variance left follows from the others, and costs nothing.
        let costs = self.variances(&chances).into_iter().map(|variance| (TAU * variance).max(1.0));
        entropy - costs.map(f64::ln).sum::<f64>() / 2.0
    }

    /// Scales the placements of each constraint in turn, until their chances add up to one.
    fn chances(&self) -> Vec<f64> {
        let mut chances = vec![1.0; self.placements.len()];
        for _ in 0..SCALING_ROUNDS {
            for meeting in &self.meeting {
                let scale = meeting.iter().map(|&each| chances[each]).sum::<f64>().recip();
                meeting.iter().for_each(|&each| chances[each] *= scale);
            }
        }
        chances
    }

    /// The variance of each constraint, given those before it: the pivots of the covariance matrix.
    fn variances(&self, chances: &[f64]) -> Vec<f64> {
        let size = self.meeting.len();
        let mut covariance = vec![vec![0.0; size]; size];
        for (meets, chance) in self.placements.iter().zip(chances) {
            for &row in meets {
                meets.iter().for_each(|&column| covariance[row][column] += chance);
            }
        }
        for step in 0..size {
            let (done, below) = covariance.split_at_mut(step + 1);
            let pivot_row = &done[step];
            if pivot_row[step] < 1e-7 {
                continue;
            }
            for (index, row) in (step + 1..).zip(below) {
                let factor = pivot_row[index] / pivot_row[step];
                if factor != 0.0 {
                    let pairs = row[index..].iter_mut().zip(&pivot_row[index..]);
                    pairs.for_each(|(entry, above)| *entry -= factor * above);
                }
            }
        }
        (0..size).map(|step| covariance[step][step]).collect()
    }
}

/// There is no guess unless the givens force the layout, and leave every constraint a placement.
fn guess(puzzle: &Puzzle) -> Option<f64> {
    let layout = forced_edges(puzzle).filter(|edges| edges.len() == TO_LAY)?;
    Some(ExactCover::new(puzzle, &layout)?.guess())
}

/// The puzzle with up to four of its pieces moved at random, if it is still well formed.
fn moved(puzzle: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let mut singles = puzzle.singles();
    let mut halves = puzzle.placements()[0].halves();
    for _ in 0..=random.below(4) {
        if random.below(5) > 0 {
            singles[random.below(9)] = random.cell();
        } else {
            halves[0].1 = random.cell();
            halves[1].1 = random.beside(halves[0].1);
        }
    }
    let moved = Puzzle::new(singles, [Placement::new(halves[0], halves[1]).ok()?]).ok()?;
    (moved != *puzzle).then_some(moved)
}

/// The puzzle with one digit of its domino drawn again, if it is still well formed.
fn with_other_digit(puzzle: &Puzzle, random: &mut Random) -> Option<Puzzle> {
    let mut halves = puzzle.placements()[0].halves();
    halves[random.below(2)].0 = random.digit();
    Puzzle::new(puzzle.singles(), [Placement::new(halves[0], halves[1]).ok()?]).ok()
}

/// A board near this one that has a guess, with the guess.
fn neighbour(puzzle: &Puzzle, random: &mut Random) -> (Puzzle, f64) {
    // The kind is drawn once: few moves keep the layout forced, so new digits would win most draws.
    let change = if random.below(4) == 0 { with_other_digit } else { moved };
    loop {
        if let Some(trial) = change(puzzle, random)
            && let Some(guess) = guess(&trial)
        {
            return (trial, guess);
        }
    }
}

/// One try at a board with a forced layout, with its guess. It climbs towards more forced edges.
fn forced_board(random: &mut Random) -> Option<(Puzzle, f64)> {
    let cell = random.cell();
    let halves = [cell, random.beside(cell)].map(|cell| (random.digit(), cell));
    let singles = std::array::from_fn(|_| random.cell());
    let mut puzzle = Puzzle::new(singles, [Placement::new(halves[0], halves[1]).ok()?]).ok()?;
    let mut most_forced = 0;
    for _ in 0..100_000 {
        let Some(trial) = moved(&puzzle, random) else { continue };
        let Some(edges) = forced_edges(&trial).filter(|edges| edges.len() >= most_forced) else {
            continue;
        };
        if let Some(guess) = guess(&trial) {
            return Some((trial, guess));
        }
        most_forced = edges.len();
        puzzle = trial;
    }
    None
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let seconds: u32 = arguments.next().ok_or("usage: fewest_dominoes SECONDS [SEED]")?.parse()?;
    let seed = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    // Boards are known by their guesses, which turning a board or relabelling its digits hardly changes.
    let mut counted = HashSet::new();

    while Instant::now() < deadline {
        let Some((mut current, mut current_guess)) = forced_board(&mut random) else { continue };
        let mut guesses = 0;
        while guesses < GUESSES_A_RUN && Instant::now() < deadline {
            let (trial, trial_guess) = neighbour(&current, &mut random);
            guesses += 1;
            if trial_guess < WORTH_COUNTING && counted.insert((trial_guess * 1e6) as i64) {
                let count = Counter::new(&trial).limit(2).run_while(|_| true);
                if count.solutions == 1 {
                    println!("{}", trial.to_line());
                }
            }
            if random.fraction() < ((current_guess - trial_guess) / TEMPERATURE).exp() {
                current = trial;
                current_guess = trial_guess;
            }
        }
        eprintln!("a run ended at the guess {current_guess:.2}; {} boards counted", counted.len());
    }
    Ok(())
}
