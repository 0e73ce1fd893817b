//! `contest stress` from a source file. `.ci/run` has the compilers for the tests that are ignored.

use super::{PROBLEMS, contest, contest_command, files_in, folder_with};
use crate::cli::{Output, common, finish};

pub fn stress(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Output {
    let folder = folder_with(&[]);
    std::fs::write(folder.path().join(name), source).unwrap();
    let words = ["stress", problem, "--count", "0", "-o", "-", &format!("./{name}")];
    let output = contest(folder.path(), &words);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    output
}

/// It compiles and runs, and says `Yes` to the first two tests.
fn assert_runs(name: &str, source: impl AsRef<[u8]>) {
    let output = stress("hypercube", name, source);
    assert!(
        output.stdout.starts_with("wrong answer on 02-"),
        "{name}: {}{}",
        output.stdout,
        output.stderr
    );
}

#[test]
fn a_name_is_only_text() {
    for name in ["-o x.rs", "@args.RS", "$(touch a); розв'язок 1.rs"] {
        assert_runs(name, r#"fn main() { println!("Yes") }"#);
    }
}

#[test]
fn a_source_is_taken_however_it_was_saved() {
    let source = "\u{feff}// Привіт\r\nfn main() { println!(\"Yes\") }\r\n";
    assert_runs("a.rs", source);
    assert_runs("a.rs", source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_runs("a.rs", encoding_rs::WINDOWS_1251.encode(&source[3..]).0);
}

#[test]
fn a_compile_error_is_a_verdict() {
    let output = stress("hypercube", "a.rs", "fn main() { let x: u8 = \"\u{1b}[2J\"; }");
    assert_eq!(output.code, 1);
    assert!(
        output.stdout.starts_with("compile error: rustc says:\n  error[E0308]"),
        "{}",
        output.stdout
    );
    assert!(!output.stdout.contains('\u{1b}'));
    let large = stress("hypercube", "a.rs", " ".repeat(2 << 20));
    assert_eq!(large.stdout, "compile error: the source is over 1 MiB\n");
}

#[test]
fn what_cannot_be_compiled_here_gets_no_verdict() {
    let folder = folder_with(&[("a.pas", "begin end."), ("a.go", ""), ("b.c/inside", "")]);
    for (name, cause) in [
        ("a.pas", "Free Pascal needs `fpc`"),
        ("a.go", "cannot tell the language of a.go"),
        ("missing.c", "cannot read missing.c"),
        ("b.c", "it is not a plain file"),
    ] {
        let mut stress = contest_command(folder.path(), &["stress", "hypercube", name]);
        let output = finish(stress.env("PATH", "").spawn().unwrap());
        assert_eq!((output.code, output.stdout.as_str()), (2, ""));
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    let folder = folder_with(&[("a.rs", "mine")]);
    assert_eq!(
        contest(folder.path(), &["stress", "hypercube", "a.rs", "-o", "a.rs", "--force"]).code,
        2
    );
    assert_eq!(files_in(folder.path())["a.rs"], "mine");
}

#[test]
#[ignore = "needs g++ and python3"]
fn our_own_submissions_are_accepted() {
    for name in
        PROBLEMS.iter().flat_map(|problem| ["cpp", "py"].map(|end| format!("{problem}.{end}")))
    {
        let source = common::read(&format!("submissions/{name}"));
        let output = stress(name.split('.').next().unwrap(), &name, source);
        assert_eq!(output.code, 0, "{name}: {}{}", output.stdout, output.stderr);
    }
}

#[test]
#[ignore = "needs gcc, g++, python3, javac and fpc"]
fn every_language_runs_and_has_its_errors_shown() {
    let java = r#"void main(String[] a) { System.out.println("Yes"); } }"#;
    for (name, source) in [
        (
            "a.c",
            "#include <math.h>\n#include <stdio.h>\nint main(int n) { puts(sin(n) > 0 ? \"Yes\" : \"\"); }",
        ),
        ("a.cc", "#include <bits/stdc++.h>\nint main() { std::cout << \"Yes\"; }"),
        ("random.py", "import random\nprint(random.choice(['Yes']))"),
        ("a.pas", "program Cube; begin writeln('Yes') end."),
        ("pupil 1.java", &format!("class A {{}} public final class Cube {{ public static {java}")),
        ("a.java", &format!("package a.b; public class Main {{ public static {java}")),
    ] {
        assert_runs(name, source);
        let output = stress("hypercube", name, source.replacen('(', "((", 1));
        assert!(output.stdout.starts_with("compile error: "), "{}", output.stdout);
        assert!(
            output.stdout.contains("rror") || output.stdout.contains("Fatal"),
            "{}",
            output.stdout
        );
    }
}

#[test]
#[ignore = "needs javac"]
fn java_is_charged_for_what_it_keeps_and_not_for_its_garbage() {
    let keeping = |count: u32| {
        format!(
            r#"class Main {{ static byte[][] kept = new byte[{count}][];
                public static void main(String[] a) {{
                    for (int i = 0; i < 600; i++) kept[i % kept.length] = new byte[1 << 20];
                    System.out.println("Yes"); }} }}"#
        )
    };
    assert_runs("Main.java", keeping(2));
    let output = stress("hypercube", "Main.java", keeping(200));
    assert!(output.stdout.starts_with("memory limit on 01-"), "{}", output.stdout);
}
