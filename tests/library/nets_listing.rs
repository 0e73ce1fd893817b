//! Canonical cells, listing and counting, against brute force and against each other.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use tilefold::nets::{Counter, Shape, Symmetry, TooLarge, list, numbered};

use crate::common::polycubes::{Cells, cells_of, free_shapes, orientations, turns};
use crate::common::seeded;

fn nets(dimension: usize, symmetry: Symmetry) -> impl Iterator<Item = Shape> {
    list(dimension, symmetry).unwrap().flat_map(|part| part.nets())
}

fn listed(dimension: usize, symmetry: Symmetry) -> Vec<Cells> {
    nets(dimension, symmetry).map(|net| cells_of(&net)).collect()
}

fn sorted(shapes: impl IntoIterator<Item = Cells>) -> Vec<Cells> {
    let mut shapes: Vec<_> = shapes.into_iter().collect();
    shapes.sort();
    shapes
}

#[test]
fn the_lists_are_the_polycubes_that_fold() {
    for (dimension, sizes) in [(2, [1, 1, 1]), (3, [11, 20, 64]), (4, [261, 455, 10_368])] {
        let mut free = free_shapes(dimension - 1, 2 * dimension, true);
        free.retain(|shape| Shape::new(shape).unwrap().fold().is_ok());
        let fixed: BTreeSet<_> = free.iter().flat_map(orientations).collect();
        assert_eq!(listed(dimension, Symmetry::Free), sorted(free.clone()));
        assert_eq!(sorted(listed(dimension, Symmetry::Fixed)), sorted(fixed.clone()));
        let one_sided = listed(dimension, Symmetry::OneSided);
        assert_eq!(sorted(one_sided.iter().flat_map(turns)), sorted(fixed.clone()));
        assert_eq!([free.len(), one_sided.len(), fixed.len()], sizes);
    }
}

#[test]
fn the_5_cube_has_its_known_nets_and_symmetries() {
    let forms: Vec<_> = nets(5, Symmetry::Free).map(|net| net.canonical().unwrap()).collect();
    assert!(forms.iter().map(|form| form.number()).eq((1..=9694).map(Some)));
    assert_eq!(forms.iter().map(|form| 384 / form.symmetry_order()).sum::<u64>(), 3_276_800);
    assert_eq!(nets(5, Symmetry::OneSided).count(), 17_296);
    // The last nets are the most symmetric, and each comes in three parts.
    let last = list(5, Symmetry::Fixed).unwrap().skip(3 * (9694 - 40)).flat_map(|part| part.nets());
    let expected = forms[9694 - 40..].iter().flat_map(|form| orientations(&cells_of(form.shape())));
    assert_eq!(sorted(last.map(|net| cells_of(&net))), sorted(expected.collect::<BTreeSet<_>>()));
}

#[test]
fn numbers_never_change() {
    let digest = |dimension| {
        let coordinates = numbered(dimension).unwrap().iter().flat_map(Shape::cells).flatten();
        coordinates.fold(0u32, |digest, &x| digest.wrapping_mul(31).wrapping_add(x as u32))
    };
    assert_eq!([3, 4, 5].map(digest), [3_767_901_911, 2_579_501_637, 2_552_331_269]);
    assert_eq!([numbered(0), numbered(1), numbered(6)], [None, Some(&[][..]), None]);
}

#[test]
fn beyond_the_numbers_every_shape_listed_is_a_new_net() {
    assert_eq!(nets(6, Symmetry::Free).count(), 502_110);
    let some_of_6 = list(6, Symmetry::Free).unwrap().step_by(50).flat_map(|part| part.nets());
    let mut seen = HashSet::new();
    for net in
        some_of_6.chain(nets(7, Symmetry::Free).take(500)).chain(nets(8, Symmetry::Free).take(500))
    {
        let form = net.canonical().unwrap();
        assert!(net.fold().is_ok() && form.number().is_none() && seen.insert(form), "{net}");
    }
}

#[test]
fn counts_agree_with_the_lists_and_the_published_ones() {
    let count = |dimension| Counter::new(dimension).unwrap().run();
    for dimension in 1..=5 {
        assert_eq!(count(dimension), nets(dimension, Symmetry::Free).count().to_string());
    }
    assert_eq!([count(6), count(7)], ["502110", "33064966"]);
}

/// A debug build also checks that each sum is a multiple of the order of the cube's group.
#[cfg(feature = "parallel")]
#[test]
fn counts_do_not_depend_on_threads() {
    for dimension in 1..=24 {
        let counter = Counter::new(dimension).unwrap();
        assert_eq!(counter.run(), counter.threads(3.try_into().unwrap()).run());
    }
}

#[test]
fn a_count_reports_progress_and_can_be_stopped() {
    let mut shares = Vec::new();
    let watched = Counter::new(20).unwrap().run_while(|done| {
        shares.push(done);
        true
    });
    assert!(watched.is_some() && shares.is_sorted());
    assert!(shares[0] == 0.0 && (0.9..=1.0).contains(&shares[shares.len() - 1]));
    let mut polls = 0..20;
    assert_eq!(Counter::new(80).unwrap().run_while(|_| polls.next().is_some()), None);
}

#[test]
fn dimensions_out_of_range_are_refused() {
    for dimension in [0, 11, usize::MAX] {
        assert!(list(dimension, Symmetry::Free).is_err());
    }
    let refusal = Counter::new(81).unwrap_err();
    assert_eq!(refusal.to_string(), "the cube's dimension may be 1 to 80, not 81");
}

#[test]
fn a_huge_symmetry_group_is_measured_without_walking_it() {
    let cross = |dimension: usize| {
        let along = |axis, step| {
            (0..dimension).map(|other| i32::from(other == axis) * step).collect::<Vec<_>>()
        };
        let arms = (0..dimension).flat_map(|axis| [along(axis, -1), along(axis, 1)]);
        Shape::new([along(0, 0), along(0, 2)].into_iter().chain(arms)).unwrap().canonical()
    };
    assert_eq!(cross(14).unwrap().symmetry_order(), (1..14).map(|axes| 2 * axes).product::<u64>());
    assert_eq!(cross(15), Err(TooLarge::Dimension));
    assert_eq!(Shape::new([[i32::MIN], [0]]).unwrap().canonical(), Err(TooLarge::Width));
}

/// Cells in a small box, so that ties and symmetries are common.
fn any_shape() -> impl Strategy<Value = Cells> {
    (1..=4usize, 1..=3).prop_flat_map(|(dimension, side)| {
        let cell = prop::collection::vec(-1..side, dimension);
        prop::collection::vec(cell, 1..12)
            .prop_map(|cells| Vec::from_iter(BTreeSet::from_iter(cells)))
            .prop_shuffle()
    })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn canonical_cells_and_symmetries_are_those_of_brute_force(cells in any_shape()) {
        let form = Shape::new(&cells).unwrap().canonical().unwrap();
        let all = orientations(&cells);
        let least = all.iter().min().unwrap();
        prop_assert_eq!(&cells_of(form.shape()), least);
        prop_assert_eq!(form.symmetry_order(), all.iter().filter(|other| *other == least).count() as u64);
        prop_assert_eq!(form.is_chiral(), turns(&cells).len() < BTreeSet::from_iter(&all).len());
    }
}
