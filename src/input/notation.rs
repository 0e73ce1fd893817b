//! The small notations, read back as they display.

use std::str::FromStr;

use super::ReadError;
use crate::nets::Facet;
use crate::sudominoku::format::contest::any_spelling_of_cell;
use crate::sudominoku::logic::{Move, Technique};
use crate::sudominoku::{Cell, Digit, Domino, Edge, Grade};
use crate::text::{malformed, quoted, unexpected};
use crate::words::phrase;

macro_rules! notation {
    ($type:ty, $wanted:literal, $read:expr) => {
        #[doc = concat!("Reads ", $wanted, ".")]
        impl FromStr for $type {
            type Err = ReadError;

            fn from_str(text: &str) -> Result<Self, ReadError> {
                let read: fn(&str) -> Option<Self> = $read;
                let wanted = || phrase!("want-notation", notation = stringify!($type));
                read(text).ok_or_else(|| malformed(unexpected(wanted(), quoted(text))))
            }
        }
    };
}

notation!(Digit, "a digit from `1` to `9`", |text| displayed_as(text, Digit::all()));
notation!(Cell, "a cell from `A1` to `I9`", any_spelling_of_cell);
notation!(Edge, "two cells that touch, such as `B2-B3`", |text| {
    pair(text).and_then(|(a, b)| Edge::new(a, b))
});
notation!(Domino, "two different digits, such as `1-6`", |text| {
    pair(text).filter(|(a, b)| a != b).map(|(a, b)| Domino::new(a, b))
});
notation!(Move, "one move, such as `A1=8`, `A1-B1` or `A1/B1`", |text| {
    Move::parse_list(text).ok().filter(|moves| moves.len() == 1)?.pop()
});
notation!(Grade, "a grade, such as `easy`", |text| {
    use Grade::*;
    displayed_as(text, [Easy, Medium, Hard, Expert, Beyond, Ambiguous, Unsolvable])
});
notation!(Technique, "a technique's name or id, such as `hidden-single`", |text| {
    Technique::all()
        .find(|known| known.id() == text)
        .or_else(|| displayed_as(text, Technique::all()))
});
notation!(Facet, "a facet, such as `+x` or `-x5`", |text| {
    let numbered = text.get(2..).and_then(|number| number.parse::<u16>().ok()?.checked_sub(1));
    let axes = (0..4).chain(numbered.map(usize::from));
    displayed_as(text, axes.map(|axis| Facet::new(axis, text.starts_with('+'))))
});

fn displayed_as<T: ToString>(text: &str, all: impl IntoIterator<Item = T>) -> Option<T> {
    all.into_iter().find(|one| one.to_string() == text)
}

fn pair<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, second) = text.split_once('-')?;
    first.parse().ok().zip(second.parse().ok())
}
