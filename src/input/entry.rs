//! One entry, in the format that its start has picked.

use std::io::Read;

use super::start::Start;
use super::wanted::Wanted;
use super::{Entry, Problem, cause, link, shape_end};
use crate::nets::format::cells::Cells;
use crate::nets::format::{self as shapes, coords};
use crate::nets::tiling;
use crate::sudominoku::format as puzzles;
use crate::text::json::Object;
use crate::text::{Lexer, ReadError};
use crate::words::{Phrase, phrase};

/// What stands round an entry.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub after_label: bool,
    pub in_list: bool,
}

pub struct Found {
    pub entry: Entry,
    /// It is cells whose layout would tie on another line, and they are no net's number.
    pub could_go_on: bool,
}

/// Reads the entry that starts at the current token.
pub fn read(
    lexer: &mut Lexer<impl Read>,
    start: Start,
    setting: Setting,
    wanted: Wanted,
) -> Result<Found, ReadError> {
    let line = lexer.line();
    let mut sides = None;
    let mut could_go_on = false;
    let shape = |lexer: &mut Lexer<_>, cells: Cells| {
        cells.shape().map(Entry::Shape).map_err(|error| cause::of_cells(lexer, &cells, error))
    };
    let mut read = || match start {
        Start::Puzzle if wanted.drafts && puzzles::draft::is_draft(lexer)? => {
            puzzles::draft::read(lexer).map(Entry::Draft)
        }
        Start::Puzzle => puzzles::contest::read(lexer).map(Entry::Puzzle),
        Start::Board => puzzles::board::read(lexer).map(Entry::Puzzle),
        Start::Line => puzzles::line::read(lexer).map(Entry::Puzzle),
        Start::Link => link::read(lexer.token()).map_err(|cause| lexer.error(cause)),
        Start::Json => lexer.read_object(|object| of_object(object, wanted)),
        Start::Layers => {
            let layers = shapes::contest::read(lexer)?;
            if wanted.verdicts {
                shape_end::check_last_row(lexer, layers.sides)?;
            }
            sides = Some(layers.sides);
            Ok(Entry::Shape(layers.shape))
        }
        Start::Table => shape_end::read_table(lexer).and_then(|cells| shape(lexer, cells)),
        Start::CellList | Start::List => {
            first_cells(lexer, setting).and_then(|cells| shape(lexer, cells))
        }
        Start::Cells => {
            let mut cells = first_cells(lexer, setting)?;
            let is_open = shape_end::read_more_cells(lexer, &mut cells)?;
            if setting.after_label && !cells.are_a_nets_number() {
                return Err(lexer.error(phrase!("cells-after-label", count = cells.count())));
            }
            could_go_on = is_open && !cells.are_a_nets_number();
            shape(lexer, cells)
        }
    };
    let entry = read().map_err(|error| match start {
        Start::Cells | Start::CellList if setting.after_label => cause::of_labelled_cells(error),
        _ => error,
    });
    let entry = entry.map_err(|error| cause::of_fault(lexer, start, line, error))?;
    let entry = wanted.take(entry).map_err(|cause| lexer.error(cause))?;
    if let Entry::Shape(shape) = &entry
        && wanted.verdicts
        && start != Start::Json
        && !shape.is_one_piece_of_net_size()
    {
        return Err(cause::of_shape(lexer, cause::Misread { shape, start, line, sides }));
    }
    Ok(Found { entry, could_go_on })
}

/// One cell after a label may be a part of that label, or one of a shape whose cells each have one.
fn first_cells(lexer: &mut Lexer<impl Read>, setting: Setting) -> Result<Cells, ReadError> {
    let cells = coords::read(lexer, setting.in_list)?;
    if cells.count() == 1 && (setting.after_label || setting.in_list) {
        return Err(lexer.error(phrase!("cell-stands-alone")));
    }
    Ok(cells)
}

/// A JSON object is told apart by its keys.
fn of_object(object: &Object, wanted: Wanted) -> Result<Entry, Phrase> {
    let has = |key| object.get(key).is_some();
    match wanted.problem {
        None if has("singles") || has("placements") => {
            puzzles::json::read(object).map(Entry::Puzzle)
        }
        None if !has("cells") => Err(object.lacks(phrase!("json-needs-either"))),
        Some(Problem::Sudominoku) => puzzles::json::read(object).map(Entry::Puzzle),
        _ if has("copies") || wanted.certificates => {
            tiling::read(object).map(|read| Entry::Certificate(Box::new(read)))
        }
        _ => shapes::json::shape(object).map(Entry::Shape),
    }
}
