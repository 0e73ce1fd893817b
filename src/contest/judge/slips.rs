//! Why a line that should have been a fixed word is not: the slips that do not show to the eye.

use super::tokens::Quotation;
use crate::words::{Phrase, phrase};

/// The reason, with the slip added if there is one. The line should have been one of `right`.
/// `answer_follows` says that the expected text comes further on.
pub fn explained(reason: Phrase, line: &Quotation, right: &[&str], answer_follows: bool) -> Phrase {
    if right.iter().any(|right| right.eq_ignore_ascii_case(&line.text)) {
        phrase!("judge-letter-case", reason)
    } else if let Some(letter) = right.iter().find_map(|right| cyrillic_twin(&line.text, right)) {
        phrase!("judge-cyrillic", reason, letter)
    } else if answer_follows {
        phrase!("judge-extra-text", reason)
    } else {
        reason
    }
}

/// The first Cyrillic letter of the text, if it differs from the right one only by letters that look Latin.
fn cyrillic_twin(text: &str, right: &str) -> Option<char> {
    const CYRILLIC: &str = "уеѕорпи";
    const LATIN: &[u8] = b"yesopnu";
    let latin = |letter: char| {
        let place = CYRILLIC.chars().position(|twin| letter.to_lowercase().eq([twin]));
        place.map_or(letter, |place| LATIN[place].into())
    };
    let is_twin = text.chars().map(latin).collect::<String>().eq_ignore_ascii_case(right);
    text.chars().find(|letter| is_twin && !letter.is_ascii())
}
