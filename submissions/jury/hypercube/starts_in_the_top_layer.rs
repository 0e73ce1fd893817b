//! Crashes: looks for its first cube in the top layer, which may be empty.

use crate::shared::cubes;

pub fn main() {
    let mut cells = cubes::read_cells();
    let start = cells.iter().position(|cell| cell[2] == 0).expect("a cube in the top layer");
    cells.swap(0, start);
    cubes::print(cubes::is_net(&cells));
}
