//! A shape coloured by the facets that its cells land on, and the key to those colours.

use super::blocks::{Block, Blocks, CORNERS, hatching, readable_on};
use super::view::{View, WHOLE_FACE, turned_to_show};
use crate::draw::DrawError;
use crate::draw::colour::Colour;
use crate::draw::cubes::cubes;
use crate::draw::print::scene::{GREY, INK, Paint, Path, Point, Scene, Style, WHITE};
use crate::nets::{Facet, Folding, Shape};

/// What a key has to explain.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Key {
    /// The dimension of the cube that is folded, or 0 if nothing folds.
    axes: usize,
    has_clash: bool,
}

/// The blocks of a shape, their key, and what to say of it.
pub fn folded(shape: &Shape) -> Result<(Blocks, Key, String), DrawError> {
    let view = View::of_dimension(shape.dimension());
    let mut cubes: Vec<_> = cubes(shape)?.into_iter().map(|cube| view.stand(cube)).collect();
    let folding = match shape.fold_with_clashes() {
        Ok(folding) => folding,
        // It is not turned: the turn that shows most cells would hide its dents.
        Err(reason) => {
            let block = |(piece, cube)| (cube, Block::plain(Colour::PLAIN, piece));
            let blocks = cubes.into_iter().enumerate().map(block).collect();
            return Ok((Blocks { view, blocks }, Key::default(), format!("No net: {reason}")));
        }
    };
    if view == View::Solid {
        cubes = turned_to_show(cubes);
    }
    let (clashes, mut hidden) = (folding.clashes(), Vec::new());
    let block = |(piece, (&cube, &facet))| {
        let sight = view.best_face(cube, &cubes);
        let label = (sight.samples >= WHOLE_FACE / 3).then(|| (sight, name(facet)));
        hidden.extend((sight.samples == 0).then_some(facet));
        let is_hatched = clashes.iter().any(|clash| clash.0 == facet);
        (cube, Block { colour: Colour::of_facet(facet), piece, is_hatched, label })
    };
    let blocks = cubes.iter().zip(folding.facets()).enumerate().map(block).collect();
    let key = Key { axes: shape.dimension() + 1, has_clash: !clashes.is_empty() };
    Ok((Blocks { view, blocks }, key, remark(&folding, &hidden)))
}

fn remark(folding: &Folding, hidden: &[Facet]) -> String {
    let list = |facets: &[Facet]| facets.iter().copied().map(name).collect::<Vec<_>>().join(", ");
    let shared: Vec<_> = folding.clashes().iter().map(|clash| clash.0).collect();
    let mut parts = Vec::new();
    if !shared.is_empty() {
        parts.push(format!("No net: a clash on {}", list(&shared)));
        parts.push(format!("nothing on {}", list(&folding.bare())));
    }
    if !hidden.is_empty() {
        parts.push(format!("out of sight: {}", list(hidden)));
    }
    parts.join("; ")
}

/// With a true minus sign, as wide as the plus.
fn name(facet: Facet) -> String {
    facet.to_string().replace('-', "−")
}

impl Key {
    /// The key that serves for both.
    pub fn and(self, other: Self) -> Self {
        Self { axes: self.axes.max(other.axes), has_clash: self.has_clash || other.has_clash }
    }

    /// A row of swatches over a sentence, unless there is nothing to explain.
    pub fn scene(self) -> Option<Scene> {
        const WIDTH: f64 = 360.0;
        if self.axes == 0 {
            return None;
        }
        let (mut row, mut left) = (Scene::new([0.0; 2]), 0.0);
        for (axis, letter) in ['x', 'y', 'z', 'w'].into_iter().enumerate().take(self.axes) {
            for (sign, is_positive) in [('−', false), ('+', true)] {
                let colour = Colour::of_facet_at(axis, is_positive);
                let style = Style::bold(9.5, readable_on(colour));
                swatch(&mut row, left, colour);
                row.write_centred(&format!("{sign}{letter}"), [left + SWATCH[0] / 2.0, 8.2], style);
                left += SWATCH[0];
            }
            left += GAP;
        }
        let style = Style::regular(9.0, GREY);
        if self.has_clash {
            swatch(&mut row, left, WHITE);
            row.draw(hatching(|point| in_swatch(left, point)), Paint::line(INK, 0.9));
            left = row.write("clash", [left + SWATCH[0] + 5.0, SWATCH[1] / 2.0], style) + GAP;
        }
        let mut scene = Scene::new([WIDTH, 36.0]);
        scene.place(row, [(WIDTH - left + GAP) / 2.0, 1.0], 1.0);
        let sentence =
            "A cell has the colour of the facet that it folds onto. Opposite facets share a hue.";
        scene.write_centred(sentence, [WIDTH / 2.0, 31.0], style.within(sentence, WIDTH));
        Some(scene)
    }
}

const SWATCH: Point = [24.0, 18.0];
const GAP: f64 = 12.0;

fn in_swatch(left: f64, [u, v]: Point) -> Point {
    [left + u * SWATCH[0], v * SWATCH[1]]
}

fn swatch(scene: &mut Scene, left: f64, colour: Colour) {
    let outline = Path::polygon(CORNERS.map(|corner| in_swatch(left, corner)));
    scene.draw(outline, Paint::line(INK, 0.7).around(colour));
}
