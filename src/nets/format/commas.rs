//! Decimal commas. A comma parts coordinates, so `(1,0; 2,0)` would be a cell in four dimensions.

/// What stands between two numbers of a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    BareComma,
    /// A comma with spaces or quotes beside it.
    WideComma,
    Other,
}

impl Gap {
    /// The gap at the end of these bytes.
    #[inline]
    pub fn ending(bytes: &[u8]) -> Self {
        let mut gap = bytes.iter().rev().take_while(|byte| !byte.is_ascii_digit());
        match bytes {
            [.., b'0'..=b'9', b','] => Self::BareComma,
            _ if gap.any(|&byte| byte == b',') => Self::WideComma,
            _ => Self::Other,
        }
    }
}

/// The gaps of one cell.
#[derive(Clone, Copy, Default)]
pub struct Gaps {
    last: Option<Gap>,
    has_bare_comma: bool,
    has_wide_comma: bool,
    has_other: bool,
    has_two_bare_commas_in_a_row: bool,
    has_fraction: bool,
}

impl Gaps {
    /// Adds the gap before this number.
    #[inline]
    pub fn add(&mut self, gap: Gap, number: &str) {
        match gap {
            Gap::BareComma => {
                self.has_bare_comma = true;
                self.has_two_bare_commas_in_a_row |= self.last == Some(gap);
                self.has_fraction |= !number.starts_with('0');
            }
            Gap::WideComma => self.has_wide_comma = true,
            Gap::Other => self.has_other = true,
        }
        self.last = Some(gap);
    }

    /// Whether the bare commas seem to be inside numbers, and the other gaps between them. Uneven
    /// spacing, as in `(0,1, 1)`, is not enough.
    pub fn seem_decimal(self) -> bool {
        self.has_bare_comma
            && !self.has_two_bare_commas_in_a_row
            && (self.has_other || self.has_wide_comma && !self.has_fraction)
    }

    /// The gaps of a row of numbers.
    pub fn of_row(line: &str) -> Self {
        let mut gaps = Self::default();
        let mut end = 0;
        for (column, number) in crate::text::tokens(line).enumerate() {
            let start = end + line[end..].find(number).unwrap_or_default();
            if column > 0 {
                gaps.add(Gap::ending(&line.as_bytes()[..start]), number);
            }
            end = start + number.len();
        }
        gaps
    }
}
