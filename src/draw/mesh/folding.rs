//! The fold as an animation.
//!
//! Perspective from four dimensions does not move a cell rigidly in three, so each of its points has
//! a path of its own, through the steps of the fold.

use super::glb::{Glb, Mesh, Part};
use super::{Point, cross, face_corners, faces};
use crate::draw::colour::Colour;
use crate::draw::cubes::{Cube, upright};
use crate::draw::motion::{Eye, Motion, STEPS, share};
use crate::nets::Pose;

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

impl Motion {
    pub(super) fn add_to(&self, glb: &mut Glb) {
        let frames: Vec<_> = (0..=STEPS).map(|step| Frame::new(self, step)).collect();
        let keys = [(0.0, 0)].into_iter().chain((0..=STEPS).map(|step| (seconds(step), step)));
        let (times, steps): (Vec<_>, Vec<_>) =
            keys.chain([(BEFORE + DURING + AFTER, STEPS)]).unzip();

        let mut nodes: Vec<_> = self.cells.iter().enumerate().collect();
        nodes.sort_by_key(|&(_, &(place, _))| place);
        let mut paths = Vec::new();
        for (cell, &(place, facet)) in nodes {
            let mut parts = Vec::new();
            for (mut mesh, opacity) in self.meshes(cell) {
                for point in &mut mesh.points {
                    let start = frames[0].see(cell, *point);
                    let gone = |&step: &usize| {
                        let seen = frames[step].see(cell, *point);
                        [0, 1, 2].map(|axis| seen[axis] - start[axis])
                    };
                    paths.push(steps.iter().map(gone).collect());
                    *point = start;
                }
                parts.push(Part { mesh, colour: Colour::of_facet(facet), opacity });
            }
            glb.node(&format!("cell {} on {facet}", place + 1), &parts);
        }
        glb.bend("fold", &times, paths.into_iter());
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

/// When a step is reached. The fold starts and stops gently.
fn seconds(step: usize) -> f64 {
    let done = share(step);
    BEFORE + DURING * (done + 0.5 * done * (1.0 - done) * (1.0 - 2.0 * done))
}

/// The cells at one step, and the camera that follows them.
struct Frame {
    poses: Vec<Pose>,
    eye: Eye,
    zoom: f64,
}

impl Frame {
    fn new(motion: &Motion, step: usize) -> Self {
        let (poses, eye) = motion.frame(step);
        Self { poses, eye, zoom: 1.0 + share(step) * share(step) }
    }

    /// Where a point of a cell appears.
    fn see(&self, cell: usize, offset: Point) -> Point {
        let (pose, Eye { middle, distance }) = (&self.poses[cell], &self.eye);
        let point = pose.point(&offset[..middle.len() - 1]);
        let [x, y, z] = [0, 1, 2].map(|axis| point[axis] - middle[axis]);
        let seen = if let Some(w) = point.get(3) {
            [x, y, z].map(|at| at * distance / (distance - (w - middle[3])))
        } else {
            // A square has no third axis of its own to be thick along. It folds upwards.
            let axes: Vec<Point> = pose.axes().map(|axis| [axis[0], axis[1], axis[2]]).collect();
            let [dx, dy, dz] = cross(axes[0], axes[1]).map(|normal| normal * offset[2]);
            [x + dx, y + dy, -(z + dz)]
        };
        upright(seen.map(|at| at * self.zoom))
    }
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
