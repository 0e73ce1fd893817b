//! Reasoning as a person does: grades, explanations and hints.
//!
//! This is a second engine, apart from the search. Each [`Deduction`] is a value that carries its
//! evidence, and displays as a sentence. `docs/techniques.md` shows each [`Technique`].
//!
//! ```
//! use tilefold::sudominoku::logic::{Grade, Hint, Move};
//! use tilefold::sudominoku::Puzzle;
//!
//! let puzzle: Puzzle = "10
//!     6 B2 1 B3   2 C4 9 C3   6 D3 8 E3   7 E1 4 F1   8 B7 4 B8
//!     3 F5 2 F6   7 F7 6 F8   5 G4 9 G5   7 I8 8 I9   7 C9 2 B9
//!     C5 A3 D9 I4 A9 E5 A2 C6 I1".parse()?;
//! assert_eq!(puzzle.grade().grade(), Grade::Hard);
//!
//! let first = &puzzle.explain().steps[0];
//! assert_eq!(first.to_string(), "A1 has one free neighbour, B1, so they are joined.");
//!
//! let progress = Move::parse_list("A1-B1 A1=3")?;
//! assert!(matches!(puzzle.hint(&progress), Hint::Mistake(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod deduction;
mod effect;
mod evidence;
mod explain;
mod focus;
mod grade;
mod hint;
#[doc(hidden)]
pub(crate) mod json;
mod phrases;
mod position;
mod progress;
mod review;
mod room;
mod sets;
#[cfg(feature = "_page")]
mod slides;
mod techniques;
#[cfg(test)]
mod tests;
mod trim;

pub use deduction::Deduction;
pub use effect::Effect;
pub use evidence::Evidence;
pub use explain::{Ending, Explanation};
pub(super) use grade::{Effort, Goal, reason_through};
pub use grade::{Grade, Grading};
pub use hint::{Hint, Mistake, NextMove, Strength};
pub use progress::{Move, MoveError};
pub use review::{Clash, Review};
pub use techniques::Technique;
