//! Hints and mistakes.

use std::fmt;

use super::conclusion;
use crate::sudominoku::logic::focus::Focus;
use crate::sudominoku::logic::hint::{Hint, Mistake, NextMove, Strength};
use crate::sudominoku::logic::{Ending, Move, Technique};
use crate::sudominoku::phrases;
use crate::words::{Phrase, Say, phrase, sentences};

impl NextMove {
    /// The hint at one strength alone, to be said in any language. It displays in English.
    ///
    /// ```
    /// use tilefold::Language;
    /// use tilefold::sudominoku::Generator;
    /// use tilefold::sudominoku::logic::{Hint, Strength};
    ///
    /// let Hint::Next(next) = Generator::new(1).puzzle(1)?.hint(&[]) else { unreachable!() };
    /// for strength in [Strength::Where, Strength::Idea, Strength::Move] {
    ///     println!("{}", Language::UKRAINIAN.say(&next.at_strength(strength)));
    /// }
    /// # Ok::<(), tilefold::sudominoku::NoneFound>(())
    /// ```
    pub fn at_strength(&self, strength: Strength) -> impl Say + fmt::Display + use<> {
        match strength {
            Strength::Where => self.place(),
            Strength::Idea => self.ideas(),
            Strength::Move => self.to_phrase(),
        }
    }

    pub(crate) fn place(&self) -> Phrase {
        match self.focus() {
            Focus::Units(units) => phrase!("look-at-units", units = phrases::units(&units)),
            Focus::Cells(cells) => phrase!("look-at-cells", cells = phrases::cells(cells)),
            Focus::Around(cell) => phrase!("look-around", cell),
            Focus::Domino(domino) => phrase!("look-at-domino", domino),
        }
    }

    pub(crate) fn ideas(&self) -> Phrase {
        let mut techniques: Vec<Technique> = Vec::new();
        for step in &self.0 {
            if !techniques.contains(&step.technique) {
                techniques.push(step.technique);
            }
        }
        sentences(techniques.into_iter().enumerate().map(|(index, technique)| {
            let idea = phrase!("technique-idea", technique = technique.id());
            match index {
                0 => phrase!("idea-first", idea, technique),
                _ => phrase!("idea-next", idea, technique),
            }
        }))
    }
}

/// The strongest hint: the move, with every step to it.
impl Say for NextMove {
    fn to_phrase(&self) -> Phrase {
        sentences(&self.0)
    }
}

impl Say for Mistake {
    fn to_phrase(&self) -> Phrase {
        match &self.clash {
            None => phrase!("mistake-hidden", made = self.made),
            Some(clash) => phrase!("mistake-clashing", made = self.made, clash),
        }
    }
}

impl Say for Hint {
    fn to_phrase(&self) -> Phrase {
        let so = |made: &Move| conclusion(&[(*made).into()]);
        match self {
            Self::Mistake(mistake) => mistake.to_phrase(),
            Self::Next(next) => next.to_phrase(),
            Self::Reveal(made @ Move::Write(..)) => phrase!("reveal-digit", so = so(made)),
            Self::Reveal(made) => phrase!("reveal-join", so = so(made)),
            Self::Solved => Ending::Solved.to_phrase(),
            Self::SeveralGrids => Ending::SeveralGrids.to_phrase(),
            Self::Unsolvable => Ending::Unsolvable.to_phrase(),
        }
    }
}
