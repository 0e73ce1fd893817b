//! Lists and numbers. The catalogue has every mark that stands between their parts.

use super::{Phrase, Say, phrase};

type Join = fn(Phrase, Phrase) -> Phrase;

const COMMA: Join = |start, next| phrase!("list-comma", start, next);

/// `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    list(phrases(items), COMMA, |start, next| phrase!("list-and", start, next))
}

/// `a, b or c`.
pub fn any_of(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    list(phrases(items), COMMA, |start, next| phrase!("list-or", start, next))
}

/// `a, b, c`.
pub fn commas(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    joined(items, COMMA)
}

pub fn sentences(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    joined(items, |first, second| phrase!("two-sentences", first, second))
}

pub fn lines(items: impl IntoIterator<Item = impl Say>) -> Phrase {
    joined(items, |first, second| phrase!("two-lines", first, second))
}

pub fn joined(items: impl IntoIterator<Item = impl Say>, join: Join) -> Phrase {
    list(phrases(items), join, join)
}

fn phrases(items: impl IntoIterator<Item = impl Say>) -> Vec<Phrase> {
    items.into_iter().map(|item| item.to_phrase()).collect()
}

fn list(mut items: Vec<Phrase>, between: Join, before_last: Join) -> Phrase {
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(between) {
        Some(start) => before_last(start, last),
        None => last,
    }
}

/// A number as Rust has printed it, with the language's own decimal mark.
pub fn decimal(number: impl ToString) -> Phrase {
    let number = number.to_string();
    match number.split_once('.') {
        Some((whole, fraction)) => phrase!("decimal", whole, fraction),
        None => Phrase::Text(number),
    }
}

/// `1,234,567`.
pub fn thousands(number: u64) -> Phrase {
    match number / 1000 {
        0 => number.to_phrase(),
        high => phrase!("thousands", high = thousands(high), low = format!("{:03}", number % 1000)),
    }
}

/// Text of the user's own, in the language's quotation marks.
pub fn quoted(text: impl Say) -> Phrase {
    phrase!("quoted", text)
}
