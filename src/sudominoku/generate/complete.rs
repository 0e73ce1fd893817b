//! Making a puzzle of a draft.

use std::collections::HashMap;
use std::task::Poll;

use super::difficulty::{Difficulty, Distance};
use super::none_found::Cause;
use super::singles::Singles;
use super::{Generator, NoneFound, Resources, fill};
use crate::sudominoku::search::Completions;
use crate::sudominoku::{Cell, Digit, Draft, DraftFault, Grade, Puzzle, Uniqueness};
use crate::words::{Phrase, Say, in_english, phrase};

/// A draft with at most this many solutions, found in this many nodes, has all of them tried.
const FEW_SOLUTIONS: usize = 1000;
const NODES_TO_LIST: u64 = 40_000;
/// The most nodes for a draft's first solution. They are apart from the budget, which may be short.
/// A draft with a nearly full layout and about a dozen digits may have only one, in a huge tree.
const NODES_TO_START: u64 = 50_000_000;
/// The most nodes for the solution that a later try starts from.
const NODES_TO_RESTART: u64 = 100_000;

/// Why a draft was not completed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CompletionError {
    /// No digits give it a solution.
    Fault(DraftFault),
    /// None were found that give it just one, with the grade and techniques asked for.
    NoneFound(NoneFound),
}

in_english!(CompletionError);

impl Say for CompletionError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Fault(reason) => phrase!("draft-impossible", reason),
            Self::NoneFound(reason) => reason.to_phrase(),
        }
    }
}

impl From<NoneFound> for CompletionError {
    fn from(reason: NoneFound) -> Self {
        Self::NoneFound(reason)
    }
}

impl Generator {
    /// The puzzle with this number that keeps every cell and digit of a draft, and has no other
    /// domino. With no [`grade`](Self::grade), any will do. The draft says where the pieces lie, so
    /// [`dominoes`](Self::dominoes) and [`symmetry`](Self::symmetry) play no part.
    ///
    /// ```
    /// use tilefold::sudominoku::{Draft, Generator, Grade};
    ///
    /// let draft: Draft = "10
    ///     6 B2 1 B3   ? C4 ? C3   ? D3 ? E3   ? E1 ? F1   ? B7 ? B8
    ///     ? F5 ? F6   ? F7 ? F8   ? G4 ? G5   ? I8 ? I9   ? C9 ? B9
    ///     ?? ?? ?? ?? ?? ?? ?? ?? ??".parse()?;
    /// let puzzle = Generator::new(1).grade(Grade::Easy).complete(&draft, 1)?;
    /// assert_eq!(puzzle.placements()[0].to_string(), "6 B2 1 B3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the draft has no solution, or as [`puzzle`](Self::puzzle) does.
    pub fn complete(&self, draft: &Draft, number: u64) -> Result<Puzzle, CompletionError> {
        let difficulty = self.difficulty.with_default_grade(None);
        difficulty.check()?;
        if let Some(fault) = draft.fault() {
            return Err(CompletionError::Fault(fault));
        }
        let dominoes = Some(draft.dominoes.len());
        let resources = &mut Resources::new(self.seed, number, &difficulty, dominoes);
        if let Some(puzzle) = draft.finished() {
            return accept_finished(puzzle, &difficulty, resources);
        }
        let mut nodes = NODES_TO_START;
        let first = match draft.any_solution(&mut nodes, &mut resources.random) {
            Poll::Ready(Some(solution)) => fill::filled(draft, &solution),
            Poll::Ready(None) => return Err(CompletionError::Fault(DraftFault::of(draft))),
            Poll::Pending => return Err(NoneFound(Cause::OutOfWork(None)).into()),
        };
        if let Some(mut fillings) = few_fillings(draft) {
            resources.random.shuffle(&mut fillings);
            let counted = fillings.into_iter().map(|puzzle| {
                let solutions = puzzle.solutions().take(2).count() as u64;
                (puzzle, solutions)
            });
            return Ok(first_that_fits(counted.filter(|one| one.1 > 0), &difficulty, resources)?);
        }
        Ok(search_from(first, draft, &difficulty, resources)?)
    }
}

/// Improves one way to fill the draft in, and then others.
fn search_from(
    first: Puzzle,
    draft: &Draft,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Result<Puzzle, NoneFound> {
    let mut singles = Singles::new(draft, &first);
    let mut last_try = match fill::improve(draft, first, difficulty, resources) {
        Ok(puzzle) => return Ok(puzzle),
        Err(distance) => distance,
    };
    if let Some(all) = every_completion(draft, resources) {
        return first_that_fits(all, difficulty, resources);
    }
    while resources.budget > 0 {
        singles.rearrange(last_try, resources);
        // The draft's digits may not allow those cells, and then the search chooses its own.
        let start = |pieces| Some((pieces, fill::at_random(pieces, NODES_TO_RESTART, resources)?));
        if let Some((pieces, start)) = [&singles.draft, draft].into_iter().find_map(start) {
            match fill::improve(pieces, start, difficulty, resources) {
                Ok(puzzle) => return Ok(puzzle),
                Err(distance) => last_try = distance,
            }
        }
    }
    Err(NoneFound::after_trying(difficulty, draft.dominoes.len(), resources.nearest))
}

/// A draft with nothing open is the answer as it stands, or there is none.
fn accept_finished(
    puzzle: Puzzle,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Result<Puzzle, CompletionError> {
    let grade = match puzzle.uniqueness() {
        Uniqueness::Unsolvable => {
            return Err(CompletionError::Fault(DraftFault::of(&Draft::from(&puzzle))));
        }
        Uniqueness::OneGrid | Uniqueness::SeveralGrids => Grade::Ambiguous,
        Uniqueness::OneSolution if difficulty.distance(&puzzle, resources) == Distance::Met => {
            return Ok(puzzle);
        }
        Uniqueness::OneSolution => puzzle.grade().grade(),
    };
    Err(NoneFound(Cause::Finished(grade)).into())
}

/// Every well-formed way to fill in a draft that leaves two things open at most, one of them at
/// most the cell of a single. Trying these is quick however many solutions they have.
fn few_fillings(draft: &Draft) -> Option<Vec<Puzzle>> {
    let missing = 9 - draft.singles.len();
    if missing > 1 || draft.open_digits() + missing > 2 {
        return None;
    }
    let mut drafts = match missing {
        0 => vec![draft.clone()],
        _ => Cell::all().map(|cell| draft.clone().with_single(None, cell)).collect(),
    };
    let mut puzzles = Vec::new();
    while let Some(draft) = drafts.pop() {
        if draft.evident_fault().is_some() {
            continue;
        }
        match draft.halves().find(|half| half.0.is_none()) {
            Some((_, cell)) => {
                drafts
                    .extend(Digit::all().map(|digit| draft.clone().with_digit(cell, Some(digit))));
            }
            None => puzzles.extend(draft.finished()),
        }
    }
    Some(puzzles)
}

/// Each way to fill the draft in, with its number of solutions, if there are few solutions in all.
fn every_completion(draft: &Draft, resources: &mut Resources) -> Option<Vec<(Puzzle, u64)>> {
    let mut search = Completions::new(draft);
    let mut puzzles = Vec::new();
    resources.within(NODES_TO_LIST, |nodes, random| {
        while puzzles.len() <= FEW_SOLUTIONS {
            match search.next_within(nodes, random) {
                Poll::Ready(Some(solution)) => puzzles.push(fill::filled(draft, &solution)),
                Poll::Ready(None) => return Some(()),
                Poll::Pending => break,
            }
        }
        None
    })?;
    let mut counts = HashMap::<_, u64>::new();
    puzzles.iter().for_each(|puzzle| *counts.entry(puzzle).or_default() += 1);
    Some(puzzles.iter().map(|puzzle| (puzzle.clone(), counts[puzzle])).collect())
}

fn first_that_fits(
    completions: impl IntoIterator<Item = (Puzzle, u64)>,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Result<Puzzle, NoneFound> {
    let mut nearest = Distance::Ambiguous(u64::MAX);
    for (puzzle, solutions) in completions {
        let distance = match solutions {
            1 => difficulty.distance(&puzzle, resources),
            _ => Distance::Ambiguous(solutions),
        };
        if distance == Distance::Met {
            return Ok(puzzle);
        }
        nearest = nearest.min(distance);
    }
    Err(NoneFound(Cause::AllTried(nearest)))
}
