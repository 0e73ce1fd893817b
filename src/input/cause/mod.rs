//! The likely cause of a reading that has failed. All that is here returns an error, so a guess can
//! word a message, and never change a result.

mod line;
mod shape;

use std::io::Read;

pub use self::line::of_line;
pub use self::shape::{Misread, of_cells, of_shape};
use super::start::Start;
use crate::text::{Lexer, ReadError, is_binary, is_undecoded};
use crate::words::phrase;

/// The error of a format's own reader, for an entry that began on this line.
#[cold]
pub fn of_fault(
    lexer: &mut Lexer<impl Read>,
    start: Start,
    line: u64,
    error: ReadError,
) -> ReadError {
    let is_one_mark = lexer.token().chars().count() == 1;
    if lexer.token().contains(is_undecoded) && !lexer.token().contains(is_binary) {
        error.reworded(|_| phrase!("not-utf8"))
    } else if start == Start::Layers && lexer.has_comment_since(line) {
        error.reworded(|cause| phrase!("hash-is-comment", cause))
    } else if start == Start::Layers
        && is_one_mark
        && lexer.number().is_none()
        && lexer.line_goes_on().unwrap_or(false)
    {
        error.reworded(|cause| phrase!("row-is-one-word", cause))
    } else {
        error
    }
}

/// The error of cells that have a label, and so may be a part of a title.
#[cold]
pub fn of_labelled_cells(error: ReadError) -> ReadError {
    error.reworded(|cause| phrase!("if-title", cause))
}
