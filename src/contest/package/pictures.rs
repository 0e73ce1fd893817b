//! The pictures of the statements and the editorials. `docs/editorials` has smaller copies.

use crate::contest::Problem;
use crate::contest::plan;
use crate::draw::print::roll;
use crate::draw::{Drawing, Figure};
use crate::nets::Shape;
use crate::sudominoku::Puzzle;
use crate::words::Language;

/// Its last two dominoes can lie across or down.
const TWO_LAYOUTS: &str = "sd1-I9F4H1G7H7D1H4G6G3-34-9A1d23A2r18A4r64A6r25A8d87A9d45B2r69B4r18C1r47C3r52C5d81C8d26C9d39D2r54D4d61D6r74E1d17E2r23E5r51E7d69E8r88F2r37F5r94F8r57G1r61G4r53G8r21H2r84H5d92H6d66H8r95I1r24I3r38I7r7";

const SQUARES: [&str; 2] =
    ["(0,1) (1,0) (1,1) (1,2) (2,1) (3,1)", "(0,1) (1,0) (1,1) (3,0) (2,1) (3,1)"];
const NET_AND_NEAR_MISS: [&str; 2] = [
    "(0,0,0) (0,0,1) (0,0,2) (0,0,3) (1,0,2) (-1,0,2) (0,1,2) (0,-1,2)",
    "(0,0,0) (0,0,1) (0,0,2) (0,0,3) (1,0,2) (1,0,0) (0,1,2) (0,-1,2)",
];

/// Each name and PNG, with the statement's figure first. One with words in it has its language in its name.
pub fn of(problem: Problem, language: Language) -> Vec<(String, Vec<u8>)> {
    let (drawings, ending) = match problem {
        Problem::Sudominoku => (boards(), String::new()),
        Problem::Hypercube => (shapes(), format!("-{}", language.tag())),
    };
    let drawn = drawings.map(|(name, figures)| {
        (format!("{name}{ending}.png"), Drawing::new(figures).language(language).png())
    });
    let roll = (problem == Problem::Hypercube).then(|| ("roll.png".into(), roll::png()));
    drawn.into_iter().chain(roll).collect()
}

fn boards() -> [(&'static str, Vec<Figure>); 3] {
    let sample = plan::sample_puzzles()[0].puzzle();
    let solution = sample.solve().expect("the sample has a solution");
    let nearly_full: Puzzle = TWO_LAYOUTS.parse().expect("a puzzle");
    let layouts = nearly_full.solutions().map(|solution| Figure::solution(&nearly_full, &solution));
    [
        ("board", vec![Figure::puzzle(&sample), Figure::solution(&sample, &solution)]),
        ("slow", vec![Figure::puzzle(&plan::slow_puzzles()[1].puzzle())]),
        ("two-layouts", layouts.collect()),
    ]
}

fn shapes() -> [(&'static str, Vec<Figure>); 3] {
    let figure = |shape: Shape| Figure::shape(&shape).expect("a small shape");
    let written = |cells: &str| figure(cells.parse().expect("a shape"));
    [
        ("samples", plan::sample_shapes().map(|boxed| figure(boxed.shape())).into()),
        ("squares", SQUARES.map(written).into()),
        ("near-miss", NET_AND_NEAR_MISS.map(written).into()),
    ]
}
