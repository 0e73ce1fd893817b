//! Making valid puzzles to order, and variants of stored ones.

use crate::contest::strict::{self, PuzzleInput};
use crate::random::Random;
use crate::sudominoku::{Digit, Generator, Placement, Puzzle, Symmetry, Uniqueness};

/// A puzzle with this many dominoes and one grid.
pub fn any(random: &mut Random, dominoes: usize) -> PuzzleInput {
    let wanted = [Uniqueness::OneSolution, Uniqueness::OneGrid];
    find(random, &wanted, |_, layout| Some(layout[..dominoes].to_vec()))
}

pub fn with_several_layouts(random: &mut Random, dominoes: usize) -> PuzzleInput {
    find(random, &[Uniqueness::OneGrid], |_, layout| Some(layout[..dominoes].to_vec()))
}

/// A puzzle whose only solution has `count` dominoes of a kind, and `others`, still to be laid.
pub fn hiding(
    random: &mut Random,
    is_of_kind: impl Fn(Placement) -> bool,
    count: usize,
    others: usize,
) -> PuzzleInput {
    find(random, &[Uniqueness::OneSolution], |random, layout| {
        let (of_kind, rest): (Vec<_>, Vec<_>) = layout.iter().partition(|&&one| is_of_kind(one));
        let mut given = [of_kind.get(count..)?, rest.get(others..)?].concat();
        random.shuffle(&mut given);
        Some(given)
    })
}

/// Lets `give` choose from one shuffled layout after another, until the puzzle is as wanted.
fn find(
    random: &mut Random,
    wanted: &[Uniqueness],
    give: impl Fn(&mut Random, &[Placement]) -> Option<Vec<Placement>>,
) -> PuzzleInput {
    loop {
        let Ok(full) = Generator::new(random.seed()).dominoes(36).puzzle(1) else { continue };
        let mut layout = full.placements().to_vec();
        random.shuffle(&mut layout);
        let Some(given) = give(random, &layout) else { continue };
        let puzzle = Puzzle::new(full.singles(), given).expect("part of a solution");
        if wanted.contains(&puzzle.uniqueness()) {
            let mut dominoes: Vec<_> = puzzle.placements().iter().map(|one| one.halves()).collect();
            dominoes.iter_mut().for_each(|halves| random.shuffle(halves));
            return PuzzleInput { dominoes, singles: puzzle.singles() };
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
