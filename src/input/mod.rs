//! The one reader: bytes in, puzzles and shapes out.
//!
//! It takes files as people save them: UTF-8, or UTF-16 with its mark, with any line ends, letter
//! case and separators, comments, titles and code fences. `docs/formats.md` has the rules. For a
//! single puzzle or shape in a string, use [`str::parse`].
//!
//! ```
//! use tilefold::input::{Entry, Reader};
//!
//! let file = "Example 2\r\n8 1 1\r\nXXXXXXXX\r\n";
//! for entry in Reader::new(file.as_bytes()) {
//!     match entry? {
//!         Entry::Puzzle(puzzle) => println!("{}", puzzle.solve()?.grid()),
//!         Entry::Shape(shape) => assert!(shape.fold().is_err()),
//!         Entry::Note(note) => assert_eq!(note.to_string(), "line 1, column 1: skipped the title `Example 2`"),
//!         _ => {}
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod end;
mod entry;
mod exact;
mod line;
pub(crate) mod link;
mod lists;
mod notation;
mod parse;
mod reader;
mod shape_end;
mod skipped;
mod start;
mod wanted;

pub use self::reader::Reader;
use crate::nets::Shape;
use crate::nets::tiling::Certificate;
use crate::sudominoku::{Draft, Puzzle};
pub use crate::text::{Diagnostic, Place, ReadError};

/// One of the two problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// The input holds puzzles.
    Sudominoku,
    /// The input holds shapes.
    Hypercube,
}

/// One thing found in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A Su-domino-ku puzzle.
    Puzzle(Puzzle),
    /// A polycube.
    Shape(Shape),
    /// A polycube with a tiling by it, as `nets tile` prints them, not yet checked.
    Certificate(Box<Certificate>),
    /// Text that was skipped: a title, a label, or whatever follows the final `0`.
    Note(Diagnostic),
    /// A puzzle with something left open. Only a reader that takes [drafts](Reader::drafts) gives one.
    Draft(Draft),
}
