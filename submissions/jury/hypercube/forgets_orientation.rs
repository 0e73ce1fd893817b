//! Wrong: finds the next facet from this one and the step alone, however the tesseract is turned.

use crate::shared::cubes::{self, Tesseract, UPRIGHT};

fn roll(Tesseract { down, front }: Tesseract, axis: usize, step: i32) -> Tesseract {
    let ahead = step * front[axis];
    let down = match down {
        -4 => -ahead,
        _ if down == ahead => -4,
        _ if down == -ahead => 4,
        _ => ahead,
    };
    Tesseract { down, front }
}

pub fn main() {
    cubes::print(cubes::are_all_eight(&cubes::facets(&cubes::read_cells(), UPRIGHT, roll)));
}
