//! The rules that tell data from the text around it, one example at a time.

use tilefold::input::Entry;

use crate::library::reader::{BOARD, PUZZLES, SHAPES, assert_refused, data, error, notes};

const TABLE: &str = "x y\n0 0\n0 1\n0 2\n1 1\n2 1\n3 1\n";

#[test]
fn a_title_may_start_or_end_as_data_does() {
    for title in [
        "3, 4, 5 for Monday",
        "Tasks 3, 4, 5",
        "Tasks 1, 2, 3 ...",
        "Puzzle 1 (10 dominoes)",
        "Exported 2026-12-31 08:52:20",
        "Date 1.02.2000",
        "2.",
        "12)",
        "(2) [[Cross]], 3 x 3",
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
        ("Cross: 4 2 1 xxx .x.", "it has the row `xxx`"),
        ("cross = [[0,1,1],[1,0]]", "this one has 2"),
        ("cross = (0,0) (0,1) (0,2) nearly", "expected a cell"),
        ("A = [0 1 1; 1 0 1; 1 1 0; 1 1 1]", "each row of a matrix"),
        ("Net 2: A(0,1), B(1,0), C(1,1), D(1,2), E(2,1), F(3,1)", "expected a cell"),
        ("Base (1,1), sides (0,1), (1,0), (1,2), (2,1), (3,1)", "expected a cell"),
        ("Top: (1,0)\nRow: (0,1), (1,1), (2,1), (3,1)\nBottom: (1,2)", "stands alone"),
        ("row 1: (0,0), (0,1),\nrow 2: (1,1), (2,1)", "with no label inside"),
        ("A 1..2.....\nB .........\nC ....3.4..\nD .5..6....\nE ...7..8.9", "the row `1..2.....`"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn text_that_could_hold_data_is_no_title() {
    let each = |pattern: &str| {
        let cell = |n: usize| pattern.replace('N', &n.to_string()) + "\n";
        (0..6).map(cell).collect::<String>()
    };
    for (text, cause) in [
        (each("Cell(x=N, y=0)"), "8 numbers in all"),
        (each("x=N y=0").replace('\n', "; "), "8 numbers in all"),
        (each("cube at N/0"), "8 numbers in all"),
        (format!("Board {}", &BOARD.replace('\n', "").replace('.', "0")[1..]), "8 numbers"),
        ("Singles: A1 A4 C5 C7 E2 E5 G4 G9 I6".into(), "8 numbers in all"),
        ("sides: 3,2,1\nrow 1: x..\nrow 2: xxx".into(), "the row `x..`"),
        ("sides: 1,2,1\nrow: x\nrow: x".into(), "the row `x`"),
        ("Sides: 4 1 2\n####\n####".into(), "could be the sides"),
        ("Line: 8 1 1\noooooooo".into(), "made of x and ."),
        ("Homework (1, 2)".into(), "put `# ` before it"),
        ("Exercises (1, 2), (3, 4)".into(), "put `# ` before it"),
        ("Варіант 1 (9, 10 класи)".into(), "put `# ` before it"),
        ("31.12.2026".into(), "put `# ` before it"),
    ] {
        assert_refused(&format!("{text}\n{SHAPES}"), cause);
        let commented: String = text.lines().map(|line| format!("# {line}\n")).collect();
        assert_eq!(data(format!("{commented}{SHAPES}")), data(SHAPES));
    }
    // The count starts again at each entry.
    assert_eq!(data("Tasks 1, 2, 3 and 4, 5, 6\n1 1 1 x\n".repeat(9)).len(), 9);
}

#[test]
fn a_hash_before_a_number_or_inside_a_label_starts_no_comment() {
    let shape = "[[0,0],[0,1]]";
    for label in ["#1 ", "#1\n", "#12: ", "#1,", "Shape #1: ", "Shape # 1: ", "Shape #A: ", "C# "] {
        assert_eq!(data(format!("{label}{shape}\n{SHAPES}")).len(), 3, "{label}");
        assert_eq!(
            data(format!("{label}{shape}\n").repeat(2)),
            data(shape.repeat(2).replace("][", "] ["))
        );
    }
    for comment in ["# 1 ", "#", "#one ", "Title # "] {
        assert_eq!(data(format!("{comment}{shape}\n{SHAPES}")), data(SHAPES), "{comment}");
    }
    assert_eq!(data("2 1 1 #1\nxx"), data("2 1 1 xx"));
}

#[test]
fn nothing_inside_an_entry_is_skipped() {
    for (text, cause) in [
        (TABLE.replace("3 1", "3 1 the last one"), "before a remark"),
        (TABLE.replace("3 1", "last: 3 1"), "before a remark"),
        ("x y z\n0 0 0\n2 1 1 ok".into(), "before a remark"),
        ("> (0,0), (0,1), (0,2),\n> (1,1), (2,1), (3,1)".into(), "with no label inside"),
        ("> (0,0) (0,1) (0,2)\n> (1,1) (2,1) (3,1)".into(), "with no label inside"),
        ("> 8 1 1\n> xxxxxxxx".into(), "each start with `>`"),
    ] {
        assert_refused(&text, cause);
    }
    for (text, cause) in [
        (TABLE.replace("0 2", "the arm\n0 2"), "with text inside it"),
        ("(0,0)\n(0,1)\nthe arm\n(1,1)\n(2,1)".into(), "more of the shape above"),
        ("(0,0) (0,1),\n-----\n(1,1) (2,1)".into(), "more of the shape above"),
        ("(0,0)\n(0,1)\n\n(1,1)\n(2,1)".into(), "more of the shape above"),
    ] {
        assert!(error(&text).to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_header_makes_one_shape_of_any_number_of_rows() {
    let rows: String = (0..16).map(|n| format!("{},{},{}\n", n / 4, n / 2 % 2, n % 2)).collect();
    assert!(
        matches!(&data(format!("x,y,z\n{rows}"))[..], [Entry::Shape(block)] if block.cells().len() == 16)
    );
}

#[test]
fn the_numbers_of_a_cell_are_parted_in_one_way() {
    for text in ["(0,0; 0,0) (0,0; 1,0)", "[[0,5 0,5], [0,5 1,5]]", "x;y\n0,0;1\n1,0;2"] {
        assert_refused(text, "decimal commas");
    }
    assert_eq!(data("(0,1, 1) (0 , 1,2) (0;0; 2)"), data("[[0,1,1],[0,1,2],[0,0,2]]"));
}

#[test]
fn lines_of_cells_are_joined_by_a_comma_and_by_nothing_else() {
    let lines = ["(0,0)(1,0)(0,1)", "(1,1)(2,1)(2,2)"];
    for (between, shapes) in [(",\n", 1), (", # on\n", 1), ("\n", 2), ("\nSecond\n", 2)] {
        assert_eq!(data(lines.join(between)).len(), shapes, "{between}");
    }
}

#[test]
fn a_board_with_more_digits_points_to_what_holds_dominoes() {
    let message = error(BOARD.replacen("1..2", "1212", 1)).to_string();
    assert!(message.contains("6 B2 1 B3") && message.contains("Set view"), "{message}");
}
