//! Shapes as `draw` sees them, for the page to paint.

use serde::Serialize;

use crate::draw::camera::{ABOVE, ROUND, Turn, clearest_turn};
use crate::draw::colour::Colour;
use crate::draw::cubes::{Cube, bounds, cubes, step, upright};
use crate::draw::motion::{Eye, Motion};
use crate::nets::json::signed;
use crate::nets::{Facet, NotANet, Shape};
use crate::words::{Phrase, Say};

const IN_A_LOOP: Colour = Colour::hex(0xc62f27);

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Stage {
    camera: Camera,
    /// For each cell.
    colours: Vec<String>,
    /// The cell that holds still while the others fold.
    still: usize,
    /// The frames are at even steps from flat to folded, and the page blends between them. What does not fold has one.
    frames: Vec<Frame>,
    /// Where a cell would lie on each bare facet.
    bare: Vec<(i32, Pose)>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Camera {
    /// Where right, up and near point once the shape is turned to show its cells.
    turn: [Cube; 3],
    /// How far the eye then is to the right, and how high, in radians.
    yaw: f64,
    pitch: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Frame {
    poses: Vec<Pose>,
    /// What the eye in the fourth dimension looks at, and from how far.
    middle: Vec<f64>,
    distance: f64,
}

/// Where a cell is, in the dimension of the cube that it folds into.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Pose {
    centre: Vec<f64>,
    axes: Vec<Vec<f64>>,
}

impl Stage {
    /// The shape, with the first `steps` of its fold.
    pub fn new(shape: &Shape, steps: usize) -> Result<Self, Phrase> {
        let cubes = cubes(shape).map_err(|cause| cause.to_phrase())?;
        let (Some(motion), Ok(named)) = (Motion::new(shape), shape.fold_with_clashes()) else {
            return Ok(Self::at_rest(shape, &cubes));
        };
        let frame = |step| {
            let (poses, Eye { middle, distance }) = motion.frame(step);
            let mut placed: Vec<_> = motion.cells.iter().zip(poses).collect();
            placed.sort_by_key(|((place, _), _)| *place);
            let poses = placed.iter().map(|(_, pose)| Pose {
                centre: pose.centre().to_vec(),
                axes: pose.axes().map(<[f64]>::to_vec).collect(),
            });
            Frame { poses: poses.collect(), middle, distance }
        };
        let still = motion.cells[0].0;
        let frames = (0..=steps).map(frame).collect::<Vec<_>>();
        // The two foldings name the facets differently, but agree on the cell that lies opposite.
        let by_opposite = |mut bare: Vec<Facet>, landings: Vec<Facet>| {
            bare.sort_by_key(|&facet| landings.iter().position(|&landing| landing == -facet));
            bare
        };
        let names = by_opposite(named.bare(), motion.cells.iter().map(|cell| cell.1).collect());
        let places = by_opposite(motion.folding.bare(), motion.folding.facets().to_vec());
        let bare = (names.into_iter().zip(places))
            .map(|(name, facet)| (signed(name), Pose::on(facet, &frames[0].poses[still])));
        let upright: Vec<_> = cubes.into_iter().map(upright).collect();
        Ok(Self {
            camera: Camera::new(if shape.dimension() == 3 {
                clearest_turn(&upright)
            } else {
                Turn::NONE
            }),
            colours: named
                .facets()
                .iter()
                .map(|&facet| Colour::of_facet(facet).to_string())
                .collect(),
            bare: bare.collect(),
            still,
            frames,
        })
    }

    fn at_rest(shape: &Shape, cubes: &[Cube]) -> Self {
        let flat = |cell: &[i32]| cell.iter().map(|&at| f64::from(at)).chain([0.0]).collect();
        let poses: Vec<_> =
            shape.cells().map(|cell| Pose::facing(shape.dimension(), flat(cell))).collect();
        let centres: Vec<_> = poses.iter().map(|pose| &pose.centre[..]).collect();
        let [_, farthest] = bounds(cubes.iter().copied());
        let Eye { middle, distance } = Eye::new(&centres, farthest.iter().sum::<i32>().into(), 0.0);
        let has_loop = shape.fold() == Err(NotANet::Loop);
        let looped = if has_loop { in_loops(cubes) } else { Vec::new() };
        let colour = |cube| if looped.contains(cube) { IN_A_LOOP } else { Colour::PLAIN };
        Self {
            camera: Camera::new(Turn::NONE),
            colours: cubes.iter().map(|cube| colour(cube).to_string()).collect(),
            still: 0,
            frames: vec![Frame { poses, middle, distance }],
            bare: Vec::new(),
        }
    }
}

/// The cubes that are left once every loose end has been taken away.
fn in_loops(cubes: &[Cube]) -> Vec<Cube> {
    let is_end = |cube: Cube, cubes: &[Cube]| {
        let around = (0..3).flat_map(|axis| [-1, 1].map(|steps| step(cube, axis, steps)));
        around.filter(|next| cubes.contains(next)).count() < 2
    };
    let mut left = cubes.to_vec();
    while let Some(end) = left.iter().position(|&cube| is_end(cube, &left)) {
        left.remove(end);
    }
    left
}

impl Camera {
    pub fn new(turn: Turn) -> Self {
        let turn = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|axis| turn.of(axis));
        Self { turn, yaw: ROUND[0].asin(), pitch: ABOVE[0].asin() }
    }
}

impl Pose {
    /// Along every axis but one.
    fn facing(normal: usize, centre: Vec<f64>) -> Self {
        let unit = |axis| (0..centre.len()).map(|other| f64::from(other == axis)).collect();
        Self { axes: (0..centre.len()).filter(|&axis| axis != normal).map(unit).collect(), centre }
    }

    /// The pose on a facet of the cube that stands on the cell that holds `still`.
    fn on(facet: Facet, still: &Self) -> Self {
        let mut centre = still.centre.clone();
        centre[still.axes.len()] += 0.5;
        centre[facet.axis()] += if facet.is_positive() { 0.5 } else { -0.5 };
        Self::facing(facet.axis(), centre)
    }
}
