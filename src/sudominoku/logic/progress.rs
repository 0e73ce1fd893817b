//! A player's moves, in a form that can be typed.

use std::fmt;

use super::Effect;
use crate::sudominoku::format::contest::any_spelling_of_cell;
use crate::sudominoku::{Cell, Digit, Edge};
use crate::text::{is_dash, quoted, tokens};
use crate::words::{Phrase, Say, phrase};

/// Something that a player has put on the board. It displays as it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `A1=8`: a digit in a cell.
    Write(Cell, Digit),
    /// `A1-B1`: two cells joined into a domino.
    Join(Edge),
    /// `A1/B1`: two cells marked as no domino.
    Wall(Edge),
}

impl Effect {
    /// The digit or the join, unless it only rules something out.
    pub(crate) fn to_move(self) -> Option<Move> {
        match self {
            Self::Write(cell, digit) => Some(Move::Write(cell, digit)),
            Self::Join(edge) => Some(Move::Join(edge)),
            Self::Strike(..) | Self::Wall(_) => None,
        }
    }
}

/// Some text is not a move. It displays as the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(Phrase);

impl Say for MoveError {
    fn to_phrase(&self) -> Phrase {
        self.0.clone()
    }
}

impl Move {
    /// Reads moves such as `A1=8 A1-B1 A4/B4`, with the separators and spellings of any other input.
    /// A whole domino may be typed as `A1=8-B1=3`.
    ///
    /// # Errors
    /// At the first token that is no move, or that joins cells which do not touch.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, MoveError> {
        let mut moves = Vec::new();
        for token in tokens(text) {
            let unknown = || MoveError(phrase!("no-move", found = quoted(token)));
            let mut cells = Vec::new();
            for half in token.split(|c| is_dash(c) || c == '/') {
                let (cell, digit) =
                    half.split_once('=').map_or((half, None), |(cell, digit)| (cell, Some(digit)));
                let cell = any_spelling_of_cell(cell).ok_or_else(unknown)?;
                if let Some(digit) = digit {
                    moves.push(Self::Write(
                        cell,
                        digit.parse().ok().and_then(Digit::new).ok_or_else(unknown)?,
                    ));
                }
                cells.push(cell);
            }
            match cells[..] {
                [_] if token.contains('=') => {}
                [a, b] => {
                    let edge = Edge::new(a, b).ok_or_else(|| {
                        MoveError(phrase!(
                            "move-cells-apart",
                            found = quoted(token),
                            first = a,
                            second = b
                        ))
                    })?;
                    moves.push(if token.contains('/') {
                        Self::Wall(edge)
                    } else {
                        Self::Join(edge)
                    });
                }
                _ => return Err(unknown()),
            }
        }
        Ok(moves)
    }
}

impl From<Move> for Effect {
    fn from(made: Move) -> Self {
        match made {
            Move::Write(cell, digit) => Self::Write(cell, digit),
            Move::Join(edge) => Self::Join(edge),
            Move::Wall(edge) => Self::Wall(edge),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Effect::from(*self).fmt(f)
    }
}
