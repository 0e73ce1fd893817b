//! `--lang` and `TILEFOLD_LANG`: the one language in which this run speaks.

use std::env;
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilefold::internal::words::Language;
pub use tilefold::internal::words::{Phrase, ToPhrase, any_of, phrase};

use crate::output::console::Stop;

const VARIABLE: &str = "TILEFOLD_LANG";

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// `say!("id", cell)` is the phrase as a string, in the run's language.
macro_rules! say {
    ($($phrase:tt)*) => { $crate::language::said($crate::language::phrase!($($phrase)*)) };
}

pub(crate) use say;

pub fn said(what: impl ToPhrase) -> String {
    chosen().say(&what)
}

/// For the fields of JSON that are text for people.
pub fn as_text(phrase: Phrase) -> Phrase {
    Phrase::Text(said(phrase))
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or(Language::ENGLISH)
}

pub fn choose(flag: Option<Language>) -> Result<(), Stop> {
    let language = match (flag, env::var_os(VARIABLE).unwrap_or_default().to_string_lossy()) {
        (Some(language), _) => language,
        (None, name) if name.trim().is_empty() => Language::ENGLISH,
        (None, name) => named(&name).ok_or_else(|| {
            let known = any_of(Language::all().map(Language::tag));
            Stop::error(phrase!("unknown-language", variable = VARIABLE, name, known))
        })?,
    };
    CHOSEN.get_or_init(|| language);
    Ok(())
}

pub fn parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag))
        .map(|tag| named(&tag).expect("a listed tag"))
}

/// The flag, from a command line that clap has refused and so tells nothing of.
pub fn flag_among_refused() -> Option<Language> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let ours: Vec<_> = words.take_while(|word| word != "--").collect();
    let parts = ours.iter().flat_map(|word| word.splitn(2, '='));
    named(parts.skip_while(|&part| part != "--lang").nth(1)?)
}

/// It takes a locale's name too, such as `uk_UA.UTF-8`.
fn named(name: &str) -> Option<Language> {
    let name = name.trim();
    let tagged = |tag: &str| Language::all().find(|known| known.tag().eq_ignore_ascii_case(tag));
    tagged(name).or_else(|| tagged(name.split(['_', '-', '.']).next()?))
}
