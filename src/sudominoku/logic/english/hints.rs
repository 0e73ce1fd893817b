//! Hints and mistakes as sentences.

use std::fmt::{self, Display};

use super::deductions::conclusion;
use super::{list, name_and_idea, sentence};
use crate::sudominoku::logic::effect::Effect;
use crate::sudominoku::logic::focus::Focus;
use crate::sudominoku::logic::hint::{Hint, Mistake, NextMove};
use crate::sudominoku::logic::{Ending, Move};

impl NextMove {
    /// The weakest hint: where to look, with no cell's digit or partner given away.
    pub fn where_to_look(&self) -> String {
        let place = match self.focus() {
            Focus::Units(units) => list(units, "and"),
            Focus::Cells(cells) => list(cells, "and"),
            Focus::Around(cell) => format!("{cell} and its neighbours"),
            Focus::Domino(domino) => format!("the {domino} domino"),
        };
        format!("Look at {place}.")
    }

    /// The middle hint: which ideas to use, in order.
    pub fn idea(&self) -> String {
        let mut techniques = Vec::new();
        for step in &self.0 {
            if !techniques.contains(&step.technique) {
                techniques.push(step.technique);
            }
        }
        let ideas =
            techniques.into_iter().map(name_and_idea).enumerate().map(|(index, (name, idea))| {
                sentence(&format!("{}{idea} ({name})", if index == 0 { "" } else { "then " }))
            });
        ideas.collect::<Vec<_>>().join(" ")
    }
}

/// The strongest hint: the move, with every step to it.
impl Display for NextMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.clash {
            None => write!(
                f,
                "{} is a mistake: it breaks no rule yet, but it leads to no solution.",
                self.made
            ),
            Some(clash) => write!(f, "{} is a mistake. {clash}", self.made),
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.fmt(f),
            Self::Next(next) => next.fmt(f),
            Self::Reveal(made @ Move::Write(..)) => {
                write!(
                    f,
                    "No technique leads further. In the solution, {}.",
                    conclusion(&[Effect::from(*made)])
                )
            }
            Self::Reveal(made) => {
                write!(
                    f,
                    "No technique leads further. There is a solution in which {}.",
                    conclusion(&[Effect::from(*made)])
                )
            }
            Self::Solved => Ending::Solved.fmt(f),
            Self::SeveralGrids => Ending::SeveralGrids.fmt(f),
            Self::Unsolvable => Ending::Unsolvable.fmt(f),
        }
    }
}
