//! The colours that pictures and models share.

use std::fmt;

use crate::nets::Facet;

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour of a cell that lands on no facet.
    pub const PLAIN: Self = Self::hex(0xd9d5cc);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// One hue for each axis: pale at its negative end, and deep at its positive end.
    pub fn of_facet(facet: Facet) -> Self {
        const HUES: [[u32; 2]; 4] = [
            [0xf9b4a6, 0xdb4a3d],
            [0xa9e2c8, 0x1f9c78],
            [0xaecdf7, 0x3b70d0],
            [0xfde9a2, 0xeda514],
        ];
        Self::hex(HUES[facet.axis() % HUES.len()][usize::from(facet.is_positive())])
    }
}

/// A colour displays as in CSS.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
