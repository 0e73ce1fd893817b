//! A source as tokens, without its comments and spacing.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::SourceLanguage;
use super::languages::Syntax;

/// A comment or a string that is never closed runs on, so that nothing is scanned twice.
const C_COMMENT: &str = r"//[^\n]*|/\*(?s:.*?)(?:\*/|\z)";
const C_STRING: &str = r#""(?:\\.|[^"\\\n])*"?|'(?:\\.\w{0,8}|[^'\\\n])'"#;
/// A text in triple quotes nearly always serves as a comment.
const PYTHON_COMMENT: &str = r#"#[^\n]*|"""(?s:.*?)(?:"""|\z)|'''(?s:.*?)(?:'''|\z)"#;
const PYTHON_STRING: &str = r#""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#;
const PASCAL_COMMENT: &str = r"//[^\n]*|\{[^}]*\}?|\(\*(?s:.*?)(?:\*\)|\z)";
const PASCAL_STRING: &str = r"'[^'\n]*'?";

/// Each is a word, a number, a string, or one other character.
pub fn of<'a>(text: &'a str, language: &SourceLanguage) -> impl Iterator<Item = &'a str> + use<'a> {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let kinds = [
            (C_COMMENT, C_STRING),
            (PYTHON_COMMENT, PYTHON_STRING),
            (PASCAL_COMMENT, PASCAL_STRING),
        ];
        kinds.map(|(comment, string)| {
            Regex::new(&format!(r"{comment}|({string}|[\w\x80-\x{{10ffff}}]+|\S)"))
                .expect("a pattern")
        })
    });
    let pattern = match language.syntax {
        Syntax::C | Syntax::Rust => &PATTERNS[0],
        Syntax::Python => &PATTERNS[1],
        Syntax::Pascal => &PATTERNS[2],
    };
    pattern.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()))
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(|first: char| first.is_alphabetic() || first == '_')
}
