//! The list of the 36 dominoes that goes with a board, with the given ones struck out.

use super::measures::{CELL, MARGIN, SIDE};
use crate::draw::colour::Colour;
use crate::draw::print::path::{Path, Point};
use crate::draw::print::scene::{FAINT, GREY, INK, Paint, Scene, Style};
use crate::sudominoku::{Digit, Draft};

const STRUCK_TILE: Colour = Colour::hex(0xe9ebef);
const TILE: Point = [33.0, 18.0];
/// Between the board and the list.
const GAP: f64 = 12.0;

/// Where the list goes, and its shape. A triangle has a row for each lower digit, and a column for
/// each higher one. Where there is no room for that, its eight rows are paired into four lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Checklist {
    TriangleBelow,
    TriangleBeside,
    LinesBelow,
    LinesBeside,
    Nowhere,
}

impl Checklist {
    /// No larger digit fits a tile.
    pub const LARGEST_TEXT: f64 = 17.0;

    /// How many columns and rows it has, and how far apart they are.
    fn slots(self) -> ([usize; 2], Point) {
        match self {
            Self::TriangleBelow => ([8, 8], [CELL, 21.0]),
            Self::TriangleBeside => ([8, 8], [36.0, 24.0]),
            Self::LinesBelow => ([9, 4], [CELL, 23.0]),
            Self::LinesBeside => ([4, 9], [39.0, CELL]),
            Self::Nowhere => ([0, 0], [0.0; 2]),
        }
    }

    fn size(self) -> Point {
        let (counts, pitch) = self.slots();
        [0, 1].map(|axis| counts[axis] as f64 * pitch[axis])
    }

    /// Its top left corner, from that of the board.
    pub fn corner(self) -> Point {
        match self {
            Self::TriangleBelow => [MARGIN + CELL, SIDE + GAP],
            Self::LinesBelow => [MARGIN, SIDE + GAP],
            Self::TriangleBeside | Self::LinesBeside => [SIDE + GAP, MARGIN],
            Self::Nowhere => [0.0; 2],
        }
    }

    /// The size of a board that has its list here.
    pub fn board_size(self) -> Point {
        [0, 1].map(|axis| SIDE.max(self.corner()[axis] + self.size()[axis]))
    }

    /// The column and the row of a domino.
    fn slot(self, low: usize, high: usize) -> Option<[usize; 2]> {
        // The dominoes of 1 to 4 start the lines, and those of 8 to 5 end them.
        let [along, line] = if low <= 4 { [high - low - 1, low - 1] } else { [high - 1, 8 - low] };
        match self {
            Self::TriangleBelow | Self::TriangleBeside => Some([high - 2, low - 1]),
            Self::LinesBelow => Some([along, line]),
            Self::LinesBeside => Some([line, along]),
            Self::Nowhere => None,
        }
    }
}

/// No digit of it is smaller than `least`.
pub fn checklist(given: &Draft, list: Checklist, least: f64) -> Scene {
    let mut scene = Scene::new(list.size());
    let (_, pitch) = list.slots();
    let dominoes = Digit::all()
        .flat_map(|low| Digit::all().filter(move |&high| high > low).map(move |high| [low, high]));
    for digits @ [low, high] in dominoes {
        let Some(slot) = list.slot(low.get().into(), high.get().into()) else { break };
        let is_placed = given.dominoes().iter().any(|halves| {
            digits.iter().all(|&digit| halves.iter().any(|half| half.0 == Some(digit)))
        });
        let centre = [0, 1].map(|axis| (slot[axis] as f64 + 0.5) * pitch[axis]);
        listed(&mut scene, digits, centre, is_placed, least);
    }
    scene
}

fn listed(scene: &mut Scene, [low, high]: [Digit; 2], [x, y]: Point, is_placed: bool, least: f64) {
    let (paint, style) = if is_placed {
        (Paint::fill(STRUCK_TILE), Style::regular(12.5, GREY))
    } else {
        (Paint::line(INK, 0.8), Style::bold(12.5, INK))
    };
    scene.draw(Path::rounded([x - TILE[0] / 2.0, y - TILE[1] / 2.0], TILE, 4.0), paint);
    scene.draw(Path::lines([[[x, y - 5.0], [x, y + 5.0]]]), Paint::line(FAINT, 0.7));
    scene.write_centred(&low.to_string(), [x - 8.0, y], style.at_least(least));
    scene.write_centred(&high.to_string(), [x + 8.0, y], style.at_least(least));
    if is_placed {
        let stroke = [[x - 16.0, y + 7.0], [x + 16.0, y - 7.0]];
        scene.draw(Path::lines([stroke]), Paint::line(INK, 1.2));
    }
}
