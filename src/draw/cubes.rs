//! Shapes as cubes in the three dimensions that can be drawn.

use super::DrawError;
use crate::nets::Shape;

/// With [`LONGEST_SIDE`], a bound on memory, and on the precision that a file needs.
pub const MOST_CELLS: usize = 10_000;
pub const LONGEST_SIDE: u32 = 256;

pub type Cube = [i32; 3];

/// The cells in their order, moved so that the least of each coordinate is 0. A shape of fewer
/// dimensions lies in the first layer.
pub fn cubes(shape: &Shape) -> Result<Vec<Cube>, DrawError> {
    match (shape.dimension(), shape.cells().len()) {
        (dimension @ 4.., _) => return Err(DrawError::Dimension(dimension)),
        (_, 0) => return Err(DrawError::Empty),
        (_, count) if count > MOST_CELLS => return Err(DrawError::TooManyCells(count)),
        _ => {}
    }
    let padded = |cell: &[i32]| [0, 1, 2].map(|axis| cell.get(axis).copied().unwrap_or(0));
    let cubes: Vec<Cube> = shape.cells().map(padded).collect();
    let [least, most] = bounds(cubes.iter().copied());
    let longest = (0..3).map(|axis| most[axis].abs_diff(least[axis])).max().unwrap_or(0);
    if longest >= LONGEST_SIDE {
        return Err(DrawError::TooLong(u64::from(longest) + 1));
    }
    Ok(cubes.iter().map(|cube| [0, 1, 2].map(|axis| cube[axis] - least[axis])).collect())
}

/// The least and the most of each coordinate.
pub fn bounds<T: Copy + Default + PartialOrd, const N: usize>(
    points: impl IntoIterator<Item = [T; N]>,
) -> [[T; N]; 2] {
    let mut points = points.into_iter();
    let [mut least, mut most] = [points.next().unwrap_or([T::default(); N]); 2];
    for (axis, at) in points.flat_map(|point| point.into_iter().enumerate()) {
        if at < least[axis] {
            least[axis] = at;
        } else if at > most[axis] {
            most[axis] = at;
        }
    }
    [least, most]
}

/// The cube that is `steps` along an axis from this one.
pub fn step(mut cube: Cube, axis: usize, steps: i32) -> Cube {
    cube[axis] += steps;
    cube
}

/// From column, row and layer to right, up and near. It is a turn, so no shape becomes its mirror
/// image, and the first layer is on top.
pub fn upright<T: std::ops::Neg<Output = T>>([column, row, layer]: [T; 3]) -> [T; 3] {
    [column, -layer, row]
}
