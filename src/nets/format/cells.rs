//! Coordinates as they are read.

use super::{MOST_DIMENSIONS, not_a_coordinate, too_many_dimensions};
use crate::nets::{Shape, ShapeError};
use crate::text::json::exactly;
use crate::text::{is_dash, quoted};
use crate::words::{Phrase, Say, phrase};

/// A bound on memory, with room for the largest shape in the contest's format.
const MOST_COORDINATES: usize = 1 << 20;

#[derive(Default)]
pub struct Cells {
    /// 0 until the first cell ends.
    dimension: usize,
    coordinates: Vec<i32>,
    /// The coordinates so far of the cell that has not ended.
    in_cell: usize,
    /// What parts them.
    separator: Option<char>,
}

impl Cells {
    /// Adds a coordinate, which this separator parts from any before it in its cell. A cell has one
    /// kind of separator, or the decimal commas of `(1,0; 2,0)` would make it a cell of four.
    #[inline]
    pub fn push(&mut self, separator: char, text: &str) -> Result<(), Phrase> {
        let coordinate = coordinate(text).ok_or_else(|| not_a_coordinate(quoted(text)))?;
        if self.in_cell > 0 && *self.separator.get_or_insert(separator) != separator {
            return Err(phrase!("separators-differ"));
        }
        self.push_coordinate(coordinate)
    }

    #[inline]
    pub fn push_coordinate(&mut self, coordinate: i32) -> Result<(), Phrase> {
        if self.in_cell == MOST_DIMENSIONS {
            return Err(phrase!("ask-about-brackets", cause = too_many_dimensions()));
        } else if self.coordinates.len() == MOST_COORDINATES {
            return Err(phrase!("shape-too-long", most = MOST_COORDINATES));
        }
        self.coordinates.push(coordinate);
        self.in_cell += 1;
        Ok(())
    }

    pub fn end_cell(&mut self) -> Result<(), Phrase> {
        self.separator = None;
        let found = std::mem::take(&mut self.in_cell);
        match self.dimension {
            0 if found == 0 => return Err(ShapeError::Empty.to_phrase()),
            0 => self.dimension = found,
            first if first != found => return Err(phrase!("cells-differ", first, found)),
            _ => {}
        }
        Ok(())
    }

    pub fn append(&mut self, other: &Self) -> Result<(), Phrase> {
        other.iter().try_for_each(|cell| {
            cell.iter().try_for_each(|&coordinate| self.push_coordinate(coordinate))?;
            self.end_cell()
        })
    }

    pub fn iter(&self) -> std::slice::ChunksExact<'_, i32> {
        self.coordinates.chunks_exact(self.dimension.max(1))
    }

    pub fn count(&self) -> usize {
        self.iter().len()
    }

    /// Whether a net has this many cells in their dimension.
    pub fn are_a_nets_number(&self) -> bool {
        self.count() == 2 * (self.dimension + 1)
    }

    pub fn shape(&self) -> Result<Shape, ShapeError> {
        Shape::new(self.iter())
    }
}

/// A whole number, also as numerical programs print one: `2.0` or `2.0e+00`.
#[inline]
fn coordinate(text: &str) -> Option<i32> {
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some((digit - b'0').into());
    }
    text.parse().ok().or_else(|| exactly(number(text)?))
}

/// Whether the text is a number, whole or not.
pub fn is_number(text: &str) -> bool {
    number(text).is_some()
}

/// Any dash is a minus sign.
fn number(text: &str) -> Option<f64> {
    text.replacen(is_dash, "-", 1).parse().ok().filter(|number: &f64| number.is_finite())
}
