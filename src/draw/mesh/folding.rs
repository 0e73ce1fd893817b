//! The fold as an animation.
//!
//! Perspective from four dimensions does not move a cell rigidly in three, so each step of the fold
//! is a morph target, and the animation blends from one to the next.

use super::glb::{Glb, Mesh, Part};
use super::{Point, cross, face_corners, faces};
use crate::draw::colour::Colour;
use crate::draw::cubes::{Cube, upright};
use crate::nets::{Facet, Folding, Pose, Shape};

const STEPS: usize = 48;
/// Seconds: lying flat, folding, and resting at the end.
const BEFORE: f64 = 1.0;
const DURING: f64 = 6.0;
const AFTER: f64 = 2.0;

/// The thickness of a cube's bars, and of a square, as shares of a cell.
const BAR: f64 = 0.035;
const CARD: f64 = 0.04;
/// The opacity of a cube's faces. Those of the inner cube and of cubes that clash stand out.
const GLASS: f64 = 0.08;
const DENSE_GLASS: f64 = 0.35;

#[derive(Clone, Debug)]
pub(super) struct Animation {
    /// Folded from the middle of the shape, which then holds still and ends as the inner cube.
    folding: Folding,
    /// For each cell of that folding, its place in the shape and the facet that pictures show.
    cells: Vec<(usize, Facet)>,
}

impl Animation {
    /// `None` unless the shape folds, in two or three dimensions.
    pub fn new(shape: &Shape, cubes: &[Cube]) -> Option<Self> {
        let dimension = Some(shape.dimension()).filter(|&dimension| dimension > 1)?;
        let named = shape.fold_with_clashes().ok()?;
        let mut cells: Vec<_> = named.facets().iter().copied().enumerate().collect();
        let remoteness = |cell: usize| -> u32 {
            let gaps = cubes.iter().flat_map(|other| other.iter().zip(cubes[cell]));
            gaps.map(|(a, b)| a.abs_diff(b)).sum()
        };
        cells.sort_by_key(|&(cell, _)| remoteness(cell));
        let reordered =
            Shape::new(cells.iter().map(|&(cell, _)| &cubes[cell][..dimension])).ok()?;
        Some(Self { folding: reordered.fold_with_clashes().ok()?, cells })
    }

    pub fn add_to(&self, glb: &mut Glb) {
        let frames: Vec<_> =
            (0..=STEPS).map(|step| Frame::new(&self.folding, share(step))).collect();
        let mut nodes: Vec<_> = self.cells.iter().enumerate().collect();
        nodes.sort_by_key(|&(_, &(place, _))| place);
        for (cell, &(place, facet)) in nodes {
            let part = |(mut mesh, opacity): (Mesh, f64)| {
                let seen =
                    |frame: &Frame| mesh.points.iter().map(|&at| frame.see(cell, at)).collect();
                let targets = frames[1..].iter().map(seen).collect();
                mesh.points = seen(&frames[0]);
                Part { mesh, colour: Colour::of_facet(facet), opacity, targets }
            };
            let parts: Vec<_> = self.meshes(cell).into_iter().map(part).collect();
            glb.node(&format!("cell {} on {facet}", place + 1), &parts);
        }

        let keys = [(0.0, 0)].into_iter().chain((0..=STEPS).map(|step| (seconds(step), step)));
        let (times, steps): (Vec<_>, Vec<_>) =
            keys.chain([(BEFORE + DURING + AFTER, STEPS)]).unzip();
        let weights = |step| (1..=STEPS).map(move |target| f64::from(target == step));
        glb.morph("fold", &times, &steps.into_iter().flat_map(weights).collect::<Vec<_>>());
    }

    /// What a cell is made of, about its own middle, and how opaque each mesh is.
    fn meshes(&self, cell: usize) -> Vec<(Mesh, f64)> {
        let facets = self.folding.facets();
        if facets.len() == 6 {
            return vec![(card(), 1.0)];
        }
        // The outer cube ends up around all the others. Its bars stand proud of theirs, or the two
        // would flicker.
        let outside = if facets[cell] == -facets[0] { 0.508 } else { 0.497 };
        let is_shared = facets.iter().filter(|&&facet| facet == facets[cell]).count() > 1;
        let glass = if cell == 0 || is_shared { DENSE_GLASS } else { GLASS };
        vec![(bars(outside), 1.0), (block(|corner| corner), glass)]
    }
}

fn share(step: usize) -> f64 {
    step as f64 / STEPS as f64
}

/// When a step is reached. The fold starts and stops gently.
fn seconds(step: usize) -> f64 {
    let done = share(step);
    BEFORE + DURING * (done + 0.5 * done * (1.0 - done) * (1.0 - 2.0 * done))
}

/// The cells at one step, and the camera that follows them.
struct Frame {
    poses: Vec<Pose>,
    middle: Vec<f64>,
    /// How far the eye is from the middle, along the fourth axis.
    distance: f64,
    zoom: f64,
}

impl Frame {
    fn new(folding: &Folding, time: f64) -> Self {
        let poses = folding.poses_at(time);
        let mean =
            |axis| poses.iter().map(|pose| pose.centre()[axis]).sum::<f64>() / poses.len() as f64;
        let middle: Vec<_> = (0..poses[0].centre().len()).map(mean).collect();
        // The eye ends one edge from the nearest facet, which then looks twice as large as the
        // farthest. Until then it stands back, beyond the reach of the longest arm.
        let distance = 1.5 + 1.75 * longest_arm(folding) * (1.0 - time);
        Self { poses, middle, distance, zoom: 1.0 + time * time }
    }

    /// Where a point of a cell appears.
    fn see(&self, cell: usize, offset: Point) -> Point {
        let pose = &self.poses[cell];
        let point = pose.point(&offset[..self.middle.len() - 1]);
        let [x, y, z] = [0, 1, 2].map(|axis| point[axis] - self.middle[axis]);
        let seen = if let Some(w) = point.get(3) {
            [x, y, z].map(|at| at * self.distance / (self.distance - (w - self.middle[3])))
        } else {
            // A square has no third axis of its own to be thick along. It folds upwards.
            let axes: Vec<Point> = pose.axes().map(|axis| [axis[0], axis[1], axis[2]]).collect();
            let [dx, dy, dz] = cross(axes[0], axes[1]).map(|normal| normal * offset[2]);
            [x + dx, y + dy, -(z + dz)]
        };
        upright(seen.map(|at| at * self.zoom))
    }
}

/// The most hinges between the cell that holds still and another.
fn longest_arm(folding: &Folding) -> f64 {
    let mut hinges = vec![0.0; folding.facets().len()];
    for fold in folding.folds() {
        hinges[fold.cell] = hinges[fold.hinge.cell] + 1.0;
    }
    hinges.into_iter().fold(0.0, f64::max)
}

fn centred(corner: Cube) -> Point {
    corner.map(|at| f64::from(at) - 0.5)
}

/// The unit cube about the origin, with its corners moved.
fn block(moved: impl Fn(Point) -> Point) -> Mesh {
    Mesh::new(faces().map(|(axis, end)| face_corners(axis, end).map(centred).map(&moved)))
}

/// A square of card, with its edges mitred so that it meets the next when folded.
fn card() -> Mesh {
    block(|[x, y, z]| {
        let depth = CARD * (0.5 - z);
        [x * (1.0 - 2.0 * depth), y * (1.0 - 2.0 * depth), depth]
    })
}

/// A cube's twelve edges as square bars: each face is a window frame, with its reveal.
fn bars(outside: f64) -> Mesh {
    let inside = outside - BAR;
    Mesh::new(faces().flat_map(|(axis, end)| {
        let corners = face_corners(axis, end).map(centred);
        let ring = |across: f64, along: f64| {
            corners
                .map(|at| [0, 1, 2].map(|i| 2.0 * at[i] * if i == axis { along } else { across }))
        };
        let rings = [ring(outside, outside), ring(inside, outside), ring(inside, inside)];
        (0..2).flat_map(move |band| {
            let (from, to) = (rings[band], rings[band + 1]);
            (0..4).map(move |i| [from[i], from[(i + 1) % 4], to[(i + 1) % 4], to[i]])
        })
    }))
}
