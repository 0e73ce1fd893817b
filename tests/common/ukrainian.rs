//! Finding English in Ukrainian text.

use tilefold::{Language, Say};

/// Names that are written in Latin letters in Ukrainian too.
const NAMES: &str = "ASCII BOM Backspace Ctrl Enter GLB JSON PDF PNG SIGKILL SVG Shift STL UTF \
                     Windows sd tilefold";

/// What stands in quotation marks is typed by the user, or to be typed; so are flags and the names
/// of files.
pub fn assert_no_english(text: &str) {
    let is_kept = |(place, part)| (place % 2 == 0).then_some(part);
    let unquoted: Vec<_> = text.split(['«', '»']).enumerate().filter_map(is_kept).collect();
    let is_typed = |token: &&str| {
        let is_file = token.trim_end_matches(|c: char| !c.is_alphanumeric()).contains('.');
        is_file || token.contains('"') || token.trim_start_matches('(').starts_with('-')
    };
    let tokens = unquoted.iter().flat_map(|part| part.split_whitespace()).filter(|t| !is_typed(t));
    let words = tokens.flat_map(|token| token.split(|c: char| !c.is_ascii_alphabetic()));
    let is_english = |word: &&str| word.len() > 1 && !NAMES.split(' ').any(|name| name == *word);
    let english: Vec<_> = words.filter(is_english).collect();
    assert!(english.is_empty(), "{english:?} in: {text}");
    assert!(!text.contains("{$"), "a variable is missing: {text}");
}

pub fn in_ukrainian(what: impl Say) -> String {
    Language::all().find(|language| language.tag() == "uk").unwrap().say(&what)
}
