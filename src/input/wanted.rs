//! What the reader's caller asks for. Apart from a terminal's `0`, it never changes the grammar.

use super::{Entry, Problem};
use crate::nets::Shape;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub problem: Option<Problem>,
    pub is_interactive: bool,
    pub certificates: bool,
    pub drafts: bool,
    pub verdicts: bool,
    /// The dimension of the cube that shapes are to fold into.
    pub cube: Option<usize>,
}

impl Wanted {
    /// The entry as it is wanted, or why it is not.
    pub fn take(self, entry: Entry) -> Result<Entry, Phrase> {
        match (self.problem, entry) {
            (Some(Problem::Sudominoku), Entry::Shape(_)) => Err(phrase!("shape-for-puzzle")),
            (Some(Problem::Hypercube), Entry::Puzzle(_) | Entry::Draft(_)) => {
                Err(phrase!("puzzle-for-shape"))
            }
            (_, Entry::Draft(_)) if !self.drafts => Err(phrase!("draft-link-for-puzzle")),
            (_, Entry::Shape(shape)) => {
                let flat = self.cube.and_then(|cube| shape.flattened(cube.checked_sub(1)?));
                let shape = flat.unwrap_or(shape);
                self.check_dimension(&shape).map(|()| Entry::Shape(shape))
            }
            (_, Entry::Certificate(read)) => {
                self.check_dimension(read.shape()).map(|()| Entry::Certificate(read))
            }
            (_, entry) => Ok(entry),
        }
    }

    fn check_dimension(self, shape: &Shape) -> Result<(), Phrase> {
        let own = shape.dimension() + 1;
        match self.cube {
            Some(given) if given != own => Err(phrase!("other-dimension", own, given)),
            _ => Ok(()),
        }
    }
}
