//! Cubes on paper. The axes here point right, up and near.

use crate::draw::camera::{ABOVE, ROUND, Sight, WHOLE_FACE, best_face};
use crate::draw::cubes::{Cube, bounds, upright};
use crate::draw::print::path::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// Straight at the near faces, for squares.
    Flat,
    /// The shape is seen from the right and above.
    Solid,
}

impl View {
    pub fn of_dimension(dimension: usize) -> Self {
        if dimension < 3 { Self::Flat } else { Self::Solid }
    }

    /// Takes a cube from the shape's own coordinates to these axes. Its first row or layer is on top.
    pub fn stand(self, cube @ [column, row, _]: Cube) -> Cube {
        if self == Self::Flat { [column, -row, 0] } else { upright(cube) }
    }

    /// Whole steps that move a picture about this far across and down, and never less far left.
    pub fn shift_by(self, [across, down]: Point) -> Cube {
        let [right, up] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].map(|step| self.project(step));
        let x = (across / right[0]).floor();
        [x as i32, ((down - x * right[1]) / up[1]).round() as i32, 0]
    }

    pub fn project(self, [x, y, z]: [f64; 3]) -> Point {
        match self {
            Self::Flat => [x, -y],
            Self::Solid => [
                x * ROUND[1] - z * ROUND[0],
                (x * ROUND[0] + z * ROUND[1]) * ABOVE[0] - y * ABOVE[1],
            ],
        }
    }

    /// The axes whose positive faces can be seen.
    pub fn axes(self) -> &'static [usize] {
        if self == Self::Flat { &[2] } else { &[0, 1, 2] }
    }

    /// The top left corner and the size of the picture of some cubes.
    pub fn frame(self, cubes: impl Iterator<Item = Cube>) -> (Point, Point) {
        let corners = |cube: Cube| {
            (0..8).map(move |corner| {
                [0, 1, 2].map(|axis| f64::from(cube[axis] + (corner >> axis & 1)))
            })
        };
        let [least, most] = bounds(cubes.flat_map(corners).map(|corner| self.project(corner)));
        (least, [most[0] - least[0], most[1] - least[1]])
    }

    /// The face of the cube that shows best.
    pub fn best_face(self, cube: Cube, all: &[Cube]) -> Sight {
        match self {
            Self::Flat => Sight { axis: 2, samples: WHOLE_FACE, middle: [0.5; 2] },
            Self::Solid => best_face(cube, all),
        }
    }
}
