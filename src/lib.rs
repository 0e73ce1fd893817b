//! A fast solver for two puzzles.
//!
//! **[Su-domino-ku](sudominoku)** is a Sudoku whose cells, apart from nine singles, are covered by
//! the 36 dominoes:
//!
//! ```
//! use tilefold::sudominoku::Puzzle;
//!
//! let puzzle: Puzzle = "10
//!     6 B2 1 B3   2 C4 9 C3   6 D3 8 E3   7 E1 4 F1   8 B7 4 B8
//!     3 F5 2 F6   7 F7 6 F8   5 G4 9 G5   7 I8 8 I9   7 C9 2 B9
//!     C5 A3 D9 I4 A9 E5 A2 C6 I1".parse()?;
//! let solution = puzzle.solve()?;
//! assert!(solution.grid().to_string().starts_with("872643195\n361975842\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **[Hypercube](nets)** asks whether a shape of eight cubes folds into a tesseract:
//!
//! ```
//! use tilefold::nets::Shape;
//!
//! let column = (0..4).map(|z| [0, 0, z]);
//! let arms = [[1, 0, 1], [-1, 0, 1], [0, 1, 1], [0, -1, 1]];
//! let dali_cross = Shape::new(column.chain(arms))?;
//! assert!(dali_cross.fold().is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`input::Reader`] streams both from files as people save them.
//!
//! # Features
//!
//! All are on by default. A library user wants `default-features = false`, and some of these:
//!
//! - `parallel`: one count, of solutions or of nets, on several threads.
//! - `mesh`: models, as GLB and STL.
//! - `print`: pictures, as SVG, PNG and PDF, with a built-in font.
//! - `cli`: the `tilefold` command, which needs all the others.

#[doc(hidden)]
mod contest;
pub mod draw;
pub mod input;
pub mod nets;
#[cfg(feature = "_page")]
#[doc(hidden)]
mod page;
mod random;
pub mod sudominoku;
mod text;
#[doc(hidden)]
mod words;

/// What only our own command, page and fuzz targets need. It promises nothing.
#[doc(hidden)]
pub mod internal {
    use crate::input::{Diagnostic, Reader};
    pub use crate::nets::json::{ExplainedShapeJson, IdentityJson};
    pub use crate::nets::phrases::{cube_name, symmetry, verdict};
    pub use crate::nets::tiling::search::find_with_effort;
    pub use crate::sudominoku::ambiguity::{Ambiguity, AmbiguityJson, Verdict};
    pub use crate::sudominoku::format::json::{NoSolutionJson, PuzzleJson};
    pub use crate::sudominoku::logic::json::{ExplanationJson, GradingJson, HintJson};

    /// The reader, but taking every JSON object for a certificate, so that a missing key is named.
    pub fn for_certificates<R: std::io::Read>(reader: Reader<R>) -> Reader<R> {
        reader.certificates()
    }

    /// Without the place.
    pub fn cause_of(diagnostic: &Diagnostic) -> &words::Phrase {
        diagnostic.cause()
    }

    /// Where to look, and with which ideas.
    pub fn weaker_hints(next: &crate::sudominoku::logic::NextMove) -> [words::Phrase; 2] {
        [next.place(), next.ideas()]
    }

    pub mod words {
        pub use crate::words::*;
    }

    #[cfg(feature = "print")]
    pub use crate::draw::print::{Finish, finished};

    pub mod contest {
        pub use crate::contest::*;
    }

    #[cfg(feature = "_page")]
    pub mod page {
        pub use crate::page::*;
    }
}

// The tests inside the crate share the helpers of those outside it.
#[cfg(test)]
extern crate self as tilefold;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;
