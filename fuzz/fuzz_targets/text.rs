//! The encodings, the lexer and the telling of formats apart: how text is saved or delivered makes
//! no difference to what is read.

#![no_main]

#[path = "../../tests/common/trickle.rs"]
mod trickle;

use libfuzzer_sys::fuzz_target;
use tilefold::input::{Entry, Reader};
use tilefold_fuzz::{Found, drain};
use trickle::Trickle;

fuzz_target!(|bytes: &[u8]| {
    let whole = drain(Reader::new(bytes));
    for size in [1, 2 + bytes.len() % 97] {
        assert_eq!(drain(Reader::new(Trickle { bytes, size })), whole, "{size} bytes a read");
    }
    drain(Reader::new(bytes).interactive());
    if let Ok(text) = str::from_utf8(bytes) {
        saved_otherwise(&format!("\u{feff}{text}"));
    }
});

/// The text starts with a byte-order mark, which UTF-16 needs.
fn saved_otherwise(text: &str) {
    let read = |bytes: &[u8]| drain(Reader::new(bytes));
    let expected = read(text.as_bytes());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16: Vec<_> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(read(&utf16), expected, "in UTF-16");
    }
    if !text.contains('\r') {
        for end in ["\r\n", "\r"] {
            let found = read(text.replace('\n', end).as_bytes());
            assert_eq!(without_wording(&found), without_wording(&expected), "with {end:?}");
        }
    }
}

fn without_wording(found: &[Found]) -> Vec<(u64, Option<&Entry>)> {
    let is_data = |entry: &&Entry| !matches!(entry, Entry::Note(_));
    found.iter().map(|(line, entry)| (*line, entry.as_ref().ok().filter(is_data))).collect()
}
