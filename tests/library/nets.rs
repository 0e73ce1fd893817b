//! Folding, against the known numbers of nets.

use std::collections::HashSet;

use proptest::prelude::*;
use tilefold::nets::{NotANet, Shape, ShapeError};

use crate::common::polycubes::{free_shapes, orientations};
use crate::common::seeded;

/// How many of the shapes fold. Each must get one verdict in all its orientations.
fn nets_among(dimension: usize, tree_like: bool, shapes: usize, turns: usize) -> usize {
    let all = free_shapes(dimension, 2 * (dimension + 1), tree_like);
    assert_eq!(all.len(), shapes);
    let folds = |shape: &&Vec<Vec<i32>>| {
        let verdicts: Vec<_> = orientations(shape)
            .iter()
            .map(|cells| Shape::new(cells).unwrap().fold().err())
            .collect();
        assert_eq!(verdicts, vec![verdicts[0]; turns], "{shape:?}");
        assert!(!tree_like || matches!(verdicts[0], None | Some(NotANet::Overlap)));
        verdicts[0].is_none()
    };
    all.iter().filter(folds).count()
}

#[test]
fn of_2817_tree_like_octocubes_261_fold_in_all_48_orientations() {
    assert_eq!(nets_among(3, true, 2817, 48), 261);
}

#[test]
fn the_quick_verdict_is_that_of_folding_on_every_octocube_in_every_orientation() {
    let all = free_shapes(3, 8, false);
    assert_eq!(all.len(), 3811);
    for mut cells in all.iter().flat_map(orientations) {
        // The walk starts from the first cell.
        for _ in 0..8 {
            cells.rotate_left(1);
            let shape = Shape::new(&cells).unwrap();
            assert_eq!(shape.verdict(), shape.fold().map(drop), "{shape}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_quick_verdict_is_that_of_folding_on_any_cells_anywhere(
        cells in prop::collection::hash_set([0..3, 0..3, 0..2], 7..10),
        corner in prop::sample::select(&[0, -2, -65, -64, 61, 62, 254, i32::MIN, i32::MAX - 2]),
        far in prop::sample::select(&[0, 0, 0, 63, 127, 255, 256, 65_536, i32::MAX]),
    ) {
        let mut cells = Vec::from_iter(cells.into_iter().map(|cell: [i32; 3]| cell.map(|x| x + corner)));
        cells.sort();
        let last = cells.last_mut().unwrap();
        last[0] = last[0].wrapping_add(far);
        let shape = Shape::new(cells).unwrap();
        prop_assert_eq!(shape.verdict(), shape.fold().map(drop));
    }
}

#[test]
fn of_35_hexominoes_11_fold_into_a_cube() {
    assert_eq!(nets_among(2, false, 35, 8), 11);
}

#[test]
fn four_segments_in_a_row_fold_into_a_square() {
    assert_eq!(nets_among(1, false, 1, 2), 1);
}

#[test]
fn a_cross_folds_in_any_dimension_and_covers_every_facet() {
    for dimension in 1..12 {
        let along = |axis, step| {
            (0..dimension).map(|other| if other == axis { step } else { 0 }).collect::<Vec<_>>()
        };
        let arms = (0..dimension).flat_map(|axis| [along(axis, -1), along(axis, 1)]);
        let cross = Shape::new([along(0, 0), along(0, 2)].into_iter().chain(arms)).unwrap();
        let folding = cross.fold().unwrap();
        let facets = folding.facets();
        assert_eq!(facets.iter().collect::<HashSet<_>>().len(), 2 * (dimension + 1));
        assert_eq!((facets[0].axis(), facets[0].is_positive()), (dimension, false));
        assert!(facets.chunks(2).all(|pair| pair[0] == -pair[1]));
    }
}

#[test]
fn a_broken_promise_is_named() {
    for (text, reason) in [
        ("7 1 1 xxxxxxx", NotANet::CellCount { needed: 8, found: 7 }),
        ("1 1 1 .", NotANet::CellCount { needed: 8, found: 0 }),
        ("9 1 1 xxxx.xxxx", NotANet::InPieces),
        ("2 2 2 xx xx xx xx", NotANet::Loop),
        ("3 3 1 xxx x.x xxx", NotANet::Loop),
    ] {
        assert_eq!(text.parse::<Shape>().unwrap().fold(), Err(reason), "{text}");
    }
}

#[test]
fn far_apart_cells_do_not_overflow() {
    let shape = Shape::new([[i32::MIN], [i32::MAX], [0], [1]]).unwrap();
    assert_eq!(shape.fold(), Err(NotANet::InPieces));
}

#[test]
fn coordinates_that_are_no_shape_are_refused() {
    assert_eq!(Shape::new([[0; 3]; 0]), Err(ShapeError::Empty));
    assert_eq!(Shape::new([[0; 0]]), Err(ShapeError::Empty));
    assert_eq!(Shape::new([vec![0], vec![0, 1]]), Err(ShapeError::MixedDimensions));
    assert_eq!(Shape::new([[1, 2], [0, 0], [1, 2]]), Err(ShapeError::RepeatedCell(vec![1, 2])));
}

#[test]
fn a_quiz_has_three_to_five_nets_among_near_misses_and_no_shape_twice() {
    for (cube, number) in (0..60).flat_map(|number| [(3, number), (4, number)]) {
        let shapes = tilefold::nets::quiz(cube, number).unwrap();
        let bare = |shape: &Shape| shape.fold_with_clashes().unwrap().bare().len();
        assert!(shapes.iter().all(|shape| shape.dimension() == cube - 1 && bare(shape) <= 1));
        assert!((3..=5).contains(&shapes.iter().filter(|shape| bare(shape) == 0).count()));
        let forms = shapes.iter().map(|shape| shape.canonical().unwrap());
        assert_eq!(std::collections::HashSet::<_>::from_iter(forms).len(), 8);
    }
    assert_eq!(tilefold::nets::quiz(5, 1), None);
}
