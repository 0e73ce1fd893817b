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

mod facet;
mod fold;
pub(crate) mod format;
mod motion;
mod shape;

pub use facet::{Face, Facet};
pub use fold::{Fold, Folding, NotANet};
pub use motion::Pose;
pub use shape::{Shape, ShapeError};
