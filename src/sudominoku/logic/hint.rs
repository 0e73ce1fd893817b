//! Help for a player part of the way through.

use super::deduction::Deduction;
use super::effect::Effect;
use super::explain::{Ending, next_move};
use super::position::Position;
use super::progress::Move;
use super::review::Clash;
use crate::sudominoku::{Puzzle, Solution};

/// What to tell a player. It displays at full strength.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// One of the moves is wrong.
    Mistake(Mistake),
    /// The moves are right, and this is the easiest next one.
    Next(NextMove),
    /// The moves are right, and no technique leads further. This move comes from a solution.
    Reveal(Move),
    /// The moves are a whole solution.
    Solved,
    /// The puzzle has several grids, so no move can be called the right one.
    SeveralGrids,
    /// The puzzle has no solution.
    Unsolvable,
}

impl Hint {
    /// A name for programs, such as `mistake`. It never changes.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Mistake(_) => "mistake",
            Self::Next(_) => "next",
            Self::Reveal(_) => "reveal",
            Self::Solved => Ending::Solved.id(),
            Self::SeveralGrids => Ending::SeveralGrids.id(),
            Self::Unsolvable => Ending::Unsolvable.id(),
        }
    }
}

/// The first move that is part of no solution. It displays as a sentence that does not give the
/// right move away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub(super) made: Move,
    pub(super) clash: Option<Clash>,
}

impl Mistake {
    /// The move that is wrong.
    pub fn wrong_move(&self) -> Move {
        self.made
    }
}

/// How much a hint gives away, ordered from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strength {
    /// It says where to look.
    Where,
    /// It says which ideas to use.
    Idea,
    /// It gives the move, with every step to it.
    Move,
}

/// The easiest way to a new digit or join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMove(pub(super) Vec<Deduction>);

impl NextMove {
    /// The last step makes the move. Any before it rule out what stands in its way.
    pub fn steps(&self) -> &[Deduction] {
        &self.0
    }

    /// The digits and joins to put on the board. There is at least one.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.iter().flat_map(Deduction::effects).filter_map(|effect| effect.to_move())
    }
}

impl Puzzle {
    /// Names the first mistake among `progress`, even one that breaks no rule yet, or else the
    /// easiest next move. It takes about as long as [`grade`](Self::grade).
    pub fn hint(&self, progress: &[Move]) -> Hint {
        let mut solutions: Vec<Solution> = Vec::new();
        for solution in self.solutions() {
            if solutions.first().is_some_and(|first| first.grid() != solution.grid()) {
                return Hint::SeveralGrids;
            }
            solutions.push(solution);
        }
        if solutions.is_empty() {
            return Hint::Unsolvable;
        }
        let mut position = Position::new(self);
        for &made in progress {
            solutions.retain(|solution| agrees(solution, made));
            if solutions.is_empty() {
                return Hint::Mistake(Mistake { made, clash: self.clash_from(made, progress) });
            }
            position.apply([Effect::from(made)]);
        }
        let solution = &solutions[0];
        // The cell with the fewest pencil marks is the likeliest to get reasoning going again.
        let digit = position.empty().iter().min_by_key(|&cell| position.marks(cell).len());
        let digit = digit.map(|cell| Move::Write(cell, solution.grid()[cell]));
        let join = solution
            .placements()
            .map(|placement| Move::Join(placement.edge()))
            .find(|&join| !position.has(join.into()));
        match digit.or(join) {
            None => Hint::Solved,
            Some(reveal) => next_move(&mut position)
                .map_or(Hint::Reveal(reveal), |steps| Hint::Next(NextMove(steps))),
        }
    }

    /// A clash on the board that would not be there without this move.
    fn clash_from(&self, made: Move, progress: &[Move]) -> Option<Clash> {
        let others: Vec<_> = progress.iter().copied().filter(|&other| other != made).collect();
        let anyway = self.review(&others).clashes;
        self.review(progress).clashes.into_iter().find(|clash| !anyway.contains(clash))
    }
}

fn agrees(solution: &Solution, made: Move) -> bool {
    let covers = |edge| solution.placements().any(|placement| placement.edge() == edge);
    match made {
        Move::Write(cell, digit) => solution.grid()[cell] == digit,
        Move::Join(edge) => covers(edge),
        Move::Wall(edge) => !covers(edge),
    }
}
