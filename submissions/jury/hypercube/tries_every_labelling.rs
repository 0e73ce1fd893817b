//! Right, but slow: from each cube in turn, tries all 8^8 ways to give the cubes facets.

use crate::shared::cubes::{self, UPRIGHT};

const FACETS: [i32; 8] = [1, 2, 3, 4, -1, -2, -3, -4];

pub fn main() {
    let mut cells = cubes::read_cells();
    let mut is_net = false;
    for _ in 0..8 {
        cells.rotate_left(1);
        for labelling in 0..1 << 24 {
            let labels: Vec<_> = (0..8).map(|cube| FACETS[labelling >> (3 * cube) & 7]).collect();
            is_net |= labels == cubes::facets(&cells, UPRIGHT, cubes::roll)
                && cubes::are_all_eight(&labels);
        }
    }
    cubes::print(is_net);
}
