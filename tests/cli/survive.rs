//! Hostile input, for every command that reads. `scripts/survive` has the slow cases.

use std::io::Write;

use crate::cli::{command, finish, run};

const READERS: [&str; 12] = [
    "solve",
    "explain",
    "convert --json",
    "count",
    "minimize",
    "grade",
    "hint",
    "nets identify",
    "nets tile",
    "nets verify",
    "draw -o a.pdf",
    "draw -o a.stl",
];

#[test]
fn junk_without_end_is_refused_by_name_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (start, piece, cause) in [
        ("", "", "no puzzle and no shape"),
        ("", "\0", "not text"),
        ("", "7", "up to 1024 bytes"),
        ("", "word ", "up to 4096 bytes"),
        ("", "[ ", "too deep"),
        ("[", "1,", "up to 63 coordinates"),
        ("", r#"{"a":"#, "nested too deep"),
        (r#"{"a":["#, "1,", "up to 1048576 bytes"),
        (r#"[{"a":""#, "a", "up to 1048576 bytes"),
        ("", "(2147483648) ", "a whole number from"),
    ] {
        for words in READERS {
            let arguments: Vec<_> = words.split(' ').collect();
            let mut child = command(&arguments).current_dir(&folder).spawn().unwrap();
            let mut input = child.stdin.take().unwrap();
            let more = piece.repeat(4096);
            input.write_all(start.as_bytes()).unwrap();
            while !more.is_empty() && input.write_all(more.as_bytes()).is_ok() {}
            drop(input);
            let output = finish(child);
            assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{words}: {cause}");
            assert!(output.stderr.contains(cause), "{words}: {}", output.stderr);
            assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        }
    }
}

#[test]
fn a_tiling_at_the_edge_of_the_coordinates_is_drawn_as_at_the_origin() {
    let [near, far] = [[0, 0], [i32::MAX - 9, i32::MIN + 9]].map(|[x, y]| {
        let cells = [[x, y], [x + 1, y], [x, y + 1]];
        let tiling = run(&["nets", "tile"], &format!("{cells:?}")).stdout;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.svg");
        assert_eq!(run(&["draw", "-o", path.to_str().unwrap()], &tiling).code, 0);
        std::fs::read(path).unwrap()
    });
    assert!(near == far);
}

#[test]
fn a_command_for_puzzles_does_not_swallow_the_options_of_shapes() {
    for name in ["count", "grade", "hint", "minimize"] {
        let output = run(&[name, "--dim", "5"], "0");
        assert!(
            output.code == 2 && output.stderr.contains("unexpected argument '--dim'"),
            "{name}"
        );
    }
}

#[test]
fn any_number_of_threads_is_taken() {
    let output = run(&["solve", "--threads", "1000000000"], "8 1 1 xxxxxxxx");
    assert_eq!((output.code, output.stdout.as_str()), (0, "No\n"));
}
