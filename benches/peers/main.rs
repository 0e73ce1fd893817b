//! The engine beside dlx-rs, two SAT solvers and programs in C++, on the same input in the same run.
//!
//! `cargo bench` prints every table; `cargo bench -- NAME` prints one of those named in `main`.

mod cadical;
mod commands;
#[path = "../../tests/common/mod.rs"]
mod common;
mod sat;
mod tiling;
mod waits;
mod whole;

use std::fmt::Debug;
use std::time::Instant;

use cadical::Cadical;
use common::exact_cover::{self, Digits, ExactCover};
use common::{corpus, rules};
use tilefold::sudominoku::{Cell, Counter, Estimator, Puzzle};

/// Rounds of each contender, taken in turns so that a busy moment hits all alike.
const ROUNDS: usize = 3;

type Contender<'a, T> = &'a dyn Fn(&Puzzle) -> T;

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// Each contender's median time a puzzle. Panics unless they all give the same answers.
fn race<T: PartialEq + Debug>(puzzles: &[Puzzle], contenders: &[Contender<'_, T>]) -> Vec<f64> {
    let expected: Vec<_> = puzzles.iter().map(contenders[0]).collect();
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for (contender, times) in contenders.iter().zip(&mut times) {
            let start = Instant::now();
            let answers: Vec<_> = puzzles.iter().map(contender).collect();
            times.push(start.elapsed().as_secs_f64() / puzzles.len() as f64);
            assert_eq!(answers, expected);
        }
    }
    times.into_iter().map(median).collect()
}

fn show(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 10.0))
}

fn engine(puzzle: &Puzzle) -> Option<Digits> {
    let solution = puzzle.solve().ok()?;
    let mut digits = Cell::all().map(|cell| solution.grid()[cell].get());
    Some(std::array::from_fn(|_| digits.next().unwrap()))
}

fn engine_count(puzzle: &Puzzle, threads: usize) -> (u64, u64) {
    let count = Counter::new(puzzle).threads(threads.try_into().unwrap()).run_while(|_| true);
    (count.grids, count.solutions)
}

/// The times of the engine, BatSat and, if it is installed, CaDiCaL. They must agree on `answer`.
fn race_sat_solvers<T: PartialEq + Debug>(
    puzzles: &[Puzzle],
    answer: fn(Option<Digits>) -> T,
) -> Vec<f64> {
    let ours = |puzzle: &Puzzle| answer(engine(puzzle));
    let batsat = |puzzle: &Puzzle| answer(ExactCover::new(puzzle).as_ref().and_then(sat::solve));
    let Some(cadical) = Cadical::new(puzzles) else { return race(puzzles, &[&ours, &batsat]) };
    let mut times = race(puzzles, &[&ours, &batsat, &|puzzle| answer(cadical.solve(puzzle))]);
    times[2] -= cadical.start_up;
    times
}

/// The time of the peer with this index over ours, if it ran, and took longer than its own start.
fn ratio(times: &[f64], peer: usize) -> String {
    let Some(ratio) = times.get(peer).filter(|&&time| time > 0.0).map(|time| time / times[0])
    else {
        return String::new();
    };
    format!("{ratio:.*}×", usize::from(ratio < 10.0))
}

fn peers() {
    println!(
        "| work | puzzles | tilefold | dlx-rs | BatSat | CaDiCaL |\n|---|---|---|---|---|---|"
    );
    let row = |work: &str, name: &str, size: usize, dlx: &[f64], sat: &[f64]| {
        let ours = show(*sat.first().unwrap_or_else(|| &dlx[0]));
        let peers = [ratio(dlx, 1), ratio(sat, 1), ratio(sat, 2)].join(" | ");
        println!("| {work} | {size} of `{name}` | {ours} | {peers} |");
    };
    let dlx = |puzzle: &Puzzle| ExactCover::new(puzzle)?.solutions().next();
    for (name, size) in [("contest", 500), ("ten", 2000), ("hard", 40), ("minimal", 10)] {
        let puzzles = &corpus(name)[..size];
        let sat = race_sat_solvers(puzzles, |grid| grid);
        row("solve", name, size, &race(puzzles, &[&engine, &dlx]), &sat);
    }
    // These have several grids or none, and dancing links would not get through them.
    let knotted = corpus("knotted");
    row("solve", "knotted", knotted.len(), &[], &race_sat_solvers(&knotted, |grid| grid.is_some()));
    for (name, size) in [("ten", 2000), ("minimal", 10), ("ambiguous", 3)] {
        let ours = |puzzle: &Puzzle| engine_count(puzzle, 1);
        row("count", name, size, &race(&corpus(name)[..size], &[&ours, &exact_cover::count]), &[]);
    }
}

/// The first puzzles of `ten`, with only their first few dominoes.
fn thinned(puzzles: usize, dominoes: usize) -> Vec<Puzzle> {
    let thin = |puzzle: &Puzzle| {
        Puzzle::new(puzzle.singles(), puzzle.placements()[..dominoes].iter().copied()).unwrap()
    };
    corpus("ten")[..puzzles].iter().map(thin).collect()
}

fn threads() {
    let times = race(
        &thinned(3, 4),
        &[&|puzzle| engine_count(puzzle, 1), &|puzzle| engine_count(puzzle, 2)],
    );
    println!(
        "One count of {} is {:.2}× as fast on two threads.",
        show(times[0]),
        times[0] / times[1]
    );
}

fn dominoes() {
    println!("| dominoes | solve | uniqueness | count | solutions |\n|---|---|---|---|---|");
    for dominoes in (3..=10).rev() {
        let puzzles = thinned(if dominoes > 4 { 101 } else { 11 }, dominoes);
        puzzles.iter().for_each(|puzzle| rules::check(puzzle, &puzzle.solve().unwrap()));
        let mut solutions = Vec::new();
        let [solve, uniqueness, count] = [
            typical(&puzzles, Puzzle::solve),
            typical(&puzzles, Puzzle::uniqueness),
            typical(&puzzles, |puzzle| solutions.push(puzzle.count().solutions as f64)),
        ];
        println!("| {dominoes} | {solve} | {uniqueness} | {count} | {} |", median(solutions));
    }
}

/// The median time of `work` over the puzzles.
fn typical<T>(puzzles: &[Puzzle], mut work: impl FnMut(&Puzzle) -> T) -> String {
    let time = |puzzle| {
        let start = Instant::now();
        std::hint::black_box(work(puzzle));
        start.elapsed().as_secs_f64()
    };
    show(median(puzzles.iter().map(time).collect()))
}

/// The puzzle of each corpus that takes the engine longest, and the SAT solvers on the same one.
fn worst() {
    println!("| corpus | median | slowest | BatSat on it | CaDiCaL on it |\n|---|---|---|---|---|");
    for name in ["hard", "bare", "knotted"] {
        let puzzles = corpus(name);
        let times: Vec<_> = puzzles.chunks(1).map(|one| race(one, &[&engine])[0]).collect();
        let slowest = (0..times.len()).max_by(|&a, &b| times[a].total_cmp(&times[b])).unwrap();
        let sat = race_sat_solvers(&puzzles[slowest..=slowest], |grid| grid.is_some());
        let columns = [show(median(times)), show(sat[0]), ratio(&sat, 1), ratio(&sat, 2)];
        println!("| `{name}` | {} |", columns.join(" | "));
    }
}

/// How far estimates lie from exact counts that take too long to be given instead.
fn estimates() {
    let threads = std::thread::available_parallelism().unwrap();
    let mut misses = Vec::new();
    for (puzzle, index) in thinned(30, 3).iter().zip(0..) {
        let exact = engine_count(puzzle, threads.get()).1 as f64;
        for seed in 3 * index..3 * index + 3 {
            let estimate = Estimator::new(puzzle).seed(seed).threads(threads).run_while(|_| true);
            let miss = (estimate.solutions - exact) / estimate.standard_error;
            misses.extend((estimate.standard_error > 0.0).then_some(miss));
        }
    }
    let within =
        [1.0, 2.0, 3.0].map(|errors| misses.iter().filter(|miss| miss.abs() <= errors).count());
    println!("Of {} estimates, {within:?} lie within 1, 2 and 3 standard errors.", misses.len());
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let tables = [
        ("peers", whole::table as fn()),
        ("peers", peers),
        ("worst", worst),
        ("waits", waits::table),
        ("threads", threads),
        ("dominoes", dominoes),
        ("estimates", estimates),
        ("tiling", tiling::table),
    ];
    for (name, table) in tables {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            table();
            println!();
        }
    }
}
