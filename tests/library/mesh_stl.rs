//! STL files, read back by code that shares nothing with the writer.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use tilefold::draw::{DrawError, Measures, MeasuresError, Model};
use tilefold::nets::Shape;

use crate::common;

const SIZE: f64 = 12.0;

type Cell = [i32; 3];
type Vector = [f64; 3];

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn dot(a: Vector, b: Vector) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The normal and the corners of each triangle.
fn triangles(shape: &Shape, clearance: f64) -> Vec<[Vector; 4]> {
    let file = Model::shape(shape).unwrap().stl(Measures::new(SIZE, clearance).unwrap());
    assert!(!file.starts_with(b"solid"));
    let count = u32::from_le_bytes(file[80..84].try_into().unwrap()) as usize;
    assert_eq!(file.len(), 84 + 50 * count);
    let record = |record: &[u8]| {
        let number = |at: usize| f64::from(f32::from_le_bytes(record.as_chunks().0[at]));
        [0, 3, 6, 9].map(|at| [number(at), number(at + 1), number(at + 2)])
    };
    file[84..].chunks(50).map(record).collect()
}

/// The volume inside, after checking that the surface is closed, manifold and wound one way.
fn checked_volume(triangles: &[[Vector; 4]]) -> f64 {
    // As a slicer does, corners are told apart only by where they are, to a micrometre.
    let corner = |at: Vector| at.map(|millimetres| (millimetres * 1000.0).round() as i64);
    let mut fans = HashMap::<_, HashMap<_, _>>::new();
    let mut volume = 0.0;
    for &[normal, a, b, c] in triangles {
        let area = cross([0, 1, 2].map(|i| b[i] - a[i]), [0, 1, 2].map(|i| c[i] - a[i]));
        assert!(dot(area, area) > 0.0, "a triangle has no area");
        assert_eq!(dot(normal, normal), 1.0);
        assert!((dot(normal, area) / dot(area, area).sqrt() - 1.0).abs() < 1e-9);
        volume += dot(a, area) / 6.0;
        for [hub, from, to] in [[a, b, c], [b, c, a], [c, a, b]].map(|turn| turn.map(corner)) {
            let repeated = fans.entry(hub).or_default().insert(from, to);
            assert_eq!(repeated, None, "an edge is used twice in one direction");
        }
    }
    for fan in fans.values() {
        let start = *fan.keys().next().unwrap();
        let next =
            |at: &_| Some(*fan.get(at).expect("the surface is open")).filter(|&to| to != start);
        let round = std::iter::successors(Some(start), next).take(fan.len() + 1).count();
        assert_eq!(round, fan.len(), "the surface is pinched at a corner");
    }
    volume
}

/// A core for each cell, a slab for each two side by side, a bar for each four and a dot for each
/// eight.
fn expected_volume(cells: &BTreeSet<Cell>, clearance: f64) -> f64 {
    let mut volume = 0.0;
    for cell in cells {
        for block in 0..8_i32 {
            let mut corners = (0..8).filter(|corner| corner & !block == 0);
            if corners.all(|corner| cells.contains(&[0, 1, 2].map(|i| cell[i] + (corner >> i & 1))))
            {
                let thin = block.count_ones() as i32;
                volume += clearance.powi(thin) * (SIZE - clearance).powi(3 - thin);
            }
        }
    }
    volume
}

fn check(cells: &BTreeSet<Cell>) {
    let shape = Shape::new(cells).unwrap();
    for clearance in [0.0, 0.4] {
        let volume = checked_volume(&triangles(&shape, clearance));
        let expected = expected_volume(cells, clearance);
        assert!((volume / expected - 1.0).abs() < 1e-5, "{cells:?}: {volume} for {expected}");
    }
}

fn chosen(side: i32, mask: u32) -> BTreeSet<Cell> {
    let bits = (0..side.pow(3)).filter(|bit| mask >> bit & 1 == 1);
    bits.map(|bit| [bit % side, bit / side % side, bit / side / side]).collect()
}

#[test]
fn every_net_of_the_tesseract_is_a_solid_of_the_right_volume() {
    let nets = tilefold::nets::numbered(4).unwrap();
    assert_eq!(nets.len(), 261);
    for net in nets {
        check(&net.cells().map(|cell| [cell[0], cell[1], cell[2]]).collect());
    }
}

#[test]
fn so_is_every_way_that_cubes_can_meet_at_a_corner() {
    (1..256).for_each(|mask| check(&chosen(2, mask)));
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn so_are_shapes_with_holes_and_loose_pieces(mask in 1..1_u32 << 27) {
        check(&chosen(3, mask));
    }
}

#[test]
fn the_clearance_comes_half_off_each_end() {
    let flat = Shape::new([[-5, 7], [-4, 7], [-3, 8]]).unwrap();
    for (clearance, ends) in [(0.0, [0.0, 36.0]), (0.5, [0.25, 35.75]), (6.0, [3.0, 33.0])] {
        let triangles = triangles(&flat, clearance);
        checked_volume(&triangles);
        let xs = || triangles.iter().flat_map(|triangle| &triangle[1..]).map(|corner| corner[0]);
        assert_eq!([xs().fold(f64::MAX, f64::min), xs().fold(f64::MIN, f64::max)], ends);
    }
}

#[test]
fn the_longest_shape_stays_manifold_with_the_least_clearance() {
    let far = Shape::new([[0, 0, 0], [254, 254, 254], [255, 255, 254], [255, 255, 255]]).unwrap();
    for clearance in [0.0, 1e-12] {
        assert!((checked_volume(&triangles(&far, clearance)) / SIZE.powi(3) - 4.0).abs() < 0.03);
    }
}

#[test]
fn what_cannot_be_printed_is_refused() {
    for size in [0.0, -1.0, 1001.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Measures::new(size, 0.0), Err(MeasuresError::Size));
    }
    for clearance in [-0.1, 5.1, f64::NAN] {
        assert_eq!(Measures::new(10.0, clearance), Err(MeasuresError::Clearance));
    }
    let error = |shape: Result<Shape, _>| Model::shape(&shape.unwrap()).unwrap_err();
    assert_eq!(error(Shape::new([[0, 0, 0, 0]])), DrawError::Dimension(4));
    assert_eq!(error(Shape::new([[i32::MIN], [i32::MAX]])), DrawError::TooLong(1 << 32));
    assert_eq!(
        error(Shape::new((0..10_001).map(|i| [i % 200, i / 200]))),
        DrawError::TooManyCells(10_001)
    );
    assert_eq!(error(Ok("1 1 1 .".parse().unwrap())), DrawError::Empty);
}
