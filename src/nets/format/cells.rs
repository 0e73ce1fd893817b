//! Coordinates as they are read, and whether they were meant as a shape at all.

use std::collections::HashSet;

use super::commas::{Gap, Gaps};
use super::{MOST_DIMENSIONS, not_a_coordinate, too_many_dimensions};
use crate::nets::{Shape, ShapeError};
use crate::text::json::exactly;
use crate::text::{is_dash, quoted};
use crate::words::{Phrase, Say, phrase};

/// A bound on memory, with room for the largest shape in the contest's format.
const MOST_COORDINATES: usize = 1 << 20;
const TO_INSIST: Phrase = phrase!("advise-insisting");
const LAYERS: Phrase = phrase!("advise-layers");

#[derive(Clone, Default)]
pub struct Cells {
    /// 0 until the first cell ends.
    dimension: usize,
    coordinates: Vec<i32>,
    /// The coordinates so far of the cell that has not ended.
    in_cell: usize,
    gaps: Gaps,
    /// How many cells seem to be written with decimal commas.
    with_decimal_commas: usize,
}

impl Cells {
    #[inline]
    pub fn push(&mut self, text: &str) -> Result<(), Phrase> {
        if self.in_cell == MOST_DIMENSIONS {
            return Err(phrase!("ask-about-brackets", cause = too_many_dimensions()));
        }
        self.check_room(1)?;
        self.coordinates.push(coordinate(text).ok_or_else(|| not_a_coordinate(quoted(text)))?);
        self.in_cell += 1;
        Ok(())
    }

    /// Takes note of what stands before the number that is pushed next.
    #[inline]
    pub(super) fn add_gap(&mut self, gap: Gap, number: &str) {
        if self.in_cell > 0 {
            self.gaps.add(gap, number);
        }
    }

    pub fn end_cell(&mut self) -> Result<(), Phrase> {
        self.with_decimal_commas += usize::from(std::mem::take(&mut self.gaps).seem_decimal());
        let found = std::mem::take(&mut self.in_cell);
        self.check_dimension(found)
    }

    pub fn append(&mut self, other: &Self) -> Result<(), Phrase> {
        self.check_dimension(other.dimension)?;
        self.check_room(other.coordinates.len())?;
        self.coordinates.extend(&other.coordinates);
        self.with_decimal_commas += other.with_decimal_commas;
        Ok(())
    }

    fn check_dimension(&mut self, found: usize) -> Result<(), Phrase> {
        match self.dimension {
            0 if found == 0 => return Err(ShapeError::Empty.to_phrase()),
            0 => self.dimension = found,
            first if first != found => return Err(phrase!("cells-differ", first, found)),
            _ => {}
        }
        Ok(())
    }

    fn check_room(&self, more: usize) -> Result<(), Phrase> {
        if self.coordinates.len() + more > MOST_COORDINATES {
            return Err(phrase!("shape-too-long", most = MOST_COORDINATES));
        }
        Ok(())
    }

    pub fn iter(&self) -> std::slice::ChunksExact<'_, i32> {
        self.coordinates.chunks_exact(self.dimension.max(1))
    }

    pub fn count(&self) -> usize {
        self.iter().len()
    }

    pub fn dimension(&self) -> usize {
        self.dimension
    }

    /// How many cells a net has in their dimension.
    pub fn in_a_net(&self) -> usize {
        2 * (self.dimension + 1)
    }

    /// The shape, just as it is written.
    pub fn shape(&self) -> Result<Shape, Phrase> {
        Shape::new(self.iter()).map_err(|cause| match cause {
            ShapeError::RepeatedCell(_) if self.are_bits() => {
                phrase!("cause-and-advice", cause, advice = LAYERS)
            }
            _ => cause.to_phrase(),
        })
    }

    /// Whether these cells and the others are plainly two shapes: they differ in dimension, share a
    /// cell, or have a net's number of cells each.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let share_a_cell = || {
            let taken: HashSet<_> = self.iter().collect();
            other.iter().any(|cell| taken.contains(cell))
        };
        self.dimension != other.dimension
            || self.count().min(other.count()) >= self.in_a_net()
            || share_a_cell()
    }

    /// Whether they are all joined face to face. It is for few cells: the cost is their number squared.
    pub fn is_connected(&self) -> bool {
        let mut unreached: Vec<_> = self.iter().collect();
        let mut reached = Vec::from_iter(unreached.pop());
        while let Some(cell) = reached.pop() {
            reached.extend(unreached.extract_if(.., |other| touch(cell, other)));
        }
        unreached.is_empty()
    }

    /// Fails if every cell seems to be written with decimal commas.
    pub fn check_commas(&self) -> Result<(), Phrase> {
        if self.count() > 1 && self.with_decimal_commas == self.count() {
            return Err(phrase!("decimal-commas"));
        }
        Ok(())
    }

    /// Fails if the cells do not even touch, and have more dimensions than a shape of so many would.
    /// Such numbers are nearly always something else, and the error says what.
    pub fn check_meaning(&self) -> Result<(), Phrase> {
        let count = self.count();
        let dimension = self.dimension;
        let is_alone = |cell| !self.iter().any(|other| touch(cell, other));
        let is_too_deep = match dimension {
            ..=3 => false,
            4..=5 => (2..=dimension).contains(&count),
            6..=8 => count <= dimension,
            _ => count != self.in_a_net(),
        };
        if !is_too_deep || !self.iter().take(MOST_DIMENSIONS).any(is_alone) {
            return Ok(());
        }
        let advice = match (count, dimension) {
            (_, 9) if self.coordinates.iter().all(|digit| (0..=9).contains(digit)) => {
                phrase!("advise-board")
            }
            (1, _) => phrase!("advise-matrix"),
            _ if self.are_bits() => LAYERS,
            _ => phrase!("advise-cells"),
        };
        Err(phrase!("reads-as-loose-cells", count, dimension, advice, insist = TO_INSIST))
    }

    /// A note for few cells of 0s and 1s that are in pieces, since they are likely a picture's rows.
    pub fn guess_about_bits(&self) -> Option<Phrase> {
        let is_doubtful =
            self.count() <= MOST_DIMENSIONS && self.are_bits() && !self.is_connected();
        is_doubtful.then(|| phrase!("guessed-cells", advice = LAYERS))
    }

    /// Fails if it is one cell, where more were to be expected.
    pub fn check_several(&self) -> Result<(), Phrase> {
        if self.count() == 1 {
            return Err(phrase!("cell-stands-alone", insist = TO_INSIST));
        }
        Ok(())
    }

    /// Fails if the first in a list of shapes could as well be the first layer of one.
    pub fn check_no_layer(&self) -> Result<(), Phrase> {
        if self.are_bits() && self.count() != self.in_a_net() {
            return Err(phrase!("shapes-or-layers", advice = LAYERS));
        }
        Ok(())
    }

    /// Fails if cells that only lines hold together could as well be several nets.
    pub fn check_one_shape(&self, advice: Phrase) -> Result<(), Phrase> {
        let count = self.count();
        let each = self.in_a_net();
        if count > each && count.is_multiple_of(each) && self.shape().is_ok() {
            return Err(phrase!(
                "one-shape-or-several",
                count,
                shapes = count / each,
                each,
                advice
            ));
        }
        Ok(())
    }

    /// The shape of cells on several lines. If one is repeated, they may be meant as several shapes.
    pub fn shape_of_lines(&self, advice: Phrase) -> Result<Shape, Phrase> {
        self.shape().map_err(|cause| match self.count() > self.in_a_net() {
            true => phrase!("if-several-shapes", cause, advice),
            false => cause,
        })
    }

    fn are_bits(&self) -> bool {
        self.coordinates.iter().all(|bit| matches!(bit, 0 | 1))
    }
}

fn touch(a: &[i32], b: &[i32]) -> bool {
    a.iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>() == 1
}

/// A whole number, also as numerical programs print one, `2.0` or `2.0e+00`, and with any dash for a minus sign.
#[inline]
pub fn coordinate(text: &str) -> Option<i32> {
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some((digit - b'0').into());
    }
    text.parse().ok().or_else(|| exactly(text.replacen(is_dash, "-", 1).parse().ok()?))
}
