//! What each character means to the reader.

use std::borrow::Cow;

use crate::words::{self, Phrase};

#[inline]
pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether the character has no width, as a byte-order mark has none.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether the character only stands between tokens.
#[inline]
pub fn is_separator(c: char) -> bool {
    const CTRL_Z: char = '\u{1a}';
    match c {
        ' ' | '\t'..='\r' | ',' | ';' | '|' | '"' | '\'' | CTRL_Z => true,
        '\0'..='\x7f' => false,
        _ => c.is_whitespace() || is_invisible(c) || is_quote(c),
    }
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”' | '„' | '«' | '»')
}

/// Whether the character is `-`, or what a word processor makes of it.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Whether lines such as `=====` and `---+---` are drawn with the character.
pub fn is_rule_mark(c: char) -> bool {
    is_dash(c) || "+=_*:".contains(c)
}

/// The bracket that closes this one, if it is one that opens.
pub fn closing(bracket: char) -> Option<char> {
    match bracket {
        '[' => Some(']'),
        '(' => Some(')'),
        '{' => Some('}'),
        _ => None,
    }
}

pub fn is_closing(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}

/// Whether no text would hold the character.
#[inline]
pub fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !is_separator(c)
}

/// The tokens of a line that has no comment.
pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|token| !token.is_empty())
}

/// The character as our formats have it: a capital, Latin if it is a Cyrillic look-alike, and `-`
/// for any dash.
#[inline]
pub fn plain(c: char) -> char {
    match c {
        '\0'..='\x7f' => c.to_ascii_uppercase(),
        'А' | 'а' => 'A',
        'В' | 'в' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        'Н' | 'н' => 'H',
        'І' | 'і' => 'I',
        'Х' | 'х' => 'X',
        _ if is_dash(c) => '-',
        _ => c,
    }
}

/// The text with three dots for each `…`, which a word processor makes of them.
pub fn with_dots(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.replace('…', "...").into() }
}

/// Whether the character stands for bytes that are not UTF-8, such as a letter in an old code page.
pub fn is_undecoded(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER
}

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_undecoded(c)
}

/// Whether the text has `№`, `#`, or letters that are neither a row of `x` nor a cell such as `B2`.
/// After a number, one letter may be a cell that was cut short.
pub fn has_word(text: &str) -> bool {
    let is_word = |run: &str| {
        let mut letters = run.chars().filter(|&c| is_letter(c));
        // From U+0530 on are scripts that no cell is written in.
        letters.clone().any(|c| plain(c) != 'X')
            && (letters.clone().any(|c| c >= '\u{530}' && !is_undecoded(c))
                || letters.nth(1).is_some()
                || numbers_in(run) == 0 && !text.starts_with(|c: char| c.is_ascii_digit()))
    };
    let mut runs = text.split(|c: char| !is_letter(c) && !c.is_ascii_digit());
    (text.contains(['№', '#']) || runs.any(is_word)) && !text.contains(is_binary)
}

/// How many runs of digits the text has.
pub fn numbers_in(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count()
}

/// A user's text for a message, in quotes.
pub fn quoted(text: &str) -> Phrase {
    words::quoted(shortened(text))
}

/// The text cut short, and with nothing that a terminal would obey.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut short = String::new();
    for c in text.chars().take(LONGEST) {
        match c {
            '\'' | '"' | '\\' => short.push(c),
            _ => short.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}

pub fn bracket(bracket: char) -> Phrase {
    words::quoted(bracket)
}
