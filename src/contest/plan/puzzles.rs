//! Making valid puzzles to order, and variants of stored ones.

use super::cost;
use crate::contest::strict::{self, DOMINOES, PuzzleInput};
use crate::random::Random;
use crate::sudominoku::{Digit, Generator, Placement, Puzzle, Symmetry, Uniqueness};

const ONE_GRID: &[Uniqueness] = &[Uniqueness::OneSolution, Uniqueness::OneGrid];

/// How often one solution is tried before another is made.
const SHUFFLES: usize = 8;

/// Makes puzzles that each cost at most so many nodes.
pub struct Maker<'a> {
    pub random: &'a mut Random,
    pub nodes: usize,
}

impl Maker<'_> {
    /// A puzzle with this many dominoes and one grid.
    pub fn any(&mut self, dominoes: usize) -> PuzzleInput {
        self.find(ONE_GRID, |_, layout| Some(layout[..dominoes].to_vec()))
    }

    /// A puzzle with this many dominoes, or with more if cheap ones with so few are rare.
    pub fn with_at_least(&mut self, dominoes: usize) -> PuzzleInput {
        let mut tries = 0;
        self.find(ONE_GRID, |_, layout| {
            tries += 1;
            Some(layout[..(dominoes + tries / SHUFFLES).min(*DOMINOES.end())].to_vec())
        })
    }

    pub fn with_several_layouts(&mut self, dominoes: usize) -> PuzzleInput {
        self.find(&[Uniqueness::OneGrid], |_, layout| Some(layout[..dominoes].to_vec()))
    }

    /// A puzzle whose only solution has `count` dominoes of a kind, and `others`, still to be laid.
    pub fn hiding(
        &mut self,
        is_of_kind: impl Fn(Placement) -> bool,
        count: usize,
        others: usize,
    ) -> PuzzleInput {
        self.find(&[Uniqueness::OneSolution], |random, layout| {
            let (of_kind, rest): (Vec<_>, Vec<_>) =
                layout.iter().partition(|&&one| is_of_kind(one));
            let mut given = [of_kind.get(count..)?, rest.get(others..)?].concat();
            random.shuffle(&mut given);
            Some(given)
        })
    }

    /// Lets `give` choose from one shuffled layout after another, until the puzzle is as wanted.
    fn find(
        &mut self,
        wanted: &[Uniqueness],
        mut give: impl FnMut(&mut Random, &[Placement]) -> Option<Vec<Placement>>,
    ) -> PuzzleInput {
        let random = &mut *self.random;
        loop {
            let Ok(full) = Generator::new(random.seed()).dominoes(36).puzzle(1) else { continue };
            let mut layout = full.placements().to_vec();
            for _ in 0..SHUFFLES {
                random.shuffle(&mut layout);
                let Some(given) = give(random, &layout) else { break };
                let puzzle = Puzzle::new(full.singles(), given).expect("part of a solution");
                if cost::is_within(&puzzle, self.nodes) && wanted.contains(&puzzle.uniqueness()) {
                    let mut dominoes: Vec<_> =
                        puzzle.placements().iter().map(|one| one.halves()).collect();
                    dominoes.iter_mut().for_each(|halves| random.shuffle(halves));
                    return PuzzleInput { dominoes, singles: puzzle.singles() };
                }
            }
        }
    }
}

pub fn stored(text: &str) -> Vec<PuzzleInput> {
    let mut puzzles = Vec::new();
    strict::read_puzzles(text.as_bytes(), |one| puzzles.push(one)).expect("valid stored puzzles");
    puzzles
}

/// The puzzle moved by each of the symmetries in turn, with its digits renamed and its dominoes in
/// a new order.
pub fn variant(random: &mut Random, puzzle: &PuzzleInput, symmetries: &[Symmetry]) -> PuzzleInput {
    let mut names: Vec<_> = Digit::all().collect();
    random.shuffle(&mut names);
    let index = |digit: Digit| usize::from(digit.get() - 1);
    let image = |cell| symmetries.iter().fold(cell, |cell, symmetry| symmetry.image(cell));
    let moved = |(digit, cell)| (names[index(digit)], image(cell));
    let mut dominoes: Vec<_> = puzzle.dominoes.iter().map(|halves| halves.map(moved)).collect();
    random.shuffle(&mut dominoes);
    let mut singles = puzzle.singles;
    for (digit, cell) in Digit::all().zip(puzzle.singles).map(moved) {
        singles[index(digit)] = cell;
    }
    PuzzleInput { dominoes, singles }
}
