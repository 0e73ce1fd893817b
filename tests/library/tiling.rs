//! The search against the checker and the known results, and the checker against plain code.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::{Value, json};
use tilefold::input::{Entry, Reader};
use tilefold::nets::tiling::{Certificate, Flaw, Isometries, find};
use tilefold::nets::{Shape, Symmetry, list, numbered};

use crate::common::polycubes::{Cells, at_origin, cells_of, free_shapes, orientations, turns};
use crate::common::seeded;

fn certificate(shape: &Shape, isometries: Isometries) -> Certificate {
    Certificate::new(shape.clone(), isometries, find(shape, isometries, 1))
}

fn copies_needed(shape: &Shape, isometries: Isometries) -> Result<usize, Flaw> {
    certificate(shape, isometries).verify().map(|tiling| tiling.copies().len())
}

fn read(json: &str) -> Certificate {
    match Reader::new(json.as_bytes()).next() {
        Some(Ok(Entry::Certificate(certificate))) => *certificate,
        other => panic!("{json} gave {other:?}"),
    }
}

fn verdict(json: &Value) -> Result<(), Flaw> {
    read(&json.to_string()).verify().map(|_| ())
}

#[test]
fn the_known_numbers_of_nets_tile_with_one_copy_and_the_rest_with_two() {
    for (dimension, one, two) in [(4, 145, 116), (5, 6573, 3121)] {
        let mut tally = BTreeMap::new();
        for net in numbered(dimension).unwrap() {
            *tally.entry(copies_needed(net, Isometries::Turns).unwrap()).or_insert(0) += 1;
        }
        assert_eq!(tally, BTreeMap::from([(1, one), (2, two)]));
    }
}

#[test]
fn some_nets_of_the_6_cube_tile_and_their_certificates_read_back() {
    for net in list(6, Symmetry::Free).unwrap().step_by(3000).flat_map(|part| part.nets()) {
        let certificate = certificate(&net, Isometries::Turns);
        assert_eq!(certificate.verify().unwrap().copies()[0], net);
        assert_eq!(read(&certificate.to_json()), certificate);
    }
}

#[test]
fn the_latin_cross_of_the_7_cube_needs_two_copies() {
    let arm = |(axis, length)| (0..6).map(|at| length * i32::from(at == axis)).collect::<Vec<_>>();
    let arms = (0..6).flat_map(|axis| [(axis, -1), (axis, 1)]).chain([(0, 0), (0, 2)]);
    let cross = Shape::new(arms.map(arm)).unwrap();
    assert!(cross.fold().is_ok());
    assert_eq!(copies_needed(&cross, Isometries::Turns), Ok(2));
}

/// A lattice with 14 classes is the kernel of a map onto Z/14. This tries all 14^6, with no plan.
fn tiles_alone(net: &Shape, images: &mut Vec<i32>) -> bool {
    let mut taken = BTreeSet::new();
    let class = |cell: &[i32]| cell.iter().zip(&*images).map(|(a, b)| a * b).sum::<i32>() % 14;
    // Cells that differ only along the axes so far must be apart already.
    net.cells().all(|cell| taken.insert((class(cell), &cell[images.len()..])))
        && (images.len() == 6
            || (0..14).any(|image| {
                images.push(image);
                let is_found = tiles_alone(net, images);
                images.pop();
                is_found
            }))
}

#[test]
fn a_net_of_the_7_cube_gets_two_copies_only_if_plain_code_finds_no_way_with_one() {
    let nets = list(7, Symmetry::Free).unwrap().step_by(9973).flat_map(|part| part.nets());
    let needs_two = |net: &Shape| copies_needed(net, Isometries::Turns).unwrap() == 2;
    let (two, one): (Vec<_>, Vec<_>) = nets.partition(needs_two);
    assert!(two.len() > 20, "{}", two.len());
    assert!(two.iter().step_by(two.len() / 20).all(|net| !tiles_alone(net, &mut Vec::new())));
    assert!(one.iter().step_by(one.len() / 20).all(|net| tiles_alone(net, &mut Vec::new())));
}

/// Of the 108 heptominoes, four are known not to tile.
#[test]
fn heptominoes_need_up_to_four_copies_and_four_have_none_found() {
    let mut tally = BTreeMap::new();
    for cells in free_shapes(2, 7, false) {
        let needed = copies_needed(&Shape::new(cells).unwrap(), Isometries::TurnsAndMirrors);
        assert!(matches!(needed, Ok(_) | Err(Flaw::NoneFound)));
        *tally.entry(needed.ok()).or_insert(0) += 1;
    }
    assert_eq!((tally[&None], tally.keys().max()), (4, Some(&Some(4))));
}

#[test]
fn mirror_images_are_used_only_when_allowed_and_must_be_declared() {
    // On a line, this fills space with its mirror image, and in no other way.
    let shape = Shape::new([[0], [1], [3]]).unwrap();
    assert_eq!(copies_needed(&shape, Isometries::Turns), Err(Flaw::NoneFound));
    let json = certificate(&shape, Isometries::TurnsAndMirrors).to_json();
    assert_eq!(read(&json).verify().unwrap().copies().len(), 2);
    for undeclared in [json.replace("true", "false"), json.replace(r#""mirror":true,"#, "")] {
        assert_eq!(read(&undeclared).verify(), Err(Flaw::MirrorImage { copy: 2 }));
    }
}

#[test]
fn extreme_shapes_are_tiled_or_given_up_on() {
    let (min, max) = (i32::MIN, i32::MAX);
    let at_the_edge =
        numbered(4).unwrap().iter().map(|net| net.cells().map(|c| [max - c[0], min + c[1], c[2]]));
    for shape in at_the_edge.map(|cells| Shape::new(cells).unwrap()) {
        assert!(copies_needed(&shape, Isometries::Turns).is_ok());
    }
    assert_eq!(copies_needed(&Shape::new([[min, 0], [max, 0]]).unwrap(), Isometries::Turns), Ok(1));
    assert_eq!(copies_needed(&Shape::new([[0; 63]]).unwrap(), Isometries::Turns), Ok(1));
    let row = |length| Shape::new((0..length).map(|x| [x])).unwrap();
    assert_eq!(copies_needed(&row(128), Isometries::Turns), Ok(1));
    assert_eq!(copies_needed(&row(129), Isometries::Turns), Err(Flaw::NoneFound));
}

#[test]
fn each_flaw_is_named() {
    let domino = json!([[0, 0], [1, 0]]);
    let with = |copies: Value, lattice: Value| {
        verdict(&json!({"cells": domino, "copies": copies, "lattice": lattice}))
    };
    let rows = json!([[2, 0], [0, 1]]);
    assert_eq!(with(json!([domino]), rows.clone()), Ok(()));
    assert_eq!(with(Value::Null, Value::Null), Err(Flaw::NoneFound));
    assert_eq!(with(json!([]), rows.clone()), Err(Flaw::Volume { cells: 0, classes: "2".into() }));
    assert_eq!(
        with(json!([domino]), json!([[1, 0], [0, 2]])),
        Err(Flaw::Overlap(vec![0, 0], vec![1, 0]))
    );
    for lattice in [json!([]), json!([[2, 0]]), json!([[2, 0], [4, 0]]), json!([[2, 0], [0, 1, 0]])]
    {
        assert_eq!(with(json!([domino]), lattice), Err(Flaw::NoBasis));
    }
    for copy in [
        json!([]),
        json!([[0, 0]]),
        json!([[0, 0], [0, 0]]),
        json!([[0, 0], [3, 0]]),
        json!([[0], [1]]),
    ] {
        assert_eq!(with(json!([copy]), rows.clone()), Err(Flaw::NotACopy { copy: 1 }));
    }
}

#[test]
fn numbers_that_would_overflow_give_neither_a_false_pass_nor_a_false_failure() {
    let cube = |lattice: Value| {
        verdict(&json!({"cells": [[0, 0, 0]], "copies": [[[0, 0, 0]]], "lattice": lattice}))
    };
    // The determinant is 2^64 + 1, which wraps round to 1.
    let wraps = cube(json!([[1 << 22, 1, 0], [0, 1 << 21, 1], [1, 0, 1 << 21]]));
    assert_eq!(wraps, Err(Flaw::Volume { cells: 1, classes: ((1u128 << 64) + 1).to_string() }));
    let max = i32::MAX;
    assert_eq!(cube(json!([[max, max - 1, 0], [max - 1, max - 2, 0], [i32::MIN, max, 1]])), Ok(()));
    let wrapped = json!({"cells": [[0], [1]], "copies": [[[max], [i32::MIN]]], "lattice": [[2]]});
    assert_eq!(verdict(&wrapped), Err(Flaw::NotACopy { copy: 1 }));
}

#[test]
fn a_match_that_ties_without_end_fails_at_the_bound() {
    let cell = |last| [vec![0; 39], vec![last]].concat();
    let json = json!({"cells": [cell(0), cell(1)], "copies": [[cell(0), cell(2)]], "lattice": vec![cell(0); 40]});
    assert_eq!(verdict(&json), Err(Flaw::Undecided { copy: 1 }));
}

/// In three dimensions, by every orientation and by Cramer's rule.
fn is_tiling(shape: &Cells, mirror: bool, copies: &[Cells], lattice: &Cells) -> bool {
    let allowed = if mirror { BTreeSet::from_iter(orientations(shape)) } else { turns(shape) };
    let determinant = |[a, b, c]: [&Vec<i32>; 3]| {
        (0..3)
            .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
            .sum::<i32>()
    };
    let [a, b, c] = [0, 1, 2].map(|row| &lattice[row]);
    let volume = determinant([a, b, c]).abs();
    let cells = copies.concat();
    let class =
        |x| [[x, b, c], [a, x, c], [a, b, x]].map(|rows| determinant(rows).rem_euclid(volume));
    copies.iter().all(|copy| allowed.contains(&at_origin(copy.clone())))
        && volume as usize == cells.len()
        && cells.iter().map(class).collect::<BTreeSet<_>>().len() == cells.len()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_checker_agrees_with_plain_code_on_damaged_tilings(
        net in 0..261usize,
        (found_with_mirrors, mirror) in any::<(bool, bool)>(),
        (damage, row, axis, by) in (0..6, 0..3usize, 0..3usize, -4..=4),
    ) {
        let net = &numbered(4).unwrap()[net];
        let isometries = if found_with_mirrors { Isometries::TurnsAndMirrors } else { Isometries::Turns };
        let tiling = find(net, isometries, 1).unwrap();
        let mut copies: Vec<_> = tiling.copies().iter().map(cells_of).collect();
        let mut lattice = tiling.lattice().to_vec();
        let last = copies.last_mut().unwrap();
        match damage {
            0 => last[row][axis] += by,
            1 => last.iter_mut().for_each(|cell| cell[axis] += by),
            2 => last.iter_mut().for_each(|cell| cell[axis] = by - cell[axis]),
            3 => lattice[row][axis] += by,
            4 => (0..3).for_each(|i| lattice[row][i] += by * lattice[axis][i]),
            _ => copies.iter_mut().flatten().chain(&mut lattice).for_each(|cell| cell.swap(row, axis)),
        }
        let cells = cells_of(net);
        let json = json!({"cells": cells, "mirror": mirror, "copies": copies, "lattice": lattice});
        prop_assert_eq!(verdict(&json).is_ok(), is_tiling(&cells, mirror, &copies, &lattice), "{}", json);
    }
}
