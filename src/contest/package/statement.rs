//! The statement of a package, and its figure.

use super::File;
use crate::contest::plan::{self, MOST_PUZZLES};
use crate::draw::{Drawing, Figure};
use crate::input::Problem;
use crate::nets::Shape;

pub fn files(problem: Problem) -> Vec<File> {
    let (text, figures) = match problem {
        Problem::Sudominoku => {
            let text = include_str!("sudominoku.tex");
            (text.replace("MOST_PUZZLES", &MOST_PUZZLES.to_string()), boards())
        }
        Problem::Hypercube => (include_str!("hypercube.tex").into(), shapes()),
    };
    vec![
        // A checkout on Windows may have other line ends.
        ("problem_statement/problem.en.tex".into(), text.replace('\r', "").into()),
        ("problem_statement/figure.png".into(), Drawing::new(figures).png()),
    ]
}

fn boards() -> [Figure; 2] {
    let puzzle = plan::sample_puzzles()[0].puzzle();
    let solution = puzzle.solve().expect("the sample has a solution");
    [Figure::puzzle(&puzzle).name("Given"), Figure::solution(&puzzle, &solution).name("Solved")]
}

fn shapes() -> [Figure; 2] {
    let figure = |shape: Shape| Figure::shape(&shape).expect("a small shape");
    let [cross, line] = plan::sample_shapes().map(|boxed| figure(boxed.shape()));
    [cross.name("Sample 1"), line.name("Sample 2")]
}
