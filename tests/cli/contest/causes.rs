//! Programs as pupils write them: the right ones are accepted, and the others are shown the line at fault.

use super::sources::stress;
use crate::cli::{common, run};

fn sample(path: &str) -> (&str, Vec<u8>) {
    let bytes = std::fs::read(common::path(&format!("tests/fixtures/programs/{path}"))).unwrap();
    (path.rsplit('/').next().unwrap(), bytes)
}

fn assert_traced(problem: &str, name: &str, source: &[u8], line: usize, cause: &str) {
    let output = stress(problem, name, source);
    let text = String::from_utf8_lossy(source).lines().nth(line - 1).unwrap().trim().to_owned();
    let after = output.stdout.split_once(&format!("\n{name}:{line}: {text}\nThe likely cause: "));
    assert!(
        after.is_some_and(|(_, after)| after.contains(cause)),
        "{}{}",
        output.stdout,
        output.stderr
    );
    assert!(
        !output.stdout.contains("tilefold-") && !output.stdout.contains(" main."),
        "{}",
        output.stdout
    );
}

#[test]
fn a_panic_is_traced_to_its_line() {
    let source =
        "fn main() {\n    let a = vec![1];\n    println!(\"{}\", a[std::env::args().count()]);\n}";
    assert_traced("hypercube", "a.rs", source.as_bytes(), 3, "an index past the end");
    let source = "fn main() {\n    println!(\"Yes\");\n    std::process::exit(3);\n}";
    assert_traced("hypercube", "a.rs", source.as_bytes(), 3, "any exit code but 0");
}

#[test]
fn an_error_in_a_thread_is_shown_though_the_exit_code_is_0() {
    let source = "fn main() { let _ = std::thread::spawn(|| panic!(\"Error: mine\")).join(); }";
    let said = stress("hypercube", "a.rs", source).stdout;
    assert!(
        said.contains("the output is empty\nFrom its standard error:\n  Error: mine"),
        "{said}"
    );
}

#[test]
fn a_wrong_line_is_quoted_whole_with_its_slip() {
    let right = common::read("examples/sudominoku.out");
    for (problem, output, reason) in [
        ("sudominoku", right.replace("Puzzle 1", "Puzzle 0"), "but line 1 has `Puzzle 0`\n"),
        (
            "sudominoku",
            right.replace("Puzzle 2", "puzzle 2"),
            "line 11 has `puzzle 2`: letter case matters",
        ),
        ("sudominoku", right.replace("Puzzle 1", "Рuzzle 1"), "its `Р` is a Cyrillic letter"),
        (
            "sudominoku",
            format!("n = 10\n{right}"),
            "has `n = 10`: a judge reads all that is printed",
        ),
        (
            "sudominoku",
            right.replacen('\n', "\nfound it\n", 1),
            "has `found it`: a judge reads all",
        ),
        ("sudominoku", right.replacen("872", "8 7 2 ", 1), "has `8 7 2 643195`\n"),
        ("hypercube", "Enter m n k: Yes\nNo".into(), "has `Enter m n k: Yes`: a judge reads all"),
        ("hypercube", "Yes\nNo 8 cubes".into(), "should end, but line 2 has `No 8 cubes`: a judge"),
        ("hypercube", "Yes\nNо".into(), "its `о` is a Cyrillic letter"),
        ("hypercube", "Yes\nmaybe".into(), "has `maybe`\n"),
        ("hypercube", "Yes\nYes".into(), "\n  y=0  -w! +x! +w! -x! -w! +x! +w! -x!\n"),
    ] {
        let said =
            run(&["contest", "check", problem, &format!("examples/{problem}.in"), "-"], &output)
                .stdout;
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
#[ignore = "needs g++, python3, javac and fpc"]
fn right_programs_are_accepted_in_their_own_dialect() {
    for (path, rename, dialect) in [
        ("right/Solution.java", None, None),
        ("right/declared-cp1251.py", None, None),
        ("right/large-local-array.cpp", None, None),
        ("right/needs-cpp11.cpp", None, Some("C++11")),
        ("right/needs-cpp17.cpp", Some("a.C"), Some("C++17")),
        ("right/delphi-result.pas", Some("a.dpr"), Some("Delphi")),
    ] {
        let (name, source) = sample(path);
        let output = stress("hypercube", rename.unwrap_or(name), source);
        assert_eq!(output.code, 0, "{path}: {}{}", output.stdout, output.stderr);
        let note = dialect.map(|dialect| {
            format!("note: it was compiled as {dialect}, so pick that on the judge")
        });
        assert_eq!(output.stderr.split([';', '\n']).next().unwrap(), note.unwrap_or_default());
    }
}

#[test]
#[ignore = "needs python3 and javac"]
fn the_runtime_decides_what_a_source_means() {
    let output = stress("hypercube", "a.py", b"# \xef\xf0\xe8\xe2\xb3\xf2\nprint('Yes')\n");
    assert!(
        output.stdout.starts_with("compile error: ") && output.stdout.contains("as UTF-8"),
        "{}",
        output.stdout
    );
    let word = "class A { int main; } class B { public static void main(String[] a) { System.out.println(\"Yes\"); } }";
    assert!(stress("hypercube", "a.java", word).stdout.starts_with("wrong answer on 02-"));
}

#[test]
#[ignore = "needs gcc, g++ and python3"]
fn the_faulty_samples_are_traced() {
    for (path, line, cause) in [
        ("hypercube-cyrillic-letter.py", 19, "prints that text"),
        ("hypercube-no-return.cpp", 2, "no `return`"),
        ("hypercube-prompt.py", 1, "prints that text"),
        ("hypercube-void-main.c", 9, "`main` returns nothing"),
        ("hypercube-waits-for-enter.py", 20, "waits for Enter"),
        ("sudominoku-small-arrays.cpp", 9, "an index past the end"),
    ] {
        let source = sample(&format!("faulty/{path}")).1;
        assert_traced(path.split('-').next().unwrap(), path, &source, line, cause);
    }
}

#[test]
#[ignore = "needs gcc, g++, python3, javac and fpc"]
fn each_language_has_its_mistakes_traced() {
    let java =
        |body: &str| format!("class A {{ public static void main(String[] a) {{\n{body}\n}} }}");
    for (name, source, line, cause) in [
        (
            "a.cpp",
            "#include <vector>\nint main(int n, char**) { std::vector<int> v;\nreturn v[n]; }",
            3,
            "an index",
        ),
        (
            "a.cpp",
            "volatile int x;\nint f(int n) {\nx = f(n + 1);\nreturn x; }\nint main() { f(0); }",
            3,
            "recursion",
        ),
        (
            "a.c",
            "#include <stdio.h>\nint n;\nint main() {\nscanf(\"%d\", n); }",
            4,
            "needs the address",
        ),
        ("a.c", "volatile int n;\nint main() {\nreturn 7 / n; }", 3, "division by zero"),
        ("a.py", "while True:\n    input()", 2, "past the end of the input"),
        ("a.py", "def f():\n    f()\nf()", 2, "recursion"),
        ("a.java", &java("main(a);"), 2, "recursion"),
        ("a.java", &java("a[1] = null;"), 2, "an index"),
        (
            "a.java",
            &java("var in = new java.util.Scanner(System.in);\nfor (;;) in.next();"),
            3,
            "past the end of the input",
        ),
        (
            "a.pas",
            "var a: array[1..2] of integer; n: integer;\nbegin read(n);\na[n] := 1 end.",
            3,
            "an index",
        ),
        (
            "a.pas",
            "function f(n: longint): longint;\nbegin\nf := f(n + 1) div 2 end;\nbegin write(f(0)) end.",
            3,
            "recursion",
        ),
    ] {
        assert_traced("hypercube", name, source.as_bytes(), line, cause);
    }
    let output = stress("hypercube", "a.cpp", "#include <cstdio>\nint main() { puts(\"No\"); }");
    assert!(
        !output.stdout.contains("a.cpp:") && !output.stdout.contains("likely"),
        "{}",
        output.stdout
    );
}

#[test]
#[ignore = "needs gcc, g++ and python3"]
fn a_line_that_only_may_be_at_fault_is_not_blamed() {
    let wrong_sign = String::from_utf8(sample("faulty/hypercube-wrong-sign.cpp").1).unwrap();
    let saying_no = |code: &str| {
        format!("#include <stdio.h>\nchar s[9];\nint n;\nint main() {{\n{code}\nputs(\"No\"); }}")
    };
    for (name, source) in [
        ("a.cpp", wrong_sign),
        // The overflow is real, but it comes with the right answer to the first test too.
        ("a.c", "#include <stdio.h>\nint main(int n) {\nfprintf(stderr, \"%d\", n + 2147483647);\nputs(\"Yes\"); }".into()),
        ("a.py", "import traceback\ntry: open('local')\nexcept OSError: traceback.print_exc()\nprint('Yes')".into()),
        ("a.c", saying_no("scanf(\"%8s\", &s);")),
        ("a.c", saying_no("if (n = getchar()) n++;")),
        ("a.c", saying_no("if (n) puts(\"step\");\nputs(\"step\");")),
    ] {
        let said = stress("hypercube", name, source).stdout;
        assert!(
            said.starts_with("wrong answer") && !said.contains(&format!("\n{name}:")),
            "{said}"
        );
    }
}

#[test]
#[ignore = "needs g++"]
fn a_failing_input_is_described_as_it_is() {
    let (name, source) = sample("faulty/hypercube-top-layer-only.cpp");
    let said = stress("hypercube", name, source).stdout;
    assert!(
        said.contains("This input has an empty first layer.") && !said.contains("sides differ"),
        "{said}"
    );
    let rows: Vec<_> = said
        .lines()
        .filter_map(|line| Some(line.strip_prefix("  y=")?.split_once(' ')?.1))
        .collect();
    let is_empty_at_first =
        |row: &&str| row.split('|').next().unwrap().chars().all(|c| " .".contains(c));
    assert!(!rows.is_empty() && rows.iter().all(is_empty_at_first), "{said}");
}

#[test]
#[ignore = "needs g++"]
fn an_error_that_a_judge_sees_is_shown_without_the_warnings() {
    let narrowing = "int warned() {}\nconst int step[] = {1, 1e9};\n";
    let said =
        stress("hypercube", "a.cpp", format!("{narrowing}int main() {{ auto a = 1; }}")).stdout;
    assert!(
        said.starts_with("compile error: ")
            && said.contains("\n  a.cpp:2:")
            && !said.contains("warn"),
        "{said}"
    );
    let note = stress("hypercube", "a.cpp", format!("{narrowing}int main() {{}}")).stderr;
    assert!(
        note.contains("as C++20 it is a compile error") && note.contains("narrowing"),
        "{note}"
    );
}
