//! A program of several files is one program, under `rank` and under `stress`.

use super::{contest, folder_with, words};
use crate::common;

/// The files are a right program, and the first is its entry point.
fn assert_one_program(files: &[(&str, &str)]) {
    let paths: Vec<_> = files.iter().map(|(name, _)| format!("class/Olha/{name}")).collect();
    let folder =
        folder_with(&Vec::from_iter(paths.iter().zip(files).map(|(path, file)| (&**path, file.1))));
    let rows = contest(folder.path(), &words("rank hypercube class --pupils --json")).json();
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert!(
        row["points"] == 100 && row["program"].as_str().unwrap().ends_with(files[0].0),
        "{row}"
    );
    assert!(row["note"].as_str().unwrap().ends_with("a judge takes one file only."), "{row}");
    let stress = contest(folder.path(), &["stress", "hypercube", "--count", "0", &paths[0]]);
    assert!(
        stress.code == 0 && stress.stderr.contains("one file only"),
        "{}{}",
        stress.stdout,
        stress.stderr
    );
}

fn jury(name: &str) -> String {
    common::read(&format!("submissions/jury/hypercube/{name}"))
}

#[test]
fn a_project_in_c_or_rust_is_built_whole() {
    let main = format!("#include \"lib/cubes.h\"\n{}", jury("rolls_breadth_first.c"));
    assert_one_program(&[("solve.c", &main), ("lib/cubes.h", &jury("cubes.h"))]);
    let helper = jury("cubes.h") + &jury("rolls_breadth_first.c").replace("main", "solve");
    assert_one_program(&[
        ("main.c", "int solve(void);\nint main(void) { solve(); }"),
        ("-fold.c", &helper),
    ]);
    let module = common::read("submissions/hypercube.rs").replace("fn main", "pub fn solve");
    assert_one_program(&[
        ("main.rs", "mod fold;\nfn main() { fold::solve() }"),
        ("fold.rs", &module),
    ]);
}

#[test]
fn a_project_may_be_spread_over_folders() {
    let helper = jury("cubes.h") + &jury("rolls_breadth_first.c").replace("main", "solve");
    let main = |header: &str| format!("#include \"{header}\"\nint main(void) {{ solve(); }}");
    let header = "int solve(void);";
    let folder = folder_with(&[
        ("Below/main.c", &main("lib/fold.h")),
        ("Below/lib/fold.h", header),
        ("Below/lib/fold.c", &helper),
        ("CMake/src/main.c", &main("fold.h")),
        ("CMake/src/fold.c", &helper),
        ("CMake/include/fold.h", header),
        ("Versions/1/main.c", "int main(void) {}"),
        ("Versions/1/fold.c", &helper),
        ("Versions/2/main.c", &main("fold.h")),
        ("Versions/2/fold.h", header),
        ("Versions/2/fold.c", &helper),
    ]);
    let rows = contest(folder.path(), &words("rank hypercube . --pupils --json")).json();
    assert!(rows.len() == 3 && rows.iter().all(|row| row["points"] == 100), "{rows:?}");
}

#[test]
fn a_program_that_stands_alone_owes_nothing_to_its_neighbours() {
    let folder = folder_with(&[("a.c", &super::right_in_c()), ("broken.c", "int"), ("b.h", "")]);
    let stress = contest(folder.path(), &words("stress hypercube a.c --count 0"));
    assert_eq!((stress.code, &*stress.stderr), (0, ""));
}

#[test]
#[ignore = "needs g++, python3, javac and fpc"]
fn a_project_in_any_other_language_is_built_whole() {
    let stored = |path: &str| common::read(&format!("tests/fixtures/programs/{path}"));
    for (folder, names) in [("cpp", ["main.cpp", "fold.h"]), ("python", ["main.py", "folding.py"])]
    {
        let texts = names.map(|name| stored(&format!("projects/{folder}/{name}")));
        assert_one_program(&[(names[0], &texts[0]), (names[1], &texts[1])]);
    }
    let main = "public class App { public static void main(String[] a) throws Exception { Solution.run(a); } }";
    assert_one_program(&[
        ("App.java", main),
        ("Solution.java", &stored("right/Solution.java").replace("main(", "run(")),
    ]);

    let main = "package app; class App { public static void main(String[] a) throws Exception { hw.Solution.run(a); } }";
    let helper = format!("package hw; {}", stored("right/Solution.java").replace("main(", "run("));
    let folder = folder_with(&[("Olha/app/App.java", main), ("Olha/hw/Solution.java", &helper)]);
    let row = &contest(folder.path(), &words("rank hypercube . --pupils --json")).json()[0];
    assert_eq!(row["points"], 100, "{row}");

    let unit = "unit Words; interface const answer = 'Yes'; implementation end.";
    let folder =
        folder_with(&[("a.pas", "uses Words; begin writeln(answer) end."), ("words.pas", unit)]);
    assert!(
        contest(folder.path(), &words("stress hypercube a.pas"))
            .stdout
            .starts_with("wrong answer on 02-")
    );
}
