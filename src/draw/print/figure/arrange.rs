//! Figures at their natural size, with their captions, and alike where they are seen together.

use super::caption::{self, HEADING, caption, heading};
use super::checklist::Checklist;
use super::setting::Setting;
use super::{Figure, Kind, Subject, board, template};
use crate::draw::print::Drawing;
use crate::draw::print::path::Point;
use crate::draw::print::scene::{Scene, scale_to_fit};

/// With more figures than this in sight, shapes are too small to write on.
const MOST_LARGE: usize = 12;
/// A shape that is more cells across than this is scaled alone, so as not to shrink the others.
const WIDEST_TO_SHARE_A_SCALE: f64 = 8.0;

impl Setting {
    pub fn new(figures: &[&Figure], drawing: &Drawing) -> Self {
        let template_room = [0, 1].map(|axis| {
            let length = |figure: &&Figure| match &figure.subject {
                Subject::Template(template) => template::size(template)[axis],
                _ => 0.0,
            };
            figures.iter().map(length).fold(0.0, f64::max)
        });
        let extents = figures.iter().filter_map(|figure| match &figure.subject {
            Subject::Blocks(blocks) => Some(blocks.extent()),
            _ => None,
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
            language: drawing.language,
            ink: drawing.ink,
            checklist: Checklist::TriangleBelow,
            has_coordinates: true,
            is_large,
            least: 0.0,
            has_names: figures.iter().any(|figure| !figure.name.is_empty()),
            has_remarks: figures.iter().any(|figure| !figure.remark.is_empty()),
            has_questions: figures.iter().any(|figure| figure.kind() == Kind::Question),
            // A small or tall shape must not leave its caption too little width.
            extent: [width.max(0.9 * height).max(3.0), height],
            template_room,
            caption_height: 0.0,
        }
    }

    /// The setting for a scale at which text must have this size. No figure changes its own.
    pub fn with_least(self, least: f64, figures: &[&Figure]) -> Self {
        let setting = Self { least, ..self };
        let under_shapes = figures.iter().filter(|figure| figure.kind() != Kind::Board);
        let heights = under_shapes.map(|one| caption(one, setting, self.size(one)[0]).size[1]);
        Self { caption_height: heights.fold(0.0, f64::max), ..setting }
    }

    pub fn size(self, figure: &Figure) -> Point {
        let ([width, height], words) = match figure.subject {
            Subject::Board(..) if self.has_names || self.has_remarks => {
                (self.checklist.board_size(), HEADING)
            }
            Subject::Board(..) => (self.checklist.board_size(), 0.0),
            Subject::Blocks(_) => (self.room(), caption::usual_height(self)),
            Subject::Template(_) => (self.template_room, caption::usual_height(self)),
        };
        [width, height + words]
    }

    pub fn scene(self, figure: &Figure) -> Scene {
        let [width, height] = self.size(figure);
        let mut scene = Scene::new([width, height]);
        let room = [width, (height - self.caption_height).max(0.0)];
        match &figure.subject {
            Subject::Board(puzzle, found) => {
                let board = board::board(puzzle, found, self);
                let top = height - board.size[1];
                scene.place(heading(figure, self), [0.0; 2], 1.0);
                scene.place(board, [0.0, top], 1.0);
                return scene;
            }
            Subject::Blocks(blocks) => {
                let needed = [0, 1].map(|axis| blocks.extent()[axis].max(self.extent[axis]));
                let edge = 0.92 * scale_to_fit(needed, room);
                scene.place(blocks.scene(room, edge, self), [0.0; 2], 1.0);
            }
            Subject::Template(template) => {
                let scale = scale_to_fit(self.template_room, room).min(1.0);
                let picture = template::scene(template, Self { least: self.least / scale, ..self });
                let corner = [0, 1].map(|axis| (room[axis] - picture.size[axis] * scale) / 2.0);
                scene.place(picture, corner, scale);
            }
        }
        scene.place(caption(figure, self, width), [0.0, room[1]], 1.0);
        scene
    }

    /// The room that a shape gets, without its caption. A low one has enough to give some to that.
    fn room(self) -> Point {
        let width = if self.is_large { (72.0 * self.extent[0]).max(300.0) } else { 120.0 };
        let lowest = if self.is_large { 0.0 } else { 0.8 };
        [width, width * (self.extent[1] / self.extent[0]).max(lowest)]
    }
}
