//! Which entry a JSON object is.

use super::reader::Wanted;
use super::{Entry, Problem};
use crate::nets::{format as shapes, tiling};
use crate::sudominoku::format as puzzles;
use crate::text::json::Object;
use crate::words::{Phrase, phrase};

/// It is told apart by its keys.
pub(super) fn read(
    object: &Object,
    problem: Option<Problem>,
    wanted: Wanted,
) -> Result<Entry, Phrase> {
    let has = |key| object.get(key).is_some();
    match problem {
        None if has("singles") || has("placements") => {
            puzzles::json::read(object).map(Entry::Puzzle)
        }
        None if !has("cells") => Err(object.lacks(phrase!("json-needs-either"))),
        Some(Problem::Sudominoku) => puzzles::json::read(object).map(Entry::Puzzle),
        _ if has("copies") || wanted == Wanted::Certificates => {
            tiling::read(object).map(|read| Entry::Certificate(Box::new(read)))
        }
        _ => shapes::json::shape(object).map(Entry::Shape),
    }
}
