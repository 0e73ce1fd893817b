//! What there is to say, as a value; and one catalogue a language, which makes a sentence of it.
//!
//! Each folder here is a catalogue, in Fluent. `docs/languages.md` is for translators.

mod grammar;
mod language;
mod phrase;

pub use self::grammar::{
    all_of, any_of, commas, decimal, joined, lines, quoted, sentences, thousands,
};
pub use self::language::Language;
pub use self::phrase::{Phrase, Render, Say};
pub(crate) use self::phrase::{as_written, in_english};
pub use crate::__phrase as phrase;
