//! The bound on titles and labels, which keeps an entry in an unknown notation from passing for them.

use crate::nets::format::contest::{LONGEST_SIDE, looks_like_row};
use crate::sudominoku::format::board;
use crate::text::{numbers_in, plain, quoted, tokens};
use crate::words::{Phrase, phrase};

/// A puzzle has at least nine numbers, and a net twelve.
pub const MOST_NUMBERS: usize = 8;
/// A board has 81, which may be in few runs.
const MOST_DIGITS_AND_DOTS: usize = 72;

/// What has been skipped since the last entry. An entry may take many lines, so they count together.
#[derive(Clone, Default)]
pub struct Skipped {
    numbers: usize,
    digits_and_dots: usize,
}

impl Skipped {
    /// Counts the text in, and fails if data could now be lost.
    pub fn add(&mut self, text: &str) -> Result<(), Phrase> {
        self.numbers += numbers_in(text);
        self.digits_and_dots += text.matches(|c: char| c.is_ascii_digit() || c == '.').count();
        if is_data_in_single_bytes(text) {
            Err(phrase!("text-is-single-bytes"))
        } else if let Some(row) = row_in(text) {
            Err(phrase!("text-has-row", row = quoted(row)))
        } else if self.numbers > MOST_NUMBERS || self.digits_and_dots > MOST_DIGITS_AND_DOTS {
            Err(phrase!("text-has-numbers", most = MOST_NUMBERS))
        } else if let Some(sides) = sides_in(text) {
            Err(phrase!("text-has-sides", sides = quoted(sides)))
        } else {
            Ok(())
        }
    }
}

/// Whether the text is data that was added to a file in UTF-16 with a byte for each character, as by
/// `>>` in cmd after `>` in PowerShell. Each two such characters have been decoded as one.
pub fn is_data_in_single_bytes(text: &str) -> bool {
    let units = text.trim_end_matches(char::REPLACEMENT_CHARACTER).encode_utf16();
    let as_ascii = |byte: u8| {
        (byte.is_ascii_graphic() || byte.is_ascii_whitespace()).then_some(char::from(byte))
    };
    let ascii: Option<String> = units.flat_map(u16::to_le_bytes).map(as_ascii).collect();
    ascii.is_some_and(|ascii| !ascii.is_empty() && Skipped::default().add(&ascii).is_err())
}

/// Three numbers with only spaces between them, each of which could be a side.
fn sides_in(text: &str) -> Option<&str> {
    let is_side = |word: &&str| word.parse().is_ok_and(|side| (1..=LONGEST_SIDE).contains(&side));
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != ' ');
    runs.find(|run| run.split(' ').filter(is_side).count() >= 3).map(str::trim)
}

/// A row of a shape or of a board. Dots are often an ellipsis, so they count only at the start, and
/// one `x` is often a name, so it counts only at the end.
fn row_in(text: &str) -> Option<&str> {
    let has_cube = |token: &str| token.contains(|c| plain(c) == 'X');
    let is_row = |token: &&str| {
        let is_of_board =
            board::entries(token) == 9 && (token.contains("..") || token.contains("0000"));
        is_of_board || token.chars().count() > 1 && looks_like_row(token) && has_cube(token)
    };
    let is_first_row =
        |first: &&str| looks_like_row(first) && !has_cube(first) || board::entries(text) == 9;
    let first = tokens(text).next().filter(is_first_row);
    let last = tokens(text).last().filter(|last| matches!(*last, "x" | "х"));
    first.or(tokens(text).find(is_row)).or(last)
}
