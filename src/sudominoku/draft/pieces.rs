//! A draft as the page keeps it, and as its links have it: `A1=8` for a digit, `A1-B1` for a domino,
//! and `C5` for a single. A digit that is in no domino is a single too.

use super::Draft;
use crate::sudominoku::Cell;
use crate::sudominoku::format::contest::any_spelling_of_cell;
use crate::sudominoku::logic::Move;
use crate::text::{quoted, tokens, unexpected};
use crate::words::{Phrase, phrase};

impl Draft {
    pub(crate) fn from_pieces(pieces: &str) -> Result<Self, Phrase> {
        let mut digits = [None; 81];
        let mut singles = Vec::new();
        let mut dominoes = Vec::new();
        for piece in tokens(pieces) {
            match (any_spelling_of_cell(piece), Move::parse_list(piece).as_deref()) {
                (Some(cell), _) => singles.push(cell),
                (_, Ok([Move::Join(edge)])) => dominoes.push(edge.cells()),
                (_, Ok(&[Move::Write(cell, digit)])) => {
                    if digits[cell.index()].replace(digit).is_some_and(|other| other != digit) {
                        return Err(phrase!("draft-two-digits", cell));
                    }
                }
                _ => return Err(unexpected(phrase!("want-draft-piece"), quoted(piece))),
            }
        }
        let is_single = |cell: &Cell| {
            singles.contains(cell)
                || digits[cell.index()].is_some() && !dominoes.as_flattened().contains(cell)
        };
        let half = |cell: Cell| (digits[cell.index()], cell);
        Ok(Self {
            singles: Cell::all().filter(is_single).map(half).collect(),
            dominoes: dominoes.iter().map(|cells| cells.map(half)).collect(),
        })
    }

    /// Its pieces, unless two lie on one cell, which the page cannot show.
    #[cfg(feature = "_page")]
    pub(crate) fn to_pieces(&self) -> Option<Vec<String>> {
        let mut is_taken = [false; 81];
        if self.halves().any(|(_, cell)| std::mem::replace(&mut is_taken[cell.index()], true)) {
            return None;
        }
        let singles = self.singles.iter().map(|(_, cell)| cell.to_string());
        let dominoes =
            self.dominoes.iter().map(|[(_, a), (_, b)]| format!("{}-{}", a.min(b), a.max(b)));
        let digits =
            self.halves().filter_map(|(digit, cell)| Some(Move::Write(cell, digit?).to_string()));
        Some(singles.chain(dominoes).chain(digits).collect())
    }
}
