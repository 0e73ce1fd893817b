//! Figures at their natural size, with their captions, and alike where they are seen together.

use super::board::{self, Checklist};
use super::{Figure, Subject};
use crate::draw::print::path::Point;
use crate::draw::print::scene::{GREY, INK, Scene, Style, scale_to_fit};
use crate::words::Language;

/// What figures that are seen together have in common.
#[derive(Clone, Copy)]
pub struct Setting {
    pub language: Language,
    pub checklist: Checklist,
    /// Whether shapes are large enough to write on.
    pub is_large: bool,
    /// The room for a shape, in cells. Those that fit it are drawn to one scale.
    extent: Point,
    has_names: bool,
    has_remarks: bool,
}

/// The height of a line of a caption, in ems.
const LINE: f64 = 1.6;
/// With more figures than this in sight, shapes are too small to write on.
const MOST_LARGE: usize = 12;
/// Above a board.
const HEADING: f64 = 28.0;
/// A shape that is more cells across than this is scaled alone, so as not to shrink the others.
const WIDEST_TO_SHARE_A_SCALE: f64 = 8.0;

impl Setting {
    pub fn new(figures: &[&Figure], language: Language) -> Self {
        let extents = figures.iter().filter_map(|figure| match &figure.subject {
            Subject::Board(..) => None,
            Subject::Blocks(blocks, _) => Some(blocks.extent()),
        });
        let shrunk = |extent: Point| {
            let scale = scale_to_fit(extent, [WIDEST_TO_SHARE_A_SCALE; 2]).min(1.0);
            extent.map(|length| length * scale)
        };
        let extents = Vec::from_iter(extents.map(shrunk));
        let is_large = figures.len() <= MOST_LARGE;
        // In a crowd, the largest fifth shrink a little, so that the rest can be seen better.
        let left_out = if is_large { 0 } else { extents.len() / 5 };
        let [width, height] = [0, 1].map(|axis| {
            let mut lengths: Vec<_> = extents.iter().map(|extent| extent[axis]).collect();
            lengths.sort_by(f64::total_cmp);
            lengths.into_iter().nth_back(left_out).unwrap_or(0.0).max(1.0)
        });
        Self {
            language,
            checklist: Checklist::Below,
            is_large,
            // A small or tall shape must not leave its caption too little width.
            extent: [width.max(0.9 * height).max(3.0), height],
            has_names: figures.iter().any(|figure| !figure.name.is_empty()),
            has_remarks: figures.iter().any(|figure| !figure.remark.is_empty()),
        }
    }

    pub fn size(self, figure: &Figure) -> Point {
        let ([width, height], caption) = match figure.subject {
            Subject::Board(..) if self.has_names || self.has_remarks => {
                (self.checklist.board_size(), HEADING)
            }
            Subject::Board(..) => (self.checklist.board_size(), 0.0),
            Subject::Blocks(..) => {
                (self.room(), self.caption(figure).map(|(_, style)| LINE * style.size).sum())
            }
        };
        [width, height + caption]
    }

    pub fn scene(self, figure: &Figure) -> Scene {
        let mut scene = Scene::new(self.size(figure));
        match &figure.subject {
            Subject::Board(puzzle, found) => {
                let board = board::board(puzzle, found, self.checklist);
                let top = scene.size[1] - board.size[1];
                heading(&mut scene, &figure.name, &self.language.say(&figure.remark));
                scene.place(board, [0.0, top], 1.0);
            }
            Subject::Blocks(blocks, _) => {
                let [width, mut top] = self.room();
                let needed = [0, 1].map(|axis| blocks.extent()[axis].max(self.extent[axis]));
                let edge = 0.92 * scale_to_fit(needed, self.room());
                scene.place(blocks.scene(self.room(), edge, self.is_large), [0.0; 2], 1.0);
                for (text, style) in self.caption(figure) {
                    let middle = [width / 2.0, top + 0.6 * LINE * style.size];
                    scene.write_centred(&text, middle, style.within(&text, width));
                    top += LINE * style.size;
                }
            }
        }
        scene
    }

    /// The room that a shape gets, without its caption.
    fn room(self) -> Point {
        let width = if self.is_large { (72.0 * self.extent[0]).max(300.0) } else { 120.0 };
        [width, width * self.extent[1] / self.extent[0]]
    }

    /// The lines under a shape.
    fn caption(self, figure: &Figure) -> impl Iterator<Item = (String, Style)> {
        let [name, remark] = if self.is_large { [19.0, 13.5] } else { [13.0, 7.5] };
        let name = self.has_names.then(|| (figure.name.clone(), Style::bold(name, INK)));
        let remark = self
            .has_remarks
            .then(|| (self.language.say(&figure.remark), Style::regular(remark, GREY)));
        name.into_iter().chain(remark)
    }
}

/// The name over a board's left edge, and the remark over its right edge.
fn heading(scene: &mut Scene, name: &str, remark: &str) {
    let right = Checklist::Nowhere.board_size()[0];
    let style = Style::bold(18.0, INK).within(name, right / 2.0);
    let end = scene.write(name, [board::MARGIN - 2.0, 9.0], style);
    let style = Style::regular(15.0, GREY).within(remark, right - end - 12.0);
    scene.write(remark, [right - style.width(remark), 10.0], style);
}
