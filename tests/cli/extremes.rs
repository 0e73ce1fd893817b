//! Odd input and options. `tests/cli/survive/run` has the junk, and the inputs without end.

use crate::cli::run;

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
