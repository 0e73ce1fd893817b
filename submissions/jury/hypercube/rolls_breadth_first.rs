//! Right. Most wrong answers here are this program with one mistake.

use crate::shared::cubes;

pub fn main() {
    cubes::print(cubes::is_net(&cubes::read_cells()));
}
