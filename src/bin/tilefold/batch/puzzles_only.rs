//! What the commands for Su-domino-ku alone have in common.

use tilefold::nets::Shape;
use tilefold::sudominoku::Puzzle;

use crate::batch::{Answer, Label};
use crate::language::phrase;
use crate::output::console::Stop;
use crate::output::report::Report;

/// An answer for each puzzle, and an error for a shape.
pub struct PuzzlesOnly<F>(pub F);

impl<T, F: Fn(Label<'_>, &Puzzle, &mut Report<T>) + Send + Sync + 'static> Answer<T>
    for PuzzlesOnly<F>
{
    fn puzzle(&self, label: Label<'_>, puzzle: &Puzzle, report: &mut Report<T>) {
        self.0(label, puzzle, report);
    }

    fn shape(&self, label: Label<'_>, _: &Shape, report: &mut Report<T>) {
        report.stop(Stop::error(phrase!("needs-puzzle", shape = label.shape())));
    }
}

/// If the puzzle has no solution, says why, and makes the exit code 1.
pub fn fail_if_unsolvable<T>(label: Label<'_>, puzzle: &Puzzle, report: &mut Report<T>) {
    if let Err(reason) = puzzle.solve() {
        report.fail(label.has_no_solution(&reason));
    }
}
