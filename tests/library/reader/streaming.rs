//! How much is read and held, and the limits that bound it.

use std::io::{self, Read};

use tilefold::input::Reader;

use crate::library::reader::{BOARD, COORDS, PUZZLES, SHAPES, SINGLES, data, error};

#[test]
fn a_wide_gap_does_not_split_a_shape() {
    let apart = |gap| format!("(0,0){}(0,1)", " ".repeat(gap));
    assert_eq!(data(apart(4096)), data(apart(1)));
    assert!(error(apart(4097)).to_string().contains("up to 4096 bytes"));
}

#[test]
fn endless_junk_is_refused_without_reading_it_all() {
    for (byte, cause) in [
        (0, "not text"),
        (b'7', "up to 1024 bytes"),
        (b'a', "up to 1024 bytes"),
        (0xd0, "up to 1024 bytes"),
    ] {
        let error = Reader::new(io::repeat(byte)).next().unwrap().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(error("word ".repeat(1000)).to_string().contains("up to 4096 bytes"));
}

#[test]
fn the_largest_shape_is_read() {
    let text = format!("64 64 64\n{}", format!("{}\n", "x".repeat(64)).repeat(64 * 64));
    assert_eq!(text.parse::<tilefold::nets::Shape>().unwrap().cells().len(), 64 * 64 * 64);
}

#[test]
fn an_entry_is_handed_out_without_another_read() {
    struct Blocks;
    impl Read for Blocks {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would block");
        }
    }
    for (text, entries) in
        [(PUZZLES, 2), (SHAPES, 2), (SINGLES, 1), (BOARD, 1), (COORDS, 3), ("1 1 1\rx\r", 1)]
    {
        let mut reader = Reader::new(text.as_bytes().chain(Blocks));
        assert_eq!(reader.by_ref().take(entries).flatten().count(), entries);
        assert!(reader.next_without_waiting().is_none());
    }
    assert_eq!(
        Reader::new(SHAPES.as_bytes().chain(Blocks)).for_verdicts().take(2).flatten().count(),
        2
    );
    assert_eq!(Reader::new(PUZZLES.as_bytes().chain(Blocks)).interactive().count(), 2);
}
