//! Errors: their causes, and where they point.

use proptest::prelude::*;
use tilefold::input::Entry;

use crate::common::seeded;
use crate::library::reader::{
    BOARD, COORDS, PUZZLES, SHAPES, SINGLES, cyrillic, encodings, error, read,
};

#[test]
fn faulty_coordinates_are_named() {
    for (text, cause) in [
        ("[]", "needs a cell"),
        ("[[]]", "needs a cell"),
        ("[[0,0],[]]", "the first has 2, and this one has 0"),
        ("[[0,0],[0,0,1]]", "the first has 2, and this one has 3"),
        ("[[0,0],[0,0]]", "the cell [0, 0] is given twice"),
        ("[[0,0],[0,1]", "before the `]` that closes"),
        ("[[0,0),[0,1]]", "expected `]`, but found `)`"),
        ("(0,0))", "closes nothing"),
        ("[[0,0]]]", "expected the end of the shape"),
        ("[[0,0],1]", "expected a cell"),
        ("(0,0) 1", "expected a cell"),
        ("[[0,0.5]]", "a whole number from -2147483648 to 2147483647, not `0.5`"),
        ("[[0,2147483648]]", "a whole number"),
        ("[[0,0],[one,0]]", "not `one`"),
        ("[[0,one],[1,0]]", "not `one`"),
        ("(0,0) (1,one)", "not `one`"),
        (&"[ ".repeat(100_000), "too deep"),
        (&format!("[[{}]]", "0,".repeat(64)), "up to 63 coordinates"),
        (&format!(r#"{{"cells":[[{}0]]}}"#, "0,".repeat(63)), "up to 63 coordinates"),
        (&format!(r#"{{"cells":{}"#, "[".repeat(500)), "not valid JSON"),
        (r#"{"cells":[0,1]}"#, "expected coordinates"),
        (r#"{"cells":[[1e30]]}"#, "a whole number"),
        (r#"{"cells":[[0]],"copies":[],"mirror":1}"#, "true or false"),
        (r#"{"cells":[[0]],"copies":[]}"#, "needs a list \"lattice\""),
        (r#"{"cell":[[0]]}"#, "a shape a list \"cells\""),
    ] {
        let error = error(text);
        assert!(error.to_string().contains(cause), "{text:.60} gave {error}");
    }
}

#[test]
fn malformed_text_is_pointed_at() {
    for (text, start, underlined) in [
        ("1O\n6 B2 1 B3", "line 1, column 1: expected a number", "1O"),
        ("37\n6 B2 1 B3", "line 1, column 1: a puzzle has 0 to 36 dominoes, not 37", "37"),
        (
            "99999999999999999999999 6 B2",
            "line 1, column 1: a puzzle has 0 to 36",
            "99999999999999999999999",
        ),
        ("1\r\n\r\n 6 В2 1 В10", "line 3, column 9: `В10` is not on the board", "В10"),
        ("1\r6 B2 1 B3\r2 C4 9 C3", "line 3, column 1: expected the cell of the single 1", "2"),
        (
            "2\n6 B2 1 B3\n2 C4\n\n# gone\n",
            "line 3, column 3: the input ends here, before a digit of domino 2",
            "C4",
        ),
        (
            "2\n6 B2 1 B3\nExample\n",
            "line 3, column 1: expected a digit of domino 2 of 2",
            "Example",
        ),
        (
            "0\nA1 A2 A3",
            "line 2, column 7: the input ends here, before the cell of the single 4",
            "A3",
        ),
        (
            "0 A1 A2 A3 A4 A5 A6 A7 A8 A9 B1",
            "line 1, column 30: expected the number of dominoes",
            "B1",
        ),
        ("0 3 3\n", "line 1, column 1: the sides of a shape may be 1 to 64", "0"),
        ("1 65 1\nx", "line 1, column 3: the sides of a shape may be 1 to 64", "65"),
        ("100 100 100\nx", "line 1, column 1: the sides of a shape may be 1 to 64", "100"),
        (
            "2 1 1\nxo",
            "line 2, column 1: expected row 1 of 1 in layer 1 of 1, made of x and .",
            "xo",
        ),
        ("2 1 2\nxx", "line 2, column 1: the input ends here, before row 1 of 1 in layer 2", "xx"),
        ("3 1 1\nxxx\nxxx", "line 3, column 1: expected the sides", "xxx"),
        (
            "0 0 0 0 0 0 0 0\n",
            "line 1, column 1: a row of a bare board has nine entries, but row A has 8",
            "0 0 0 0 0 0 0 0",
        ),
        (
            &BOARD.replace('9', "1"),
            "line 9, column 1: a bare board holds only the nine singles",
            ".....1...",
        ),
        (
            &BOARD.replace('7', "."),
            "line 9, column 1: a bare board holds only the nine singles",
            ".....9...",
        ),
        (
            &BOARD.replace('7', "?"),
            "line 7, column 1: a row of a bare board has nine entries",
            "...?....8",
        ),
        (&BOARD[..80], "line 8, column 1: the input ends here, before row I", "........."),
        ("{\"cells\":\u{feff}[]}", "line 1, column 10: this is not valid JSON", "\u{fffd}"),
        ("{\"cells\":\u{200b}[]}", "line 1, column 10: this is not valid JSON", "\u{fffd}"),
        ("\u{feff}?", "line 1, column 1: expected a number", "?"),
        ("1 \u{1b}[31m", "line 1, column 3: this is not text", "\u{fffd}"),
    ] {
        let error = error(text);
        let place = error.place().unwrap();
        assert!(error.to_string().starts_with(start), "{text:?} gave {error}");
        assert_eq!(&place.excerpt[place.underline.clone()], underlined, "{text:?}");
    }
    for empty in ["", " \n", "# nothing\n", "A title alone\n"] {
        assert_eq!(error(empty).to_string(), "the input has no puzzle and no shape");
    }
}

#[test]
fn a_fault_far_along_one_line_has_its_column_and_a_short_excerpt() {
    let line = cyrillic(&SINGLES.replace('\n', " ")).repeat(3000);
    let error = error(format!("\n{line}0 J1 {line}"));
    let place = error.place().unwrap();
    assert_eq!((place.line, place.column), (2, line.chars().count() as u64 + 3));
    assert!(
        place.excerpt.starts_with('…') && place.excerpt.ends_with('…') && place.excerpt.len() < 300
    );
}

/// Good text with a few pieces cut out or put in.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "", "0", "\n", "\r", " ", "#", "x", ".", "9", "```", "І", "\u{feff}", "word", "---",
        "\u{2028}", "[", ")", "-",
    ];
    let piece = prop_oneof![
        prop::sample::select(pieces.map(|piece| piece.as_bytes().to_vec()).to_vec()),
        prop::collection::vec(any::<u8>(), 0..4),
    ];
    let texts = [PUZZLES, SHAPES, SINGLES, BOARD, COORDS]
        .into_iter()
        .flat_map(encodings)
        .collect::<Vec<_>>();
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, piece), 1..5);
    (prop::sample::select(texts), edits).prop_map(|(mut bytes, edits)| {
        for (at, cut, piece) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + cut), piece);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_reader_never_panics_and_points_inside_its_excerpt(
        bytes in prop_oneof![4 => damaged(), 1 => prop::collection::vec(any::<u8>(), 0..200)],
    ) {
        for entry in read(bytes) {
            if let Err(message) | Ok(Entry::Note(message)) = entry {
                prop_assert!(!message.to_string().contains(char::is_control));
                prop_assert!(message.place().is_none_or(|place| place.excerpt.get(place.underline.clone()).is_some()));
            }
        }
    }
}
