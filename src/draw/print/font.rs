//! The built-in typeface, Noto Sans. Lengths are in ems.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::path::{Path, Point, Segment};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub const fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
        }
    }

    pub const fn font_name(self) -> &'static str {
        match self {
            Self::Regular => "NotoSans-Regular",
            Self::Bold => "NotoSans-Bold",
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
            Weight::ALL.map(|weight| Face::parse(weight.file(), 0).expect("the font is sound"))
        });
        &FACES[self as usize]
    }

    pub fn ems(self, font_units: impl Into<f64>) -> f64 {
        font_units.into() / f64::from(self.face().units_per_em())
    }

    /// A character that the font lacks is shown as the replacement character.
    pub fn glyph(self, character: char) -> GlyphId {
        let glyph = |character| self.face().glyph_index(character);
        glyph(character).or_else(|| glyph(char::REPLACEMENT_CHARACTER)).unwrap_or_default()
    }

    pub fn advance(self, character: char) -> f64 {
        self.ems(self.face().glyph_hor_advance(self.glyph(character)).unwrap_or(0))
    }

    pub fn cap_height(self) -> f64 {
        self.ems(self.face().capital_height().unwrap_or(self.face().ascender()))
    }

    /// The character's outline, from the left end of its baseline.
    pub fn outline(self, character: char) -> Path {
        let mut pen = Pen::default();
        // A space has no outline, and leaves the path empty.
        self.face().outline_glyph(self.glyph(character), &mut pen);
        pen.path.map(|[x, y]| [self.ems(x), -self.ems(y)]);
        pen.path
    }

    /// Each character of the text, and how far along it starts.
    pub fn set(self, text: &str) -> impl Iterator<Item = (char, f64)> {
        text.chars().scan(0.0, move |next, character| {
            let start = *next;
            *next += self.advance(character);
            Some((character, start))
        })
    }
}

/// The characters of `text` that the built-in font lacks, each once. It has Latin, Greek and
/// Cyrillic.
///
/// PNG and PDF show `�` for them, though they can still be copied from a PDF. SVG leaves them to
/// the viewer's fonts.
pub fn missing_characters(text: &str) -> Vec<char> {
    let mut missing = Vec::new();
    for character in one_line(text).chars() {
        let is_missing = |weight: &Weight| weight.face().glyph_index(character).is_none();
        if Weight::ALL.iter().any(is_missing) && !missing.contains(&character) {
            missing.push(character);
        }
    }
    missing
}

/// The text with a space for each line break and each character that XML forbids.
pub(super) fn one_line(text: &str) -> String {
    let is_blank = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_blank, " ").trim().to_owned()
}

#[derive(Default)]
struct Pen {
    path: Path,
    at: Point,
}

impl Pen {
    fn go(&mut self, x: f32, y: f32) -> Point {
        self.at = [x.into(), y.into()];
        self.at
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.go(x, y);
        self.path.0.push(Segment::Move(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.go(x, y);
        self.path.0.push(Segment::Line(to));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let from = self.at;
        let control = self.go(x1, y1);
        let to = self.go(x, y);
        let pulled = |end: Point| [0, 1].map(|axis| (end[axis] + 2.0 * control[axis]) / 3.0);
        self.path.0.push(Segment::Curve([pulled(from), pulled(to), to].into()));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.go(x1, y1), self.go(x2, y2), self.go(x, y)];
        self.path.0.push(Segment::Curve(points.into()));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
