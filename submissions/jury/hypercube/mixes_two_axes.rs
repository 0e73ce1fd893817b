//! Wrong: a step between layers turns the tesseract as a step between rows does.

use crate::shared::cubes::{self, UPRIGHT};

pub fn main() {
    let roll = |tesseract, axis: usize, step| cubes::roll(tesseract, axis.min(1), step);
    cubes::print(cubes::are_all_eight(&cubes::facets(&cubes::read_cells(), UPRIGHT, roll)));
}
