//! Where a puzzle is loose, and what would fix it; or, if it has no solution, what is at fault.

mod fixes;
#[doc(hidden)]
pub(crate) mod json;
mod sightings;
mod survey;

use std::fmt;

pub use self::fixes::Fix;
use super::{Cell, Digit, Draft, Edge, Grade, NoSolution, Puzzle};
use crate::words::{Phrase, Say, all_of, in_english, phrase, sentences};

/// What is settled in a puzzle and what is open, and which domino would make it unique.
/// It displays as the verdict, in a sentence or two.
///
/// ```
/// use tilefold::sudominoku::{Puzzle, Uniqueness, AmbiguityVerdict};
///
/// let loose: Puzzle = "sd1-C5A3D9I4A9E5A2C6I1-5-6B2r19C3r26D3d87E1d48B7r4".parse()?;
/// let ambiguity = loose.ambiguity();
/// assert_eq!(ambiguity.verdict(), &AmbiguityVerdict::SeveralGrids);
///
/// let fixed = loose.with_placement(ambiguity.fixes()[0].placement())?;
/// assert_eq!(fixed.uniqueness(), Uniqueness::OneSolution);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    verdict: AmbiguityVerdict,
    /// The digits of each cell, in reading order.
    candidates: Vec<Vec<Digit>>,
    always: Vec<Edge>,
    sometimes: Vec<Edge>,
    fixes: Vec<Fix>,
    complete: bool,
}

/// How many solutions a puzzle has, by its [`Ambiguity`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AmbiguityVerdict {
    /// It has none, for this reason. The draft has the givens at fault: some that cannot stand
    /// together, or those round a region that dominoes cannot cover.
    Unsolvable(NoSolution, Draft),
    /// It has one, and this grade.
    OneSolution(Grade),
    /// It has one grid, with several layouts.
    OneGrid,
    /// It has several grids.
    SeveralGrids,
    /// The search was stopped before it had seen two solutions.
    Unknown,
}

impl Puzzle {
    /// What is open in the puzzle, and what would fix it. It takes milliseconds with five dominoes or
    /// more, and a second or two with none.
    pub fn ambiguity(&self) -> Ambiguity {
        self.ambiguity_while(|| true)
    }

    /// Works as [`ambiguity`](Self::ambiguity) does, but asks `keep_going` some thousands of times a
    /// second. If that says no, the result is not [complete](Ambiguity::is_complete).
    pub fn ambiguity_while(&self, mut keep_going: impl FnMut() -> bool) -> Ambiguity {
        Ambiguity::new(self, &mut keep_going)
    }
}

in_english!(Ambiguity);

impl Ambiguity {
    fn new(puzzle: &Puzzle, keep_going: &mut dyn FnMut() -> bool) -> Self {
        let (seen, complete) = survey::run(puzzle, keep_going);
        let digits = |cell| Digit::all().filter(|&digit| seen.has_digit(cell, digit)).collect();
        let candidates: Vec<Vec<_>> = Cell::all().map(digits).collect();
        let edges: Vec<_> = Edge::all().filter(|&edge| seen.has_edge(edge)).collect();
        // Every solution covers a cell, so an edge is in them all if its cell has no other.
        let is_alone =
            |edge: &&Edge| edges.iter().filter(|other| other.0.contains(&edge.0[0])).count() == 1;
        let (always, sometimes): (Vec<Edge>, Vec<Edge>) = edges.iter().partition(is_alone);
        let verdict = if candidates.iter().any(|digits| digits.len() > 1) {
            AmbiguityVerdict::SeveralGrids
        } else if !sometimes.is_empty() {
            AmbiguityVerdict::OneGrid
        } else if !complete {
            AmbiguityVerdict::Unknown
        } else if always.is_empty() {
            AmbiguityVerdict::Unsolvable(
                NoSolution::new(puzzle),
                Draft::from(puzzle).givens_at_fault(),
            )
        } else {
            AmbiguityVerdict::OneSolution(puzzle.grade().grade())
        };
        let fixes = fixes::best(puzzle, &seen, complete);
        Self { verdict, candidates, always, sometimes, fixes, complete }
    }

    /// Whether the puzzle has no solution, one or several.
    pub fn verdict(&self) -> &AmbiguityVerdict {
        &self.verdict
    }

    /// The digits that a cell has in some solution, from the lowest.
    pub fn candidates(&self, cell: Cell) -> &[Digit] {
        &self.candidates[cell.index()]
    }

    /// The edges that a domino covers in every solution, the given ones among them.
    pub fn always(&self) -> &[Edge] {
        &self.always
    }

    /// The edges that a domino covers in some solutions, but not in all.
    pub fn sometimes(&self) -> &[Edge] {
        &self.sometimes
    }

    /// A few dominoes that each make the solution unique; or, if no one does, that leave the fewest
    /// solutions of those tried. The best is first. There are none unless there are several solutions.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// A sentence to stand above the [`fixes`](Self::fixes), if there are any, that says what they are
    /// good for.
    pub fn fixes_heading(&self) -> Option<impl Say + fmt::Display + use<>> {
        let best = self.fixes.first()?;
        Some(match best.grade() {
            Some(_) => phrase!("fixes-unique"),
            None if self.complete => phrase!("fixes-none"),
            None if best.is_ranked() => phrase!("fixes-none-seen"),
            None => phrase!("fixes-unranked"),
        })
    }

    /// Whether all of this is proved. If not, it holds only of the solutions that were seen.
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}

impl Say for Ambiguity {
    fn to_phrase(&self) -> Phrase {
        let cells = self.candidates.iter().filter(|digits| digits.len() > 1).count();
        let verdict = match &self.verdict {
            AmbiguityVerdict::Unsolvable(reason, conflict) => sentences([
                phrase!("ambiguity-unsolvable", reason),
                conflict_in_words(reason, conflict),
            ]),
            AmbiguityVerdict::OneSolution(grade) => phrase!("ambiguity-unique", grade),
            AmbiguityVerdict::OneGrid => phrase!("ambiguity-layouts"),
            AmbiguityVerdict::SeveralGrids => phrase!("ambiguity-grids", cells),
            AmbiguityVerdict::Unknown => return phrase!("ambiguity-unknown"),
        };
        if self.complete { verdict } else { sentences([verdict, phrase!("ambiguity-partial")]) }
    }
}

fn conflict_in_words(reason: &NoSolution, Draft { singles, dominoes }: &Draft) -> Phrase {
    let half =
        |&(digit, cell): &(Option<Digit>, Cell)| format!("{} {cell}", digit.map_or(0, Digit::get));
    let singles = match singles.len() {
        9 => vec![phrase!("conflict-all-singles")],
        _ => singles.iter().map(|one| phrase!("conflict-single", single = half(one))).collect(),
    };
    let dominoes = dominoes.iter().map(|[a, b]| Phrase::Text(format!("{} {}", half(a), half(b))));
    let givens = all_of(dominoes.chain(singles));
    match reason.evident.as_ref().and_then(|evident| evident.crowded_cells()) {
        Some(_) => phrase!("conflict-walls", givens),
        None => phrase!("conflict", givens),
    }
}
