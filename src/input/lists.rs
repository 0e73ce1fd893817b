//! The brackets round several entries: a JSON list, a list of shapes, or NumPy's `array(…)`.

use crate::text::{bracket, closing, is_closing, unexpected};
use crate::words::{Phrase, phrase};

const DEEPEST: usize = 8;

/// The closing bracket of each list that is open.
#[derive(Clone, Default)]
pub struct Lists(Vec<char>);

impl Lists {
    pub fn innermost(&self) -> Option<char> {
        self.0.last().copied()
    }

    /// Opens and closes lists by the brackets in the text. With none open, a closing one is only
    /// text, as in the label `2)`.
    pub fn pass(&mut self, text: &str) -> Result<(), Phrase> {
        for c in text.chars() {
            self.0.extend(closing(c));
            if self.0.len() > DEEPEST {
                return Err(phrase!("lists-too-deep", most = DEEPEST));
            } else if is_closing(c)
                && let Some(wanted) = self.0.pop().filter(|&wanted| wanted != c)
            {
                return Err(unexpected(bracket(wanted), bracket(c)));
            }
        }
        Ok(())
    }
}
