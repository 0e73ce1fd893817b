//! One puzzle, shape or tiling, with its caption.

mod arrange;
mod blocks;
mod board;
mod caption;
mod checklist;
mod cut_out;
mod key;
mod measures;
mod setting;
mod shape;
mod template;
mod tiling;
mod view;

use self::blocks::Blocks;
#[cfg(feature = "_contest")]
pub(super) use self::blocks::readable_on;
pub(super) use self::board::board;
pub(super) use self::checklist::{Checklist, checklist};
use self::cut_out::Template;
pub(super) use self::key::Key;
pub(super) use self::measures::CELL;
pub(super) use self::setting::Setting;
use super::Drawing;
use super::font::one_line;
use super::scene::{SMALLEST_TEXT, Scene};
use crate::draw::DrawError;
use crate::nets::Shape;
use crate::nets::tiling::Tiling;
use crate::sudominoku::{Draft, Placement, Puzzle, Solution};
use crate::words::{Phrase, phrase, sentences};

/// The side of a cell of a shape that is drawn alone.
const BARE_EDGE: f64 = 72.0;

/// One thing in a [`Drawing`](super::Drawing).
#[derive(Clone, Debug)]
pub struct Figure {
    subject: Subject,
    name: String,
    remark: Phrase,
    key: Key,
}

#[derive(Clone, Debug)]
enum Subject {
    /// The pieces of a puzzle or draft, with the placements of a solution if that is shown.
    Board(Draft, Vec<Placement>),
    Blocks(Blocks),
    Template(Template),
}

/// Figures of one kind share their pages.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Board,
    Shape,
    Question,
    CutOut,
}

impl Figure {
    /// The board as a player gets it, with a checklist of the 36 dominoes.
    pub fn puzzle(puzzle: &Puzzle) -> Self {
        Self::of(Subject::Board(puzzle.into(), Vec::new()))
    }

    /// The pieces of a draft on the board, blank where a digit is open.
    pub fn draft(draft: &Draft) -> Self {
        Self::of(Subject::Board(draft.clone(), Vec::new()))
    }

    /// The board filled in with one of the puzzle's solutions. What was given stands out.
    pub fn solution(puzzle: &Puzzle, solution: &Solution) -> Self {
        Self::of(Subject::Board(puzzle.into(), solution.placements().collect()))
    }

    /// A shape, with each cell coloured by the facet that it folds onto. Cells that clash are
    /// hatched, and a shape that cannot fold is grey; the remark says why. One that folds is
    /// turned, but never mirrored, if that shows more of its cells.
    ///
    /// # Errors
    /// If the shape has more than three dimensions, no cells, over 10,000 cells, or a side over 256.
    pub fn shape(shape: &Shape) -> Result<Self, DrawError> {
        let (blocks, key, remark) = shape::folded(shape)?;
        Ok(Self { remark, key, ..Self::of(Subject::Blocks(blocks)) })
    }

    /// A shape for a worksheet: nothing in it tells whether it folds, and it has boxes for the answer.
    ///
    /// # Errors
    /// As for [`shape`](Self::shape).
    pub fn question(shape: &Shape) -> Result<Self, DrawError> {
        let (blocks, remark) = shape::plain(shape)?;
        let asks = [1, 2, 3].map(|dimension| dimension == shape.dimension());
        let key = Key { asks, ..Key::default() };
        Ok(Self { remark, key, ..Self::of(Subject::Blocks(blocks)) })
    }

    /// What to cut out of paper. Six squares give one figure, whose tabs close the cube if it is a
    /// net. Eight cubes give a picture of the whole, and then a figure for each cube: it marks the
    /// faces to glue together and, in a net, has one letter on free faces that meet in the tesseract.
    ///
    /// # Errors
    /// Unless the shape is six squares or eight cubes, joined with no loop.
    pub fn cut_out(shape: &Shape) -> Result<Vec<Self>, DrawError> {
        let mut figures = Vec::new();
        let templates = cut_out::templates(shape)?;
        let folding = shape.fold_with_clashes().map_err(|_| DrawError::NotForScissors)?;
        let verdict = shape.fold().err().map(|_| phrase!("remark-cut-no-net"));
        if shape.dimension() == 3 {
            let key = Key { has_assembly: true, ..Key::default() };
            let (blocks, hidden) = shape::numbered(shape, &folding)?;
            let remark = sentences(verdict.iter().cloned().chain(hidden));
            figures.push(Self { key, remark, ..Self::of(Subject::Blocks(blocks)) });
        }
        figures.extend(templates.into_iter().map(|template| {
            let is_cube = template.cube.is_some();
            let key =
                Key { has_cube_templates: is_cube, has_flat_template: !is_cube, ..Key::default() };
            let remark = match template.cube {
                Some(cube) => phrase!("cut-out-cube", number = cube + 1),
                None => verdict.clone().unwrap_or_default(),
            };
            Self { key, remark, ..Self::of(Subject::Template(template)) }
        }));
        Ok(figures)
    }

    /// A patch of a tiling, made of whole copies, beside one loose copy.
    ///
    /// # Errors
    /// As for [`shape`](Self::shape), or if the patch would have over 10,000 cells.
    pub fn tiling(tiling: &Tiling) -> Result<Self, DrawError> {
        let (blocks, remark) = tiling::tiled(tiling)?;
        Ok(Self { remark, ..Self::of(Subject::Blocks(blocks)) })
    }

    /// How many cells it shows. The time and memory that it takes are linear in this.
    pub fn cell_count(&self) -> usize {
        match &self.subject {
            Subject::Board(..) => 81,
            Subject::Blocks(blocks) => blocks.blocks.len(),
            Subject::Template(template) => template.squares.len(),
        }
    }

    /// Sets the bold part of the caption, such as "Puzzle 3".
    #[must_use]
    pub fn name(self, name: &str) -> Self {
        Self { name: one_line(name), ..self }
    }

    /// Sets the rest of the caption, such as a grade.
    #[must_use]
    pub fn remark(self, remark: &str) -> Self {
        Self { remark: Phrase::Text(one_line(remark)), ..self }
    }

    fn of(subject: Subject) -> Self {
        Self { subject, name: String::new(), remark: Phrase::default(), key: Key::default() }
    }

    pub(super) fn kind(&self) -> Kind {
        match self.subject {
            Subject::Board(..) => Kind::Board,
            Subject::Blocks(_) if self.key.asks.contains(&true) => Kind::Question,
            Subject::Blocks(_) => Kind::Shape,
            Subject::Template(_) => Kind::CutOut,
        }
    }

    /// Its picture alone, with no words around it and no margin.
    pub(super) fn bare(&self, drawing: &Drawing) -> Scene {
        let setting = Setting::new(&[self], drawing).with_least(SMALLEST_TEXT, &[]);
        match &self.subject {
            Subject::Board(puzzle, found) => board::bare(puzzle, found, setting),
            Subject::Blocks(blocks) => {
                // A long shape is drawn smaller, and every one has room for its outline.
                let [width, height] = blocks.extent();
                let edge = BARE_EDGE * (16.0 / width.max(height)).min(1.0);
                blocks.scene([width, height].map(|cells| cells * edge + 2.0), edge, setting)
            }
            Subject::Template(template) => template::scene(template, setting),
        }
    }
}
