//! Giving a draft its digits and singles, so that it has one solution and the difficulty asked for.
//!
//! Digits written at random would almost never have a solution, so they are always taken from one.
//! Each step opens a few of the pieces again, and fills them in from another solution.

use std::task::Poll;

use super::Resources;
use super::difficulty::{Difficulty, Distance};
use crate::sudominoku::draft::Half;
use crate::sudominoku::search::Completions;
use crate::sudominoku::{Draft, Placement, Puzzle, Solution};

/// After this many steps that bring it no nearer, another start is the better bet.
const MOST_STEPS_WITHOUT_PROGRESS: u32 = 60;
const NODES_TO_REFILL: u64 = 300;
const NODES_TO_COUNT: u64 = 3000;
/// A sparse puzzle that shows no second solution in those nodes gets this many, to show that it has none.
const NODES_TO_PROVE: u64 = 1_000_000;
/// What a step costs beyond its nodes.
const COST_OF_STEP: u64 = 10;
/// While there are several solutions, each step takes the best of this many ways to fill in.
const WAYS_COMPARED: usize = 8;
/// Beyond this, one number of solutions is as bad as another.
const MOST_COUNTED: u64 = 300;

/// The draft filled in from a solution at random, if so many nodes find one. It must have no evident fault.
pub fn at_random(draft: &Draft, nodes: u64, resources: &mut Resources) -> Option<Puzzle> {
    match resources.within(nodes, |nodes, random| draft.any_solution(nodes, random)) {
        Poll::Ready(solution) => Some(filled(draft, &solution?)),
        Poll::Pending => None,
    }
}

/// Steps from one way to fill the draft in to another, as long as that brings the difficulty nearer.
/// The error is how near it came.
pub fn improve(
    draft: &Draft,
    mut current: Puzzle,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Result<Puzzle, Distance> {
    let mut best = distance(&current, MOST_COUNTED, difficulty, resources);
    let mut steps_left = MOST_STEPS_WITHOUT_PROGRESS;
    // With too few pieces open there is no other way, and with too many, finding one takes long.
    let mut reopened = 3;
    while best != Distance::Met {
        if steps_left == 0 || resources.budget == 0 {
            return Err(best);
        }
        steps_left -= 1;
        resources.spend(COST_OF_STEP);
        let (ways, most_counted) = match best {
            Distance::Ambiguous(count) => (WAYS_COMPARED, count + 1),
            _ => (1, 2),
        };
        let loosened = loosen(draft, &current, reopened, resources);
        match refill(&loosened, &current, ways, resources) {
            Poll::Pending => reopened = reopened.div_ceil(2),
            Poll::Ready(None) => reopened = (reopened + 1).min(9 + draft.dominoes.len()),
            Poll::Ready(Some(trial)) => {
                reopened = (reopened - 1).max(1);
                let distance = distance(&trial, most_counted, difficulty, resources);
                if distance < best {
                    steps_left = MOST_STEPS_WITHOUT_PROGRESS;
                }
                if distance <= best {
                    best = distance;
                    current = trial;
                }
            }
        }
    }
    Ok(current)
}

/// The draft with the digits and the singles of one of its solutions.
pub fn filled(draft: &Draft, solution: &Solution) -> Puzzle {
    let placement = |halves: &[Half; 2]| {
        let [first, second] = halves.map(|(_, cell)| (solution.grid()[cell], cell));
        Placement::new(first, second).expect("a solution has it")
    };
    Puzzle::new(solution.singles(), draft.dominoes.iter().map(placement))
        .expect("part of a solution is well formed")
}

/// It counts at most `most` solutions.
fn distance(
    puzzle: &Puzzle,
    most: u64,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Distance {
    let mut count = resources.within(NODES_TO_COUNT, |nodes, _| puzzle.count_within(most, nodes));
    if let (0 | 1, false) = count {
        count = resources.within(NODES_TO_PROVE, |nodes, _| puzzle.count_within(2, nodes));
    }
    let distance = match count {
        (1, true) => difficulty.distance(puzzle, resources),
        (count, true) => Distance::Ambiguous(count),
        (_, false) => Distance::Ambiguous(MOST_COUNTED),
    };
    resources.note(distance);
    distance
}

/// The puzzle, with so many of its pieces at random as open as they are in the draft.
fn loosen(draft: &Draft, puzzle: &Puzzle, count: usize, resources: &mut Resources) -> Draft {
    let mut is_reopened = vec![false; 9 + draft.dominoes.len()];
    is_reopened[..count].fill(true);
    resources.random.shuffle(&mut is_reopened);

    let mut loosened = Draft::new();
    for (single, &is_reopened) in puzzle.givens().take(9).zip(&is_reopened) {
        let (digit, cell) = single;
        let drafted = draft.singles.iter().copied().find(|half| half.1 == cell);
        loosened.singles.extend(if is_reopened { drafted } else { Some((Some(digit), cell)) });
    }
    for (index, placement) in puzzle.placements().iter().enumerate() {
        let kept = placement.halves().map(|(digit, cell)| (Some(digit), cell));
        loosened.dominoes.push(if is_reopened[9 + index] { draft.dominoes[index] } else { kept });
    }
    loosened
}

/// Another way to fill the draft in: that which the fewest of some solutions agree on, since it is
/// the likeliest to have only one. It is pending if the nodes run out before any is found.
fn refill(
    loosened: &Draft,
    old: &Puzzle,
    ways: usize,
    resources: &mut Resources,
) -> Poll<Option<Puzzle>> {
    let mut search = Completions::new(loosened);
    let mut found = Vec::new();
    let is_pending = resources.within(NODES_TO_REFILL, |nodes, random| {
        while found.len() < ways {
            match search.next_within(nodes, random) {
                Poll::Ready(Some(solution)) => {
                    found.extend(Some(filled(loosened, &solution)).filter(|puzzle| puzzle != old));
                }
                end => return end.is_pending(),
            }
        }
        false
    });
    let rarest = found.iter().min_by_key(|&one| found.iter().filter(|&other| other == one).count());
    if rarest.is_none() && is_pending { Poll::Pending } else { Poll::Ready(rarest.cloned()) }
}
