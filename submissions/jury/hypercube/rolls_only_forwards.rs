//! Wrong: a step backwards turns the tesseract as a step forwards does.

use crate::shared::cubes::{self, UPRIGHT};

pub fn main() {
    let roll = |tesseract, axis, _| cubes::roll(tesseract, axis, 1);
    cubes::print(cubes::are_all_eight(&cubes::facets(&cubes::read_cells(), UPRIGHT, roll)));
}
