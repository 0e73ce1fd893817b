//! One puzzle, shape or tiling, with its caption.

mod blocks;
mod board;
mod shape;
mod view;

use self::blocks::Blocks;
pub(super) use self::board::Checklist;
pub(super) use self::shape::Key;
use super::font::one_line;
use super::scene::{GREY, INK, Point, Scene, Style, scale_to_fit};
use crate::draw::DrawError;
use crate::draw::cubes::bounds;
use crate::nets::Shape;
use crate::sudominoku::{Puzzle, Solution};

/// One thing in a [`Drawing`](super::Drawing).
#[derive(Clone, Debug)]
pub struct Figure {
    subject: Subject,
    name: String,
    remark: String,
}

#[derive(Clone, Debug)]
enum Subject {
    Board(Box<(Puzzle, Option<Solution>)>),
    Blocks(Blocks, Key),
}

impl Figure {
    /// The board as a player gets it, with a checklist of the 36 dominoes.
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::of(Subject::Board(Box::new((puzzle.clone(), None))))
    }

    /// The board filled in with one of the puzzle's solutions. What was given stands out.
    pub fn solution(puzzle: &Puzzle, solution: &Solution) -> Self {
        Self::of(Subject::Board(Box::new((puzzle.clone(), Some(*solution)))))
    }

    /// A shape, with each cell coloured by the facet that it folds onto. Cells that clash are
    /// hatched, and a shape that cannot fold is grey; the remark says why. A small shape is
    /// turned, but never mirrored, if that shows more of its cells.
    ///
    /// # Errors
    /// If the shape has more than three dimensions, no cells, over 10,000 cells, or a side over 256.
    pub fn shape(shape: &Shape) -> Result<Self, DrawError> {
        let (blocks, key, remark) = shape::folded(shape)?;
        Ok(Self::of(Subject::Blocks(blocks, key)).remark(&remark))
    }

    /// Sets the bold part of the caption, such as "Puzzle 3".
    #[must_use]
    pub fn name(self, name: &str) -> Self {
        Self { name: one_line(name), ..self }
    }

    /// Sets the rest of the caption, such as a grade.
    #[must_use]
    pub fn remark(self, remark: &str) -> Self {
        Self { remark: one_line(remark), ..self }
    }

    fn of(subject: Subject) -> Self {
        Self { subject, name: String::new(), remark: String::new() }
    }

    pub(super) fn is_board(&self) -> bool {
        matches!(self.subject, Subject::Board(_))
    }

    pub(super) fn key(&self) -> Key {
        match self.subject {
            Subject::Board(_) => Key::default(),
            Subject::Blocks(_, key) => key,
        }
    }
}

/// What figures that are seen together have in common.
#[derive(Clone, Copy)]
pub(super) struct Setting {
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
/// Above a board.
const HEADING: f64 = 28.0;
/// A shape that is more cells across than this is scaled alone, so as not to shrink the others.
const WIDEST_TO_SHARE_A_SCALE: f64 = 8.0;

impl Setting {
    pub fn new(figures: &[&Figure]) -> Self {
        let extents = figures.iter().filter_map(|figure| match &figure.subject {
            Subject::Board(_) => None,
            Subject::Blocks(blocks, _) => Some(blocks.extent()),
        });
        let shrunk = |extent: Point| {
            let scale = scale_to_fit(extent, [WIDEST_TO_SHARE_A_SCALE; 2]).min(1.0);
            extent.map(|length| length * scale)
        };
        let [_, [width, height]] = bounds(extents.map(shrunk).chain([[3.0, 1.0]]));
        Self {
            checklist: Checklist::Below,
            is_large: true,
            // A tall shape must not leave its caption too little width.
            extent: [width.max(0.9 * height), height],
            has_names: figures.iter().any(|figure| !figure.name.is_empty()),
            has_remarks: figures.iter().any(|figure| !figure.remark.is_empty()),
        }
    }

    pub fn size(self, figure: &Figure) -> Point {
        let ([width, height], caption) = match figure.subject {
            Subject::Board(_) if self.has_names || self.has_remarks => {
                (self.checklist.board_size(), HEADING)
            }
            Subject::Board(_) => (self.checklist.board_size(), 0.0),
            Subject::Blocks(..) => {
                (self.room(), self.caption(figure).map(|(_, style)| LINE * style.size).sum())
            }
        };
        [width, height + caption]
    }

    pub fn scene(self, figure: &Figure) -> Scene {
        let mut scene = Scene::new(self.size(figure));
        match &figure.subject {
            Subject::Board(board) => {
                let board = board::board(&board.0, board.1.as_ref(), self.checklist);
                let top = scene.size[1] - board.size[1];
                heading(&mut scene, figure);
                scene.place(board, [0.0, top], 1.0);
            }
            Subject::Blocks(blocks, _) => {
                let [width, mut top] = self.room();
                let needed = [0, 1].map(|axis| blocks.extent()[axis].max(self.extent[axis]));
                let edge = 0.96 * scale_to_fit(needed, self.room());
                scene.place(blocks.scene(self.room(), edge, self.is_large), [0.0; 2], 1.0);
                for (text, style) in self.caption(figure) {
                    let middle = [width / 2.0, top + 0.6 * LINE * style.size];
                    scene.write_centred(text, middle, style.within(text, width));
                    top += LINE * style.size;
                }
            }
        }
        scene
    }

    /// For a shape, without its caption.
    fn room(self) -> Point {
        let width = if self.is_large { 360.0 } else { 120.0 };
        [width, width * self.extent[1] / self.extent[0]]
    }

    /// The lines under a shape.
    fn caption(self, figure: &Figure) -> impl Iterator<Item = (&str, Style)> {
        let [name, remark] = if self.is_large { [17.0, 13.0] } else { [11.0, 7.5] };
        let name = self.has_names.then_some((&figure.name[..], Style::bold(name, INK)));
        let remark = self.has_remarks.then_some((&figure.remark[..], Style::regular(remark, GREY)));
        name.into_iter().chain(remark)
    }
}

/// The name over a board's left edge, and the remark over its right edge.
fn heading(scene: &mut Scene, Figure { name, remark, .. }: &Figure) {
    let right = Checklist::Nowhere.board_size()[0];
    let style = Style::bold(18.0, INK).within(name, right / 2.0);
    let end = scene.write(name, [board::MARGIN - 2.0, 9.0], style);
    let style = Style::regular(15.0, GREY).within(remark, right - end - 12.0);
    scene.write(remark, [right - style.width(remark), 10.0], style);
}
