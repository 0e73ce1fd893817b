//! Finding all that some solution has, by two searches that take turns.
//!
//! One lists the solutions, which is quickest where there are few. The other asks for a solution
//! with each digit and edge not yet seen, and then for two with each placement, since one that is in
//! a single solution is a fix. Whichever ends first has proved it all.

use std::ops::ControlFlow;
use std::task::Poll;

use super::sightings::{ENOUGH_LONE_PLACEMENTS, Sightings};
use crate::random::Random;
use crate::sudominoku::search::{Assumption, SLICE};
use crate::sudominoku::{Cell, Digit, Edge, Placement, Puzzle, Solution, Solutions};

/// The start is the listing's alone, since most puzzles need no more.
const NODES_TO_LIST_FIRST: u64 = 16 * SLICE;
/// Answers within this many nodes are a sign of more solutions than could be listed.
const QUICK_ANSWER: u64 = 16_000;
/// The listing gets one node for this many of a quick answer, and for each of any other question.
const QUICK_NODES_A_LISTED: u64 = 4;
/// How many dominoes of a solution to keep in each try at another that is much like it.
const KEPT_FOR_A_NEIGHBOUR: [usize; 12] = [8, 8, 8, 8, 7, 7, 7, 7, 6, 6, 6, 6];
const NODES_FOR_A_NEIGHBOUR: u64 = 1000;

/// What the solutions have, and whether it got to the end before `keep_going` said no.
pub fn run(puzzle: &Puzzle, keep_going: &mut dyn FnMut() -> bool) -> (Sightings, bool) {
    let mut survey = Survey {
        puzzle,
        keep_going,
        seen: Sightings::new(),
        listing: puzzle.solutions(),
        listing_nodes: NODES_TO_LIST_FIRST,
        question_nodes: SLICE,
        random: Random::new(0, *b"am", 0),
    };
    let is_complete = survey.ask_all().is_continue() || survey.seen.is_listed;
    (survey.seen, is_complete)
}

/// Its methods break off when the listing ends, or when it is told to stop.
struct Survey<'a> {
    puzzle: &'a Puzzle,
    keep_going: &'a mut dyn FnMut() -> bool,
    seen: Sightings,
    listing: Solutions,
    /// The nodes of the listing's next turn.
    listing_nodes: u64,
    /// The nodes that are left of the questions' turn.
    question_nodes: u64,
    random: Random,
}

impl Survey<'_> {
    fn ask_all(&mut self) -> ControlFlow<()> {
        self.list()?;
        let puzzle = self.puzzle;
        let is_free = |cell: &Cell| puzzle.givens().all(|given| given.1 != *cell);
        for cell in Cell::all().filter(is_free) {
            for digit in Digit::all() {
                let answers = &mut puzzle.solutions_assuming(&[Assumption::Holds(cell, digit)]);
                self.ask(answers, |seen| seen.has_digit(cell, digit))?;
            }
        }
        for edge in Edge::all().filter(|edge| edge.cells().iter().all(is_free)) {
            let answers = &mut puzzle.solutions_assuming(&[Assumption::Joined(edge)]);
            self.ask(answers, |seen| seen.has_edge(edge))?;
        }
        // The answers about rare edges show most of the common placements along the way.
        for placement in self.seen.likely_placements() {
            if self.seen.lone.len() < ENOUGH_LONE_PLACEMENTS {
                self.ask_for_two(placement)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn ask_for_two(&mut self, placement: Placement) -> ControlFlow<()> {
        let Ok(fixed) = self.puzzle.with_placement(placement) else {
            return ControlFlow::Continue(());
        };
        let answers = &mut fixed.solutions();
        self.ask(answers, |seen| seen.first_with(placement).is_some())?;
        let Some(first) = self.seen.first_with(placement) else { return ControlFlow::Continue(()) };
        if !self.seen.has_two_with(placement) {
            self.look_for_a_neighbour(&fixed, &first);
        }
        self.ask(answers, |seen| seen.has_two_with(placement))?;
        if !self.seen.has_two_with(placement) {
            self.seen.lone.push(placement);
        }
        ControlFlow::Continue(())
    }

    /// Most solutions have another that differs in a few dominoes. It is far quicker to find than a
    /// new one, and is a second sighting of all the rest.
    fn look_for_a_neighbour(&mut self, puzzle: &Puzzle, solution: &Solution) {
        let given = puzzle.placements();
        let mut others: Vec<_> = solution.placements().filter(|one| !given.contains(one)).collect();
        let mut nodes = NODES_FOR_A_NEIGHBOUR;
        for kept in KEPT_FOR_A_NEIGHBOUR.into_iter().filter(|&kept| kept > given.len()) {
            self.random.shuffle(&mut others);
            let placements = given.iter().chain(&others).take(kept).copied();
            let near = Puzzle::new(puzzle.singles(), placements).expect("it is part of a solution");
            if let Poll::Ready(Some(neighbour)) = near.other_solution(solution, &mut nodes) {
                return self.seen.add(&neighbour, false);
            }
        }
    }

    /// Takes solutions from a search until the question is answered, or there are no more.
    fn ask(
        &mut self,
        answers: &mut Solutions,
        is_answered: impl Fn(&Sightings) -> bool,
    ) -> ControlFlow<()> {
        answers.put_off_learning();
        let mut nodes = 0;
        while !is_answered(&self.seen) {
            let before = self.question_nodes;
            let answer = answers.next_within(&mut self.question_nodes);
            let spent = before - self.question_nodes;
            nodes += spent;
            self.listing_nodes +=
                if nodes > QUICK_ANSWER { spent } else { spent / QUICK_NODES_A_LISTED };
            match answer {
                Poll::Ready(Some(solution)) => self.seen.add(&solution, false),
                Poll::Ready(None) => {
                    self.listing_nodes += nodes.min(QUICK_ANSWER);
                    break;
                }
                Poll::Pending => self.take_turns()?,
            }
        }
        ControlFlow::Continue(())
    }

    fn take_turns(&mut self) -> ControlFlow<()> {
        self.list()?;
        self.question_nodes = SLICE;
        if (self.keep_going)() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn list(&mut self) -> ControlFlow<()> {
        while let Poll::Ready(next) = self.listing.next_within(&mut self.listing_nodes) {
            let Some(solution) = next else {
                self.seen.is_listed = true;
                return ControlFlow::Break(());
            };
            self.seen.add(&solution, true);
        }
        ControlFlow::Continue(())
    }
}
