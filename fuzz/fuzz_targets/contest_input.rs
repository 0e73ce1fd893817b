//! What the strict validators accept is written back byte for byte, and the everyday reader agrees.

#![no_main]

use tilefold::input::{Entry, Reader};
use tilefold::internal::contest::strict;
use tilefold::internal::words::Say;

fn compare(bytes: &[u8], read: Result<(String, Vec<Entry>), strict::Error>) {
    match read {
        Ok((text, entries)) => {
            assert_eq!(text.as_bytes(), bytes);
            assert_eq!(Reader::new(bytes).map(Result::unwrap).collect::<Vec<_>>(), entries);
        }
        Err(strict::Error::Violation(violation)) => {
            let message = violation.to_phrase().to_string();
            assert!(message.len() < 300 && !message.contains(char::is_control), "{message}");
        }
        Err(strict::Error::Read(error)) => panic!("{error}"),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut text, mut entries) = (String::new(), Vec::new());
    let read = strict::read_puzzles(bytes, |written| {
        text += &written.to_string();
        entries.push(Entry::Puzzle(written.puzzle()));
    });
    compare(bytes, read.map(|()| (text + "0\n", entries)));
    let read = strict::read_shape(bytes);
    compare(bytes, read.map(|boxed| (boxed.to_string(), vec![Entry::Shape(boxed.shape())])));
});
