//! What the page shows beyond the JSON forms that it shares with the command.

mod landings;
mod open;
mod patch;
mod play;
mod set;
mod shape;
mod stage;

pub use self::open::Opened;
pub use self::patch::Patch;
pub use self::play::{ExplanationOnBoard, Givens, HintOnBoard, Review};
pub use self::set::{Completion, Design};
pub use self::shape::{ShownShape, tiling};
