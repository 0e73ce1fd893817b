//! Making puzzles: draw a solution and choose which of its dominoes to show; or start from where the
//! pieces are to lie, and find them digits.

mod clues;
mod complete;
mod difficulty;
mod fill;
mod measure;
mod minimize;
mod none_found;
mod pattern;
mod resources;
mod singles;
mod solution;
mod tune;

use self::clues::Clues;
pub use self::complete::CompletionError;
use self::difficulty::Difficulty;
pub use self::minimize::MinimizeError;
use self::none_found::Cause;
pub use self::none_found::NoneFound;
use self::pattern::Symmetries;
pub use self::pattern::Symmetry;
use self::resources::Resources;
use super::logic::Technique;
use super::{Domino, Grade, Puzzle};

/// A maker of puzzles, each with exactly one solution: one grid, with one layout.
///
/// ```
/// use tilefold::sudominoku::{Generator, Grade, Uniqueness};
///
/// let puzzle = Generator::new(2011).grade(Grade::Hard).dominoes(12).puzzle(1)?;
/// assert_eq!(puzzle.placements().len(), 12);
/// assert_eq!(puzzle.grade().grade(), Grade::Hard);
/// assert_eq!(puzzle.uniqueness(), Uniqueness::OneSolution);
/// # Ok::<(), tilefold::sudominoku::NoneFound>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    seed: u64,
    difficulty: Difficulty,
    dominoes: Option<usize>,
    symmetries: Symmetries,
}

impl Generator {
    /// With no other choice made, its puzzles are medium, and inside the contest's range of 10 to 35
    /// dominoes.
    pub fn new(seed: u64) -> Self {
        Self { seed, difficulty: Difficulty::ANY, dominoes: None, symmetries: Symmetries::NONE }
    }

    /// Asks for a grade from easy to expert; no puzzle is found for any other. With no number of
    /// [`dominoes`](Self::dominoes), the puzzles are inside the contest's range.
    #[must_use]
    pub fn grade(mut self, grade: Grade) -> Self {
        self.difficulty.grade = Some(grade);
        self
    }

    /// Asks for exactly this many placed dominoes. With no [`grade`](Self::grade), any will do.
    #[must_use]
    pub fn dominoes(self, dominoes: usize) -> Self {
        Self { dominoes: Some(dominoes), ..self }
    }

    /// Asks for the outlines of the placed dominoes, and the cells of the singles, to have this
    /// symmetry, as well as any that was asked for before.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetries: self.symmetries.with(symmetry), ..self }
    }

    /// Asks for puzzles whose grading uses this technique, as well as any that was asked for before.
    /// With no [`grade`](Self::grade), they have that of the hardest.
    #[must_use]
    pub fn needs(mut self, technique: Technique) -> Self {
        self.difficulty.needed = self.difficulty.needed.with(technique);
        self
    }

    /// Asks for puzzles whose grading does not use this technique, nor any that was barred before.
    #[must_use]
    pub fn without(mut self, technique: Technique) -> Self {
        self.difficulty.barred = self.difficulty.barred.with(technique);
        self
    }

    /// The puzzle with this number. Within a release it depends only on the seed, the number and the
    /// choices made, on any platform. It takes milliseconds, and never more than a few seconds.
    ///
    /// # Errors
    /// If the choices contradict each other, or are too hard to meet, as an expert puzzle with 35
    /// dominoes is. The error says what to change.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, NoneFound> {
        self.check()?;
        let difficulty = self.difficulty();
        let resources = &mut Resources::new(self.seed, number, &difficulty, self.dominoes);
        let dominoes = self.dominoes.unwrap_or_else(|| self.usual_dominoes(&difficulty, resources));
        while resources.budget > 0 {
            let found = if self.symmetries == Symmetries::NONE {
                cut_from_a_grid(dominoes, &difficulty, resources)
            } else {
                fill_a_pattern(dominoes, self.symmetries, &difficulty, resources)
            };
            if let Some(puzzle) = found {
                return Ok(puzzle);
            }
        }
        Err(NoneFound::after_trying(&difficulty, dominoes, resources.nearest))
    }

    /// Tells at once whether the choices contradict each other. It is for a caller with many
    /// puzzles to make, since making one says the same.
    ///
    /// # Errors
    /// If they do, as a half turn and 13 dominoes do.
    pub fn check(&self) -> Result<(), NoneFound> {
        self.difficulty().check()?;
        match self.dominoes {
            Some(dominoes @ ..=Domino::COUNT) => self.symmetries.check(dominoes),
            Some(dominoes) => Err(NoneFound(Cause::TooManyDominoes(dominoes))),
            None => Ok(()),
        }
    }

    /// With no grade, needed technique or number of dominoes, it is medium.
    fn difficulty(&self) -> Difficulty {
        self.difficulty.with_default_grade(self.dominoes.is_none().then_some(Grade::Medium))
    }

    /// A number of dominoes at which the grade is common, and that the contest allows.
    fn usual_dominoes(&self, difficulty: &Difficulty, resources: &mut Resources) -> usize {
        let dominoes = match difficulty.grade {
            Some(Grade::Easy) => 14 + resources.random.below(4),
            Some(Grade::Medium) => 11 + resources.random.below(3),
            _ => 10 + resources.random.below(2),
        };
        dominoes.next_multiple_of(self.symmetries.step())
    }
}

/// One try at a puzzle whose pieces may lie anywhere.
fn cut_from_a_grid(
    dominoes: usize,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Option<Puzzle> {
    let (singles, placements) = solution::random(resources)?;
    let mut clues = Clues::new(singles, placements);
    let shown = clues.choose_unique(dominoes, resources)?;
    let tuned = tune::to_difficulty(&mut clues, shown, difficulty, resources)?;
    Some(clues.puzzle(tuned))
}

/// One try at a puzzle whose pieces lie symmetrically.
fn fill_a_pattern(
    dominoes: usize,
    symmetries: Symmetries,
    difficulty: &Difficulty,
    resources: &mut Resources,
) -> Option<Puzzle> {
    /// Another pattern is cheap, so one whose solutions are scarce is soon given up.
    const NODES_TO_START: u64 = 3000;
    let pattern = pattern::draw(dominoes, symmetries, resources)?;
    let start = fill::at_random(&pattern, NODES_TO_START, resources)?;
    fill::improve(&pattern, start, difficulty, resources).ok()
}
