//! Wrong: reads each layer as m rows of n characters.

use crate::shared::cubes;

pub fn main() {
    let ([m, n, k], characters) = cubes::read();
    cubes::print(cubes::is_net(&cubes::cells([n, m, k], &characters)));
}
