//! Binary STL, for 3D printers.

use std::ops::RangeInclusive;

use super::surface::surface;
use super::{cross, triangles};
use crate::draw::cubes::Cube;
use crate::words::{Phrase, Say, decimal, in_english, phrase};

const SIZES: RangeInclusive<f64> = 0.1..=1000.0;

/// The size of a printed cell, and the gap between printed copies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    size: f64,
    clearance: f64,
}

/// Why a size and a clearance cannot be printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MeasuresError {
    /// The size is out of range.
    Size,
    /// The clearance is negative, or would leave too little of a cell.
    Clearance,
}

in_english!(MeasuresError);

impl Say for MeasuresError {
    fn to_phrase(&self) -> Phrase {
        let [least, most] = [SIZES.start(), SIZES.end()].map(decimal);
        match self {
            Self::Size => phrase!("model-size", least, most),
            Self::Clearance => phrase!("model-clearance"),
        }
    }
}

impl Measures {
    /// Cells lie `size` millimetres apart. Every free face is moved in by half the `clearance`, so
    /// that it is the gap between two copies that are fitted together. One above 0 counts as at
    /// least a 500th of the size.
    ///
    /// # Errors
    /// Unless the size is from 0.1 to 1000, and the clearance from 0 to half of it.
    pub fn new(size: f64, clearance: f64) -> Result<Self, MeasuresError> {
        if !SIZES.contains(&size) {
            Err(MeasuresError::Size)
        } else if !(0.0..=size / 2.0).contains(&clearance) {
            Err(MeasuresError::Clearance)
        } else {
            Ok(Self { size, clearance })
        }
    }
}

pub(super) fn stl(cubes: &[Cube], Measures { size, clearance }: Measures) -> Vec<u8> {
    let quads = surface(cubes, clearance / size / 2.0);
    // The header must not start with "solid", which marks the text format.
    let mut file = format!("{:80}", "tilefold, in millimetres").into_bytes();
    file.extend((2 * quads.len() as u32).to_le_bytes());
    for corners @ [a, b, c] in quads.into_iter().flat_map(triangles) {
        let normal = cross([0, 1, 2].map(|i| b[i] - a[i]), [0, 1, 2].map(|i| c[i] - a[i]));
        // Every face is square to an axis.
        let normal = normal.map(|part| if part == 0.0 { 0.0 } else { part.signum() });
        let numbers = normal.into_iter().chain(corners.into_iter().flatten().map(|at| at * size));
        file.extend(numbers.flat_map(|number| (number as f32).to_le_bytes()));
        // The triangle has no attributes.
        file.extend([0; 2]);
    }
    file
}
