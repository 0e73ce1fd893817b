//! The fold as a motion, and what a folding says against where the cells really end up.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use tilefold::nets::{Face, Facet, Folding, Pose, Shape};

use crate::common::polycubes::free_shapes;

/// Every tree-like octocube, net or not.
static FOLDED: LazyLock<Vec<(Shape, Folding)>> = LazyLock::new(|| {
    let shapes = free_shapes(3, 8, true).into_iter().map(|cells| Shape::new(cells).unwrap());
    shapes.map(|shape| (shape.clone(), shape.fold_with_clashes().unwrap())).collect()
});

fn offsets() -> impl Iterator<Item = [f64; 3]> + Clone {
    (0..8).map(|corner| [0, 1, 2].map(|axis| f64::from(corner >> axis & 1) - 0.5))
}

fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f64>().sqrt()
}

fn sign(facet: Facet) -> f64 {
    if facet.is_positive() { 1.0 } else { -1.0 }
}

/// In half units, which is exact at both ends of the fold.
fn halves(point: Vec<f64>) -> Vec<i32> {
    assert!(point.iter().all(|x| (2.0 * x).fract() == 0.0), "{point:?}");
    point.iter().map(|x| (2.0 * x) as i32).collect()
}

fn corners(poses: &[Pose], Face { cell, side }: Face) -> BTreeSet<Vec<i32>> {
    let on_face = offsets().filter(|offset| offset[side.axis()] == sign(side) / 2.0);
    on_face.map(|offset| halves(poses[cell].point(&offset))).collect()
}

#[test]
fn cells_stay_rigid_and_hinged_throughout() {
    for (_, folding) in FOLDED.iter().step_by(7) {
        for time in (0..=12).map(|step| f64::from(step) / 12.0) {
            let poses = folding.poses_at(time);
            for (pose, a) in poses.iter().flat_map(|pose| offsets().map(move |a| (pose, a))) {
                for b in offsets() {
                    let stretch = distance(&pose.point(&a), &pose.point(&b)) - distance(&a, &b);
                    assert!(stretch.abs() < 1e-12);
                }
            }
            for fold in folding.folds() {
                let still = &poses[fold.hinge.cell];
                let turning = &poses[fold.cell];
                let axis = fold.hinge.side.axis();
                let half = sign(fold.hinge.side) / 2.0;
                for offset in offsets().filter(|offset| offset[axis] == half) {
                    let mut across = offset;
                    across[axis] = -half;
                    assert!(distance(&still.point(&offset), &turning.point(&across)) < 1e-12);
                }
                let apart = (time * std::f64::consts::FRAC_PI_4).cos();
                assert!((distance(still.centre(), turning.centre()) - apart).abs() < 1e-12);
            }
        }
    }
}

#[test]
fn it_starts_flat_and_ends_with_each_cell_on_its_facet() {
    for (shape, folding) in FOLDED.iter() {
        let (start, end) = (folding.poses_at(0.0), folding.poses_at(1.0));
        for (cell, pose) in shape.cells().zip(&start) {
            let flat: Vec<_> = cell.iter().map(|&x| f64::from(x)).chain([0.0]).collect();
            assert_eq!(pose.centre(), flat);
        }
        for (pose, &facet) in end.iter().zip(folding.facets()) {
            let mut middle = start[0].centre().to_vec();
            middle[3] += 0.5;
            middle[facet.axis()] += sign(facet) / 2.0;
            assert_eq!(pose.centre(), middle);
        }
        assert_eq!([folding.poses_at(-1.0), folding.poses_at(9.0)], [start, end]);
    }
}

#[test]
fn a_net_ends_as_the_16_vertices_of_a_tesseract_with_its_free_faces_glued() {
    let nets: Vec<_> = FOLDED.iter().filter(|(_, folding)| folding.is_net()).collect();
    assert_eq!(nets.len(), 261);
    for (_, folding) in nets {
        let poses = folding.poses_at(1.0);
        let points = poses.iter().flat_map(|pose| offsets().map(|at| halves(pose.point(&at))));
        let low = halves(poses[0].point(&[-0.5; 3]));
        let vertex = |bits: i32| (0..4).map(|axis| low[axis] + 2 * (bits >> axis & 1)).collect();
        assert_eq!(points.collect::<BTreeSet<_>>(), (0..16).map(vertex).collect());

        let glued = folding.glued();
        let flat = folding.poses_at(0.0);
        assert_eq!(glued.iter().flatten().collect::<BTreeSet<_>>().len(), 8 * 6 - 2 * 7);
        for [a, b] in glued {
            assert_eq!(corners(&poses, a), corners(&poses, b));
            assert_ne!(corners(&flat, a), corners(&flat, b));
        }
    }
}

#[test]
fn every_clash_and_bare_facet_is_named_and_up_to_four_are_bare() {
    let mut numbers_bare = BTreeSet::new();
    for (_, folding) in FOLDED.iter() {
        let clashes = folding.clashes();
        let bare = folding.bare();
        let poses = folding.poses_at(1.0);
        for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let named = clashes.iter().any(|(_, cells)| cells.contains(&a) && cells.contains(&b));
            assert_eq!(named, poses[a].centre() == poses[b].centre());
        }
        assert_eq!(bare.len(), clashes.iter().map(|(_, cells)| cells.len() - 1).sum::<usize>());
        assert_eq!(folding.glued().is_empty(), !bare.is_empty());
        numbers_bare.insert(bare.len());
    }
    assert_eq!(numbers_bare, (0..=4).collect());
}
