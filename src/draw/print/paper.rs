//! The size of a PDF's pages.

use std::str::FromStr;

use super::path::Point;
use crate::words::{Phrase, Say, in_english, phrase};

/// In millimetres. On a smaller page, six puzzles or the worked step would need smaller type.
const SMALLEST: [u32; 2] = [125, 175];
const LONGEST_SIDE: u32 = 1200;
const POINTS_IN_A_MILLIMETRE: f64 = 72.0 / 25.4;

/// The size of a PDF's pages: anything from 125 × 175 mm to 1,200 mm a side.
///
/// It parses from `a0` to `a5`, from `letter`, or from a width and a height in `mm`, `cm` or `in`.
///
/// ```
/// use tilefold::draw::PaperSize;
///
/// assert_eq!("a3".parse::<PaperSize>(), "297x420mm".parse());
/// assert!("6x9in".parse::<PaperSize>().is_ok() && "6x9".parse::<PaperSize>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaperSize {
    millimetres: [f64; 2],
}

/// Why some text is no [`PaperSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PaperSizeError {
    /// It is neither a name, nor two lengths with a unit.
    Malformed,
    /// The page would be too small or too large.
    OutOfRange,
}

in_english!(PaperSizeError);

impl Say for PaperSizeError {
    fn to_phrase(&self) -> Phrase {
        let [width, height] = SMALLEST;
        match self {
            Self::Malformed => phrase!("paper-malformed"),
            Self::OutOfRange => phrase!("paper-out-of-range", width, height, most = LONGEST_SIDE),
        }
    }
}

impl PaperSize {
    pub(super) const A4: Self = Self { millimetres: [210.0, 297.0] };

    pub(super) fn points(self) -> Point {
        self.millimetres.map(|length| length * POINTS_IN_A_MILLIMETRE)
    }
}

impl FromStr for PaperSize {
    type Err = PaperSizeError;

    fn from_str(text: &str) -> Result<Self, PaperSizeError> {
        // A Ukrainian keyboard has its own letters that look like "a" and "x".
        let text = text.to_lowercase().replace(' ', "").replace('а', "a").replace(',', ".");
        let millimetres = match text.as_str() {
            "a0" => [841.0, 1189.0],
            "a1" => [594.0, 841.0],
            "a2" => [420.0, 594.0],
            "a3" => [297.0, 420.0],
            "a4" => Self::A4.millimetres,
            "a5" => [148.0, 210.0],
            "letter" => [215.9, 279.4],
            size => in_millimetres(size).ok_or(PaperSizeError::Malformed)?,
        };
        let is_in_range = |axis: usize| {
            (f64::from(SMALLEST[axis])..=f64::from(LONGEST_SIDE)).contains(&millimetres[axis])
        };
        (0..2).all(is_in_range).then_some(Self { millimetres }).ok_or(PaperSizeError::OutOfRange)
    }
}

fn in_millimetres(size: &str) -> Option<[f64; 2]> {
    let units = [("mm", 1.0), ("мм", 1.0), ("cm", 10.0), ("см", 10.0), ("in", 25.4)];
    let (lengths, unit) =
        units.into_iter().find_map(|(name, unit)| Some((size.strip_suffix(name)?, unit)))?;
    let (width, height) = lengths.split_once(['x', '×', 'х'])?;
    Some([width.parse::<f64>().ok()? * unit, height.parse::<f64>().ok()? * unit])
}
