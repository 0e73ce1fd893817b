//! Nets: polycubes that fold into the surface of a cube of one more dimension.
//!
//! Eight cubes may fold into a tesseract, as six squares may into a cube.
//!
//! ```
//! use tilefold::nets::{NotANet, Shape};
//!
//! let dali_cross: Shape = "3 3 4  ... .x. ...  .x. xxx .x.  ... .x. ...  ... .x. ...".parse()?;
//! assert!(dali_cross.fold().is_ok());
//!
//! let strip = Shape::new((0..6).map(|x| [x, 0]))?;
//! assert_eq!(strip.fold(), Err(NotANet::Overlap));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod count;
mod facet;
mod fold;
pub(crate) mod format;
#[doc(hidden)]
pub(crate) mod json;
mod list;
mod motion;
#[doc(hidden)]
pub(crate) mod phrases;
mod quiz;
mod shape;
pub mod tiling;
mod verdict;

pub use canonical::{Canonical, TooLarge};
pub use count::Counter;
pub use facet::{Face, Facet};
pub use fold::{Fold, Folding, NotANet};
pub use list::{MOST_NUMBERED, Part, Symmetry, list, numbered};
pub use motion::Pose;
pub use quiz::quiz;
pub use shape::{Shape, ShapeError};

/// The cube's dimension is outside the range that [`list`] or a [`Counter`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct DimensionError {
    most: usize,
    found: usize,
}

impl DimensionError {
    fn check(found: usize, most: usize) -> Result<(), Self> {
        if (1..=most).contains(&found) { Ok(()) } else { Err(Self { most, found }) }
    }
}
