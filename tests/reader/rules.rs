//! The rules that tell data from the text around it, one example at a time.

use tilefold::input::Entry;
use tilefold::nets::numbered;

use crate::reader::{BOARD, PUZZLES, SHAPES, data, error, notes, read};

const TABLE: &str = "x y\n0 0\n0 1\n0 2\n1 1\n2 1\n3 1\n";

fn assert_refused(text: &str, cause: &str) {
    let mut found = read(text);
    found.retain(|entry| !matches!(entry, Ok(Entry::Note(_))));
    assert!(matches!(&found[..], [Err(_)]), "{text}\n{found:?}");
    assert!(error(text).message().contains(cause), "{text}\n{found:?}");
}

#[test]
fn a_title_may_start_or_end_as_data_does() {
    for title in [
        "3, 4, 5 for Monday",
        "10 5 B2 room",
        "Tasks 3, 4, 5",
        "Tasks 1, 2, 3 ...",
        "Task [(1, 2)]",
    ] {
        for text in [PUZZLES, SHAPES, BOARD, TABLE, "8,1,1\nxxxxxxxx"] {
            let titled = format!("{title}\n{text}");
            assert_eq!(notes(&titled), [format!("line 1, column 1: skipped the title `{title}`")]);
            assert_eq!(data(titled), data(text));
        }
    }
}

#[test]
fn damaged_data_after_a_label_is_no_title() {
    for (text, cause) in [
        ("Puzzle 1: sd1-C5A3", "cut short"),
        ("Puzzle 1: 2 6 B2 1 B3 C5 A3", "a digit of domino 2"),
        ("Cross: 4 2 1 xxx .x.", "each row 4 long"),
        ("cross = [[0,1,1],[1,0]]", "this one has 2"),
        ("cross = (0,0) (0,1) (0,2) nearly", "expected a cell"),
        ("A = [0 1 1; 1 0 1; 1 1 0; 1 1 1]", "If it is a matrix"),
        ("sides: 3 2 1\nrow 1: x..\nrow 2: xxx", "words among its data"),
        ("Net 2: A(0,1), B(1,0), C(1,1), D(1,2), E(2,1), F(3,1)", "words among its data"),
        ("Base (1,1), sides (0,1), (1,0), (1,2), (2,1), (3,1)", "words among its data"),
        (
            "Top: (1,0)\nRow: (0,1), (1,1), (2,1), (3,1)\nBottom: (1,2)",
            "`Row:` seems to stand inside",
        ),
        ("row 1: (0,0), (0,1),\nrow 2: (1,1), (2,1)", "`row 2:` seems to stand inside"),
        ("A 1..2.....\nB .........", "found `B`"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn rows_of_bits_that_make_a_shape_in_pieces_get_a_note() {
    for matrix in [
        "[[0,1,0],[1,1,1],[1,0,0]]",
        "[[1,0,0],[1,1,0],[0,1,1],[0,0,1]]",
        "[1 0 0]\n[1 1 0]\n[0 1 1]",
        "[[1,1,0,0],[1,1,1,0],[0,0,1,1],[0,0,0,1]]",
        "[[0,0,0,0],[0,0,1,1],[0,1,0,1],[0,1,1,0],[1,0,0,1],[1,0,1,0],[1,1,0,0],[1,1,1,1],[1,1,1,0],[0,1,1,1]]",
    ] {
        let found = notes(matrix);
        assert!(matches!(&found[..], [one] if one.contains("If 1 marks a cube")), "{matrix}");
        assert_eq!(data(matrix).len(), 1);
    }
    for shape in ["[[0,0,0],[0,0,1],[0,1,1]]", "[[0,0],[0,2]]", r#"{"cells":[[0,0],[1,1]]}"#] {
        assert_eq!(notes(shape), [""; 0]);
    }
}

#[test]
fn nothing_inside_an_entry_is_skipped() {
    for (text, cause) in [
        (TABLE.replace("3 1", "3 1 the last one"), "before a remark"),
        (TABLE.replace("3 1", "last: 3 1"), "before a remark"),
        (TABLE.replace("1 1", "the arm\n1 1"), "`the arm` stands inside a table"),
        ("x y z\n0 0 0\n2 1 1 ok".into(), "before a remark"),
        ("(0,0)\n(0,1)\nthe arm\n(1,1)\n(2,1)".into(), "`the arm` seems to stand inside a shape"),
        ("> (0,0), (0,1), (0,2),\n> (1,1), (2,1), (3,1)".into(), "`>` seems to stand inside"),
        ("> (0,0) (0,1) (0,2)\n> (1,1) (2,1) (3,1)".into(), "`>` seems to stand inside"),
        ("> 8 1 1\n> xxxxxxxx".into(), "each start with `>`"),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn a_header_makes_one_shape_of_any_number_of_rows() {
    let rows: String = (0..16).map(|n| format!("{},{},{}\n", n / 4, n / 2 % 2, n % 2)).collect();
    assert!(
        matches!(&data(format!("x,y,z\n{rows}"))[..], [Entry::Shape(block)] if block.cells().len() == 16)
    );
    let quoted: String = TABLE.lines().map(|line| format!("> {line}\n")).collect();
    assert_eq!(data(quoted), data(TABLE));
}

#[test]
fn decimal_commas_are_named_but_uneven_spacing_is_read() {
    for text in [
        "(0,0; 0,0) (0,0; 1,0)",
        "[[0,5 0,5], [0,5 1,5]]",
        "(0,0, 1,0)\n(0,0, 2,0)",
        "x;y\n0,0;1\n1,0;2",
    ] {
        assert_refused(text, "decimal commas");
    }
    assert_eq!(data("(0,1, 1) (0,1, 2) (0,0, 2)"), data("[[0,1,1],[0,1,2],[0,0,2]]"));
}

#[test]
fn layers_side_by_side_are_refused_unless_they_read_the_same() {
    assert_refused("4 2 4\nx... x... x... x...\nxxxx .... .... ....", "side by side");
    assert_eq!(data("2 2 3\nx. xx xx\nxx xx .x"), data("2 2 3 x. xx xx xx xx .x"));
    // One line broken at any width is no drawing, unless it happens to be as tall as a layer.
    for net in numbered(4).unwrap() {
        let text = net.to_contest().unwrap();
        let tokens: Vec<_> = text.split_whitespace().collect();
        let wrapped: Vec<_> = tokens.chunks(7).map(|line| line.join(" ")).collect();
        let is_drawing = tokens[1..3] == ["2", "4"];
        if !is_drawing {
            assert_eq!(data(wrapped.join("\n")), data(&text));
        }
    }
}

#[test]
fn a_guess_has_a_note_that_says_how_to_write_the_other_reading() {
    let lines = ["(0,0)(1,0)(0,1)", "(1,1)(2,1)(2,2)"];
    for (text, shapes, note) in [
        (lines.join("\n"), 1, "lines 1 to 2 for one shape"),
        (lines.join("\nSecond\n"), 2, "lines 1 to 3 for several shapes"),
        ("2 2 2\nxx x.\n.. x.".into(), 1, "each of lines 2 to 3 for one layer"),
    ] {
        assert_eq!(data(&text).len(), shapes, "{text}");
        assert!(notes(&text)[0].contains(note), "{:?}", notes(&text));
    }
    for (text, shapes) in [(lines.join(",\n"), 1), (format!("[{}]", lines.join("]\n[")), 2)] {
        assert_eq!((data(&text).len(), notes(&text).len()), (shapes, 0), "{text}");
    }
}

#[test]
fn a_board_with_more_digits_points_to_what_holds_dominoes() {
    let message = error(BOARD.replacen("1..2", "1212", 1)).message().to_owned();
    assert!(message.contains("6 B2 1 B3") && message.contains("Set view"), "{message}");
}
