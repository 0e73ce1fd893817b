//! A fold under way: cells turning about their shared faces, in the cube's own dimension.

use std::f64::consts::FRAC_PI_2;

use super::{Facet, Fold, Folding};

/// Where one cell is during a fold: a rigid unit cube, in a space of one more dimension.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    centre: Vec<f64>,
    /// Where each axis of the shape points, and last the normal that ends up pointing inwards.
    frame: Vec<Vec<f64>>,
}

impl Pose {
    /// The middle of the cell.
    pub fn centre(&self) -> &[f64] {
        &self.centre
    }

    /// The unit vector that each axis of the shape has turned into.
    pub fn axes(&self) -> impl ExactSizeIterator<Item = &[f64]> {
        self.frame[..self.frame.len() - 1].iter().map(Vec::as_slice)
    }

    /// Where a point of the cell is, given its offset from the middle along each axis of the flat
    /// shape. The corners are at ±0.5 on every axis.
    pub fn point(&self, offset: &[f64]) -> Vec<f64> {
        let moved = |point: Vec<f64>, (axis, &length)| mix(1.0, &point, length, axis);
        self.axes().zip(offset).fold(self.centre.clone(), moved)
    }

    /// The pose of the cell beyond `side`, turned about that face by the given angle.
    fn next(&self, side: Facet, sine: f64, cosine: f64) -> Self {
        let axis = side.axis();
        let last = self.frame.len() - 1;
        let sign = if side.is_positive() { 1.0 } else { -1.0 };
        let along = &self.frame[axis];
        let normal = &self.frame[last];
        let mut frame = self.frame.clone();
        frame[axis] = mix(cosine, along, sign * sine, normal);
        frame[last] = mix(cosine, normal, -sign * sine, along);
        let hinge = mix(1.0, &self.centre, sign / 2.0, along);
        Self { centre: mix(1.0, &hinge, sign / 2.0, &frame[axis]), frame }
    }
}

impl Folding {
    /// The pose of each cell when every hinge has turned by `time` of a right angle. A time outside
    /// 0 to 1 counts as the nearer end. It takes O(d³) in d dimensions.
    ///
    /// At 0, each cell's middle is at its own coordinates, with 0 on the new axis. The first cell
    /// never moves, and the others rise along the new axis. At 1, they lie on the unit cube whose
    /// middle is half a unit above the first cell's.
    ///
    /// ```
    /// use tilefold::nets::Shape;
    ///
    /// let square = Shape::new([[0], [1], [2], [3]])?.fold()?;
    /// assert_eq!(square.poses_at(0.0)[2].centre(), [2.0, 0.0]);
    /// assert_eq!(square.poses_at(1.0)[2].centre(), [0.0, 1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn poses_at(&self, time: f64) -> Vec<Pose> {
        let time = time.clamp(0.0, 1.0);
        let sine = sine_of_right_angles(time);
        let cosine = sine_of_right_angles(1.0 - time);
        let axes = 0..=self.origin.len();
        let unit = |axis| axes.clone().map(|other| f64::from(u8::from(other == axis))).collect();
        let first = Pose {
            centre: self.origin.iter().map(|&x| f64::from(x)).chain([0.0]).collect(),
            frame: axes.clone().map(unit).collect(),
        };
        let mut poses = vec![first; self.facets().len()];
        for &Fold { hinge, cell } in self.folds() {
            poses[cell] = poses[hinge.cell].next(hinge.side, sine, cosine);
        }
        poses
    }
}

/// `a·u + b·v`.
fn mix(a: f64, u: &[f64], b: f64, v: &[f64]) -> Vec<f64> {
    u.iter().zip(v).map(|(u, v)| a * u + b * v).collect()
}

/// It uses libm, since the last bits of `f64::sin` differ between platforms. Both ends are exact.
fn sine_of_right_angles(part: f64) -> f64 {
    libm::sin(part * FRAC_PI_2)
}
