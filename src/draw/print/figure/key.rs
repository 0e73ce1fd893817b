//! The key to the colours of shapes.

use super::blocks::{CORNERS, hatching, readable_on};
use crate::draw::colour::Colour;
use crate::draw::print::path::{Path, Point};
use crate::draw::print::scene::{GREY, INK, Paint, Scene, Style, WHITE};
use crate::nets::Facet;
use crate::nets::phrases::signed_name;
use crate::words::{Language, phrase};

const SWATCH: Point = [24.0, 18.0];
const GAP: f64 = 12.0;
/// Rather than shrink its sentence below this share, the key grows wider.
const SMALLEST_TYPE: f64 = 0.9;

/// What a key has to explain.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key {
    /// The dimension of the cube that is folded, or 0 if nothing folds.
    pub axes: usize,
    pub has_clash: bool,
}

impl Key {
    /// The key that serves for both.
    pub fn and(self, other: Self) -> Self {
        Self { axes: self.axes.max(other.axes), has_clash: self.has_clash || other.has_clash }
    }

    /// A row of swatches over a sentence, unless there is nothing to explain.
    pub fn scene(self, language: Language) -> Option<Scene> {
        const WIDTH: f64 = 360.0;
        if self.axes == 0 {
            return None;
        }
        let mut row = Scene::new([0.0; 2]);
        let mut left = 0.0;
        for axis in 0..self.axes {
            for facet in [Facet::new(axis, false), Facet::new(axis, true)] {
                let colour = Colour::of_facet(facet);
                let style = Style::bold(9.5, readable_on(colour));
                swatch(&mut row, left, colour);
                row.write_centred(&signed_name(facet), [left + SWATCH[0] / 2.0, 8.2], style);
                left += SWATCH[0];
            }
            left += GAP;
        }
        let style = Style::regular(9.0, GREY);
        if self.has_clash {
            swatch(&mut row, left, WHITE);
            row.draw(hatching(|point| in_swatch(left, point)), Paint::line(INK, 0.9));
            let clash = language.say(&phrase!("key-clash"));
            left = row.write(&clash, [left + SWATCH[0] + 5.0, SWATCH[1] / 2.0], style) + GAP;
        }
        let sentence = language.say(&phrase!("key-colours"));
        let width = WIDTH.max(left - GAP).max(style.width(&sentence) * SMALLEST_TYPE);
        let mut scene = Scene::new([width, 36.0]);
        scene.place(row, [(width - left + GAP) / 2.0, 1.0], 1.0);
        scene.write_centred(&sentence, [width / 2.0, 31.0], style.within(&sentence, width));
        Some(scene)
    }
}

fn in_swatch(left: f64, [u, v]: Point) -> Point {
    [left + u * SWATCH[0], v * SWATCH[1]]
}

fn swatch(scene: &mut Scene, left: f64, colour: Colour) {
    let outline = Path::polygon(CORNERS.map(|corner| in_swatch(left, corner)));
    scene.draw(outline, Paint::line(INK, 0.7).around(colour));
}
