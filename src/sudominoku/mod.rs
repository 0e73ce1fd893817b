//! Su-domino-ku: a Sudoku whose cells, apart from nine singles, are covered by the 36 dominoes.
//!
//! A [`Puzzle`] is the singles and some [`Placement`]s. A [`Solution`] is a [`Grid`] of digits with
//! a layout of dominoes; one grid can have several layouts.
//!
//! ```
//! use tilefold::sudominoku::{Puzzle, Uniqueness};
//!
//! let puzzle: Puzzle = "11
//!     5 I9 2 H9   6 A5 7 A6   4 B8 6 C8   3 B5 8 B4   3 C3 2 D3   9 D2 8 E2
//!     3 G2 5 H2   1 A2 8 A1   1 H8 3 I8   8 I3 7 I4   4 I6 9 I7
//!     I5 E6 D1 F2 B3 G9 H7 C9 E5".parse()?;
//!
//! assert!(puzzle.solve()?.grid().to_string().starts_with("814267593\n"));
//! assert_eq!(puzzle.uniqueness(), Uniqueness::OneGrid);
//!
//! let count = puzzle.count();
//! assert_eq!((count.grids, count.solutions), (1, 2));
//! for solution in puzzle.solutions() {
//!     assert_eq!(solution.placements().count(), 36);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod ambiguity;
mod board;
mod domino;
pub(crate) mod draft;
pub(crate) mod format;
mod generate;
pub mod logic;
mod no_solution;
mod phrases;
mod puzzle;
mod search;
mod solution;

pub use ambiguity::{Ambiguity, AmbiguityVerdict, Fix};
pub use board::{Cell, Digit, Edge, Unit};
pub use domino::{Domino, Placement};
pub use draft::{Draft, DraftChange, DraftFault};
pub use generate::{CompletionError, Generator, MinimizeError, NoneFound, Symmetry};
pub use logic::{Grade, Grading};
pub use no_solution::NoSolution;
pub use puzzle::{Puzzle, PuzzleError};
pub use search::{Count, Counter, Estimate, Estimator, Solutions, Uniqueness};
pub use solution::{Grid, Solution};
