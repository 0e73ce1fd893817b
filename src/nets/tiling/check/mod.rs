//! The checker. It knows nothing of groups or of how a tiling was found, and trusts no number.

mod classes;
mod congruence;

pub use self::classes::Classes;
use self::classes::volume;
use self::congruence::Matcher;
use super::{Isometries, Tiling};
use crate::nets::Shape;

/// Why a [`Certificate`](super::Certificate) proves nothing. Copies are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It has no tiling, since the search found none.
    NoneFound,
    /// The lattice does not have one independent vector for each dimension.
    NoBasis,
    /// The lattice leaves room for more cells than the copies have, or for fewer.
    Volume {
        /// The cells of all the copies.
        cells: usize,
        /// The absolute value of the lattice's determinant, in decimal.
        classes: String,
    },
    /// Two cells are in one class, so that another class is missed.
    Overlap(Vec<i32>, Vec<i32>),
    /// A copy is not congruent to the shape.
    NotACopy {
        /// Which copy.
        copy: usize,
    },
    /// A copy is a mirror image, which the certificate does not declare.
    MirrorImage {
        /// Which copy.
        copy: usize,
    },
    /// So many orientations nearly match a copy that the checker reached its bound.
    Undecided {
        /// Which copy.
        copy: usize,
    },
}

pub fn check(
    shape: &Shape,
    isometries: Isometries,
    Tiling { copies, lattice }: &Tiling,
) -> Result<(), Flaw> {
    let dimension = shape.dimension();
    if lattice.len() != dimension || lattice.iter().any(|vector| vector.len() != dimension) {
        return Err(Flaw::NoBasis);
    }
    let mut matcher = None;
    // Most first copies are the shape itself, and need no matching.
    for (copy, number) in copies.iter().zip(1..).filter(|(copy, _)| *copy != shape) {
        matcher.get_or_insert_with(|| Matcher::new(shape, isometries)).check(copy, number)?;
    }
    let cells = copies.len() * shape.cells().len();
    let classes = volume(lattice).ok_or(Flaw::NoBasis)?;
    if classes != cells.into() {
        return Err(Flaw::Volume { cells, classes: classes.to_string() });
    }
    // As many cells as classes, so with none hit twice, none is missed.
    let classes = Classes::new(lattice, cells);
    let mut hit_by = vec![None; cells];
    for cell in copies.iter().flat_map(Shape::cells) {
        if let Some(other) = hit_by[classes.of(cell)].replace(cell) {
            return Err(Flaw::Overlap(other.to_vec(), cell.to_vec()));
        }
    }
    Ok(())
}
