//! The common case: an entry on the next line, exactly as the contest writes it.
//!
//! It is a short cut and no more. Whatever it does not take, and every fault, is left to the grammar.

use std::io::Read;

use fearless_simd::{Level, dispatch};

use super::wanted::Wanted;
use super::{Entry, Problem};
use crate::nets::format::exact as shapes;
use crate::sudominoku::format::exact as puzzles;
use crate::text::Lexer;
use crate::text::exact::LineEnd;

/// Reads from the text at hand, and moves the lexer only if it gives an entry.
#[inline(always)]
pub fn read(lexer: &mut Lexer<impl Read>, wanted: &Wanted) -> Option<Entry> {
    match lexer.at_hand() {
        [b'\n', _, b' ', ..] => shape(lexer, b"\n", wanted),
        [b'\n', ..] => puzzle(lexer, b"\n", wanted),
        [b'\r', b'\n', _, b' ', ..] => shape(lexer, b"\r\n", wanted),
        [b'\r', b'\n', ..] => puzzle(lexer, b"\r\n", wanted),
        _ => None,
    }
}

// These two are kept out of line, so that each writes its entry in place.
#[inline(never)]
fn puzzle<const N: usize>(
    lexer: &mut Lexer<impl Read>,
    end: LineEnd<N>,
    wanted: &Wanted,
) -> Option<Entry> {
    if wanted.problem == Some(Problem::Hypercube) {
        return None;
    }
    // It has no vectors, but gains by the instructions on bits that come with them.
    dispatch!(Level::new(), _ => {
        let (puzzle, span) = puzzles::read(&lexer.at_hand()[N..], end)?;
        lexer.pass_lines(N, &span);
    Some(Entry::Puzzle(puzzle))
    })
}

#[inline(never)]
fn shape<const N: usize>(
    lexer: &mut Lexer<impl Read>,
    end: LineEnd<N>,
    wanted: &Wanted,
) -> Option<Entry> {
    if wanted.problem == Some(Problem::Sudominoku) || wanted.cube.is_some_and(|cube| cube != 4) {
        return None;
    }
    let text = &lexer.at_hand()[N..];
    let (shape, span) = shapes::read(text, end)?;
    // With another shape's sides next, there is no row too many.
    let is_last_row = || shapes::sides(&text[span.length + N..], end).is_some();
    if wanted.verdicts && !(is_last_row() && shape.is_one_piece_of_net_size()) {
        return None;
    }
    lexer.pass_lines(N, &span);
    Some(Entry::Shape(shape))
}
