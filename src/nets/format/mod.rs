//! Shapes as text: the contest's layers, coordinates in brackets or in a table, or a JSON object.

pub mod cells;
pub mod contest;
pub mod coords;
pub mod exact;
pub mod json;
mod layout;
pub mod table;

use crate::words::{Phrase, phrase};

/// The most coordinates that a cell in the input may have. Folding takes the cube of this.
const MOST_DIMENSIONS: usize = 63;

fn too_many_dimensions() -> Phrase {
    phrase!("cell-too-long", most = MOST_DIMENSIONS)
}

fn not_a_coordinate(found: Phrase) -> Phrase {
    phrase!("not-a-coordinate", least = i32::MIN, most = i32::MAX, found)
}
