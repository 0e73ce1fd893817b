//! The choices that every part of a figure is drawn by.

use super::checklist::Checklist;
use crate::draw::print::Ink;
use crate::draw::print::path::Point;
use crate::words::Language;

/// What figures that are seen together have in common.
#[derive(Clone, Copy)]
pub struct Setting {
    pub language: Language,
    pub ink: Ink,
    pub checklist: Checklist,
    /// Whether a board has the names of its rows and columns.
    pub has_coordinates: bool,
    /// Whether shapes are large enough to write on.
    pub is_large: bool,
    /// The size of the smallest text that can be read, once the figures are scaled to their page.
    pub least: f64,
    pub(super) has_names: bool,
    pub(super) has_remarks: bool,
    pub(super) has_questions: bool,
    /// The room for a shape, in cells. Those that fit it are drawn to one scale.
    pub(super) extent: Point,
    /// The room for a cut-out. All are drawn to one scale, or their cubes would not fit together.
    pub(super) template_room: Point,
    /// The shapes make room for the tallest of their captions.
    pub(super) caption_height: f64,
}
