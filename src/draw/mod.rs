//! Pictures and models of puzzles, shapes and tilings.
//!
//! With the feature `print`, a [`Drawing`] of [`Figure`]s is written as SVG, PNG or PDF. With the
//! feature `mesh`, a [`Model`] is written as GLB or STL. The bytes are the same on every machine.

#![cfg(any(feature = "mesh", feature = "print"))]

#[cfg(any(feature = "print", feature = "_page"))]
pub(crate) mod camera;
pub(crate) mod colour;
pub(crate) mod cubes;
mod error;
#[cfg(feature = "mesh")]
mod mesh;
#[cfg(feature = "mesh")]
pub(crate) mod motion;
pub(crate) mod patch;
#[cfg(feature = "print")]
pub(crate) mod print;

pub use self::error::DrawError;
#[cfg(feature = "mesh")]
pub use self::mesh::{Measures, MeasuresError, Model};
#[cfg(feature = "print")]
pub use self::print::{
    Drawing, Figure, Ink, PaperSize, PaperSizeError, PerPage, missing_characters,
};
