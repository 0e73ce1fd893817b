//! Shapes as text: the contest's layers, coordinates in brackets or in a table, or a JSON object.

pub mod cells;
pub mod contest;
pub mod coords;
pub mod json;
pub mod lines;
pub mod table;

/// The most coordinates that a cell in the input may have. Folding takes the cube of this.
const MOST_DIMENSIONS: usize = 63;

fn too_many_dimensions() -> String {
    format!("a cell may have up to {MOST_DIMENSIONS} coordinates, and this one has more")
}

/// `found` is already quoted.
fn not_a_coordinate(found: &str) -> String {
    format!("a coordinate is a whole number from {} to {}, not {found}", i32::MIN, i32::MAX)
}
