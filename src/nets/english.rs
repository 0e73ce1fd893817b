//! What the command and the page both say of a shape.

use super::{Canonical, Shape};

/// The cube of this dimension, with no article.
pub fn cube_name(dimension: usize) -> String {
    match dimension {
        2 => "square".into(),
        3 => "cube".into(),
        4 => "tesseract".into(),
        _ => format!("{dimension}-cube"),
    }
}

/// Whether the shape is a net, or which, if its `number` is given.
pub fn verdict(shape: &Shape, number: Option<usize>) -> String {
    let cube = cube_name(shape.dimension() + 1);
    match (shape.fold(), number) {
        (Ok(_), Some(number)) => format!("net {number} of the {cube}"),
        (Ok(_), None) => format!("a net of the {cube}"),
        (Err(_), _) => format!("no net of the {cube}"),
    }
}

pub fn symmetry(canonical: &Canonical) -> String {
    let hand = if canonical.is_chiral() { "chiral" } else { "achiral" };
    format!("symmetry order {}, {hand}", canonical.symmetry_order())
}
