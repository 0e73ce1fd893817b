//! Where a puzzle is loose, and what would fix it; or, if it has no solution, what is at fault.

mod fixes;
mod json;
mod sightings;
mod survey;

use self::fixes::Fix;
pub use self::json::AmbiguityJson;
use super::draft::Draft;
use super::{Cell, Digit, Edge, Grade, NoSolution, Puzzle};
use crate::words::{Phrase, ToPhrase, all_of, phrase, sentences};

pub struct Ambiguity {
    pub verdict: Verdict,
    /// For each cell in reading order, the digits that it has in some solution.
    pub candidates: Vec<Vec<Digit>>,
    /// The edges that are a domino in every solution, and in some but not all.
    pub always: Vec<Edge>,
    pub sometimes: Vec<Edge>,
    pub fixes: Vec<Fix>,
    /// If not, all of this holds only of the solutions that were seen.
    pub complete: bool,
}

pub enum Verdict {
    /// With some of the givens that cannot stand together.
    Unsolvable(NoSolution, Draft),
    Unique(Grade),
    SeveralLayouts,
    SeveralGrids,
    /// It was stopped before it had seen two solutions.
    Unknown,
}

impl Ambiguity {
    /// It asks `keep_going` some thousands of times a second.
    pub fn of(puzzle: &Puzzle, keep_going: &mut dyn FnMut() -> bool) -> Self {
        let (seen, complete) = survey::run(puzzle, keep_going);
        let digits = |cell| Digit::all().filter(|&digit| seen.has_digit(cell, digit)).collect();
        let candidates: Vec<Vec<_>> = Cell::all().map(digits).collect();
        let edges: Vec<_> = Edge::all().filter(|&edge| seen.has_edge(edge)).collect();
        // Every solution covers a cell, so an edge is in them all if its cell has no other.
        let is_alone =
            |edge: &&Edge| edges.iter().filter(|other| other.0.contains(&edge.0[0])).count() == 1;
        let (always, sometimes): (Vec<Edge>, Vec<Edge>) = edges.iter().partition(is_alone);
        let verdict = if candidates.iter().any(|digits| digits.len() > 1) {
            Verdict::SeveralGrids
        } else if !sometimes.is_empty() {
            Verdict::SeveralLayouts
        } else if !complete {
            Verdict::Unknown
        } else if always.is_empty() {
            Verdict::Unsolvable(NoSolution::new(puzzle), Draft::from(puzzle).conflict())
        } else {
            Verdict::Unique(puzzle.grade().grade())
        };
        Self {
            verdict,
            candidates,
            always,
            sometimes,
            fixes: fixes::best(puzzle, &seen, complete),
            complete,
        }
    }

    /// What the fixes are good for, if there are any.
    pub fn fixes_heading(&self) -> Option<Phrase> {
        let best = self.fixes.first()?;
        Some(match best.grade {
            Some(_) => phrase!("fixes-unique"),
            None if self.complete => phrase!("fixes-none"),
            None if best.is_ranked() => phrase!("fixes-none-seen"),
            None => phrase!("fixes-unranked"),
        })
    }
}

impl ToPhrase for Ambiguity {
    fn to_phrase(&self) -> Phrase {
        let cells = self.candidates.iter().filter(|digits| digits.len() > 1).count();
        let verdict = match &self.verdict {
            Verdict::Unsolvable(reason, conflict) => {
                sentences([phrase!("ambiguity-unsolvable", reason), conflict_in_words(conflict)])
            }
            Verdict::Unique(grade) => phrase!("ambiguity-unique", grade),
            Verdict::SeveralLayouts => phrase!("ambiguity-layouts"),
            Verdict::SeveralGrids => phrase!("ambiguity-grids", cells),
            Verdict::Unknown => return phrase!("ambiguity-unknown"),
        };
        sentences(
            [verdict].into_iter().chain((!self.complete).then(|| phrase!("ambiguity-partial"))),
        )
    }
}

fn conflict_in_words(Draft { singles, dominoes }: &Draft) -> Phrase {
    let half =
        |&(digit, cell): &(Option<Digit>, Cell)| format!("{} {cell}", digit.map_or(0, Digit::get));
    let singles = match singles.len() {
        9 => vec![phrase!("conflict-all-singles")],
        _ => singles.iter().map(|one| phrase!("conflict-single", single = half(one))).collect(),
    };
    let dominoes = dominoes.iter().map(|[a, b]| Phrase::Text(format!("{} {}", half(a), half(b))));
    phrase!("conflict", givens = all_of(dominoes.chain(singles)))
}
