//! The formats of shapes: what is read survives every format, and its answers survive a turn.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tilefold::input::{Entry, Problem, Reader};
use tilefold::nets::Shape;
use tilefold_fuzz::{entries, only_entry};

/// Larger shapes would slow the fuzzer more than they would teach it.
const MOST_COORDINATES: usize = 64;

fuzz_target!(|bytes: &[u8]| {
    // Reading for verdicts may refuse more, and reads nothing in another way.
    let mut all = entries(Reader::new(bytes));
    assert!(entries(Reader::new(bytes).for_verdicts()).all(|entry| all.next() == Some(entry)));
    for entry in entries(Reader::new(bytes).problem(Problem::Hypercube)) {
        match entry {
            // Only the contest's layers can hold a shape with no cell.
            Entry::Shape(shape) if shape.cells().len() > 0 => {
                check_formats(&shape);
                if shape.cells().len() * shape.dimension() <= MOST_COORDINATES {
                    check_answers(&shape);
                }
            }
            Entry::Puzzle(puzzle) => panic!("asked for shapes, and got {puzzle:?}"),
            _ => {}
        }
    }
});

fn check_formats(shape: &Shape) {
    let list = shape.to_string();
    let unenclosed = list[1..list.len() - 1].replace('[', "(").replace(']', ")");
    assert_eq!(list.parse::<Shape>().ok().as_ref(), Some(shape));
    assert_eq!(only_entry(&shape.to_json()), Entry::Shape(shape.clone()));
    assert_eq!(only_entry(&unenclosed), Entry::Shape(shape.clone()));
    let cells = at_origin(shape);
    let fits_layers = shape.dimension() == 3 && cells.iter().flatten().all(|&x| x < 64);
    assert_eq!(shape.to_contest().is_some(), fits_layers);
    if let Some(text) = shape.to_contest() {
        let Entry::Shape(read) = only_entry(&text) else { panic!("{text} is no shape") };
        assert_eq!(at_origin(&read), cells, "{text}");
    }
}

/// The cells, sorted, with 0 as the least coordinate on each axis.
fn at_origin(shape: &Shape) -> Vec<Vec<i64>> {
    let least = |axis| shape.cells().map(|cell| i64::from(cell[axis])).min().unwrap();
    let corner: Vec<_> = (0..shape.dimension()).map(least).collect();
    let moved = |cell: &[i32]| cell.iter().zip(&corner).map(|(&x, by)| i64::from(x) - by).collect();
    let mut cells: Vec<_> = shape.cells().map(moved).collect();
    cells.sort();
    cells
}

fn check_answers(shape: &Shape) {
    // `!` reflects a coordinate without overflow.
    let turn = |cell: &[i32]| [&cell[1..], &[!cell[0]]].concat();
    let mut cells: Vec<_> = shape.cells().map(turn).collect();
    cells.reverse();
    let turned = Shape::new(cells).unwrap();
    assert_eq!(shape.fold().err(), turned.fold().err());
    assert_eq!(shape.verdict(), shape.fold().map(drop));
    if let (Ok(canonical), Ok(other)) = (shape.canonical(), turned.canonical()) {
        assert_eq!(canonical, other);
    }
}
