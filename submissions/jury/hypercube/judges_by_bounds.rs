//! Wrong: no net is flat, and the sides of its bounds add up to 10. But other shapes pass too.

use crate::shared::cubes;

pub fn main() {
    let cells = cubes::read_cells();
    let sides = [0, 1, 2].map(|axis| {
        let along = || cells.iter().map(|cell| cell[axis]);
        along().max().unwrap() - along().min().unwrap() + 1
    });
    cubes::print(!sides.contains(&1) && sides.iter().sum::<i32>() == 10);
}
