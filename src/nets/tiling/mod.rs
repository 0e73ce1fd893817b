//! Periodic tilings of space by copies of one shape: a search, and a separate checker.
//!
//! ```
//! use tilefold::nets::Shape;
//! use tilefold::nets::tiling::{self, Certificate, Isometries};
//!
//! let dali_cross: Shape = "3 3 4  ... .x. ...  .x. xxx .x.  ... .x. ...  ... .x. ...".parse()?;
//! let found = tiling::find(&dali_cross, Isometries::Turns, 1);
//! let certificate = Certificate::new(dali_cross, Isometries::Turns, found);
//! assert!(certificate.verify()?.copies().len() <= 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod check;
mod json;
pub(crate) mod search;

pub use self::check::Flaw;
pub(crate) use self::json::read;
pub use self::search::find;
use super::Shape;

/// How a copy may differ from the shape, besides its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Isometries {
    /// It may be turned.
    Turns,
    /// It may be turned and mirrored.
    TurnsAndMirrors,
}

/// Copies of one shape that fill space, with no overlap, by repeating along a lattice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiling {
    copies: Vec<Shape>,
    lattice: Vec<Vec<i32>>,
}

impl Tiling {
    /// The copies of one period.
    pub fn copies(&self) -> &[Shape] {
        &self.copies
    }

    /// A basis, one vector for each dimension. The tiling is the copies moved by every sum of whole
    /// multiples of these.
    pub fn lattice(&self) -> &[Vec<i32>] {
        &self.lattice
    }
}

/// The claim that a shape tiles space, with evidence that is yet to be checked.
///
/// An [`input::Reader`](crate::input::Reader) reads back what [`to_json`](Self::to_json) writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    shape: Shape,
    isometries: Isometries,
    /// A flaw here is one that keeps the evidence from having the form of a tiling.
    evidence: Result<Tiling, Flaw>,
}

impl Certificate {
    /// The certificate of what [`find`] gave for this shape and these isometries.
    pub fn new(shape: Shape, isometries: Isometries, tiling: Option<Tiling>) -> Self {
        Self { shape, isometries, evidence: tiling.ok_or(Flaw::NoneFound) }
    }

    /// The shape that it is about.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The tiling, if each copy is the shape after an allowed isometry and the copies' cells hit every
    /// class modulo the lattice exactly once. The arithmetic is exact, the work is bounded, and none
    /// of the code is the search's.
    ///
    /// # Errors
    /// The first flaw found.
    pub fn verify(&self) -> Result<&Tiling, Flaw> {
        let tiling = self.evidence.as_ref().map_err(Flaw::clone)?;
        check::check(&self.shape, self.isometries, tiling)?;
        Ok(tiling)
    }
}
