//! `--lang` and `TILEFOLD_LANG`: the one language in which this run speaks, and the phrases that
//! the command builds its own messages from.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilefold::Language;
pub use tilefold::Say;
pub use tilefold::internal::contest::judge::printable;
pub use tilefold::internal::words::{
    Phrase, all_of, any_of, commas, cube_name, decimal, joined, lines, phrase, quoted, symmetry,
    thousands, verdict, why_no_net,
};

const VARIABLE: &str = "TILEFOLD_LANG";

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// `say!("id", cell)` is the phrase as a string, in the run's language.
macro_rules! say {
    ($($phrase:tt)*) => { $crate::language::said($crate::language::phrase!($($phrase)*)) };
}

pub(crate) use say;

pub fn said(what: impl Say) -> String {
    chosen().say(&what)
}

/// What a view makes of its phrases.
pub fn rendered(phrase: Phrase) -> Phrase {
    Phrase::Text(said(phrase))
}

pub fn chosen() -> Language {
    CHOSEN.get().copied().unwrap_or(Language::ENGLISH)
}

/// The error says that the variable names no language. With neither flag nor variable, a person at a
/// terminal gets the system's language: on the screen, and in what they order `into_a_file`.
pub fn choose(flag: Option<Language>, into_a_file: bool) -> Result<(), Phrase> {
    let is_for_a_person = io::stderr().is_terminal() && (into_a_file || io::stdout().is_terminal());
    let language = match (flag, env::var_os(VARIABLE).unwrap_or_default().to_string_lossy()) {
        (Some(language), _) => language,
        (None, name) if name.trim().is_empty() => {
            let system = is_for_a_person.then(sys_locale::get_locale).flatten();
            system.and_then(|tag| Language::from_tag(&tag)).unwrap_or(Language::ENGLISH)
        }
        (None, name) => Language::from_tag(name.trim()).ok_or_else(|| {
            let known = any_of(Language::all().map(Language::tag));
            phrase!("unknown-language", variable = VARIABLE, name, known)
        })?,
    };
    CHOSEN.get_or_init(|| language);
    Ok(())
}

pub fn parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag))
        .map(|tag| Language::from_tag(tag.trim()).expect("a listed tag"))
}

/// The flag, from a command line that clap has refused and so tells nothing of.
pub fn flag_among_refused() -> Option<Language> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let ours: Vec<_> = words.take_while(|word| word != "--").collect();
    let parts = ours.iter().flat_map(|word| word.splitn(2, '='));
    Language::from_tag(parts.skip_while(|&part| part != "--lang").nth(1)?.trim())
}
