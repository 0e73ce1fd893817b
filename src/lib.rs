//! Solves, makes, explains and draws two puzzles that began as contest problems.
//!
//! **[Su-domino-ku](sudominoku)** is a Sudoku whose cells, apart from nine singles, are covered by
//! the 36 dominoes:
//!
//! ```
//! use tilefold::Language;
//! use tilefold::sudominoku::{Generator, Grade};
//!
//! let puzzle = Generator::new(2011).grade(Grade::Easy).puzzle(1)?;
//! println!("{}", puzzle.solve()?.grid());
//! println!("{}", Language::UKRAINIAN.say(&puzzle.hint(&[])));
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
//! # What it does
//!
//! | to | use |
//! |---|---|
//! | read puzzles and shapes, as people save them | [`str::parse`] for one, [`input::Reader`] for a stream |
//! | solve, list or count | [`Puzzle::solve`], [`Puzzle::solutions`], [`Puzzle::count`], [`Estimator`](sudominoku::Estimator) |
//! | make puzzles, by grade, symmetry or technique | [`Generator`](sudominoku::Generator), [`Puzzle::minimize`] |
//! | complete a pattern, or learn why it cannot be | [`Draft`](sudominoku::Draft), [`Generator::complete`](sudominoku::Generator::complete) |
//! | see what is open in a puzzle, and what would fix it | [`Puzzle::ambiguity`] |
//! | grade, explain, hint, or check a player's moves | [`Puzzle::grade`], [`Puzzle::explain`], [`Puzzle::hint`], [`Puzzle::review`] |
//! | fold a shape, or say which net it is | [`Shape::fold`](nets::Shape::fold), [`Shape::canonical`](nets::Shape::canonical) |
//! | list or count the nets of any cube | [`nets::list`], [`nets::Counter`] |
//! | tile space with a shape, and check a tiling | [`nets::tiling`] |
//! | draw pictures, booklets and models | [`draw`] |
//! | say any result or error in Ukrainian or English | [`Language::say`] |
//! | get a result as the command's JSON | its `to_json`; the manual, in the crate's folder `docs`, has the keys |
//!
//! It takes values and returns values: it opens no file, and reads no clock. `examples/embed.rs` is
//! a small app on it.
//!
//! [`Puzzle::solve`]: sudominoku::Puzzle::solve
//! [`Puzzle::solutions`]: sudominoku::Puzzle::solutions
//! [`Puzzle::count`]: sudominoku::Puzzle::count
//! [`Puzzle::minimize`]: sudominoku::Puzzle::minimize
//! [`Puzzle::ambiguity`]: sudominoku::Puzzle::ambiguity
//! [`Puzzle::grade`]: sudominoku::Puzzle::grade
//! [`Puzzle::explain`]: sudominoku::Puzzle::explain
//! [`Puzzle::hint`]: sudominoku::Puzzle::hint
//! [`Puzzle::review`]: sudominoku::Puzzle::review
//!
//! # Features
//!
//! All are on by default. A library user wants `default-features = false`, and some of these:
//!
//! - `parallel`: one count, of solutions or of nets, on several threads.
//! - `mesh`: models, as GLB and STL.
//! - `print`: pictures, as SVG, PNG and PDF, with a built-in font.
//! - `cli`: the `tilefold` command, which needs all the others.

#[cfg(feature = "_contest")]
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
mod views;
#[allow(missing_docs, reason = "only `Language` and `Say` are public")]
mod words;

/// The macro `phrase!` expands to this name, in the command and the page as well as here.
#[doc(hidden)]
pub use self::words::Phrase as __Phrase;
pub use self::words::{Language, Say};

/// What only our own command, page and fuzz targets need. It promises nothing.
#[doc(hidden)]
pub mod internal {
    pub use crate::nets::tiling::search::LARGEST_PERIOD;

    /// The phrases that the command and the page make of their own messages.
    pub mod words {
        pub use crate::nets::phrases::{cube_name, symmetry, verdict, why_no_net};
        pub use crate::words::*;
    }

    #[cfg(feature = "_contest")]
    pub mod contest {
        pub use crate::contest::*;
    }

    pub mod views {
        pub use crate::views::*;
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
