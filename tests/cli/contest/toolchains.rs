//! A machine's own trouble is never the pupil's verdict. Scripts stand in for the compilers.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{TILEFOLD, folder_with};
use crate::cli::{Output, command, common, finish};

/// Stresses a source with only this compiler installed.
fn stress_with(compiler: &str, script: &str, name: &str) -> Output {
    let folder = folder_with(&[
        (compiler, &format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")),
        (name, "mine"),
    ]);
    fs::set_permissions(folder.path().join(compiler), fs::Permissions::from_mode(0o755)).unwrap();
    let mut stress = command(&["contest", "stress", "hypercube", name, "--count", "0"]);
    stress.args(["--time-limit", common::NO_HURRY]).env("PATH", folder.path());
    finish(stress.current_dir(&folder).spawn().unwrap())
}

/// Makes a program named `main` of this line.
fn making(line: &str) -> String {
    format!("printf '#!/bin/sh\\n%s\\n' \"{line}\" > main; chmod +x main")
}

const OLD_COMPILER: &str =
    "case $1 in *++2?) echo \"error: unrecognized option $1\"; exit 1;; esac";

#[test]
fn an_old_compiler_gets_an_older_standard() {
    let solving = making(&format!("exec '{TILEFOLD}' solve"));
    let output = stress_with("g++", &format!("{OLD_COMPILER}\n{solving}"), "a.cpp");
    assert_eq!(output.code, 0, "{}{}", output.stdout, output.stderr);
    assert!(output.stderr.contains("compiled as C++17"), "{}", output.stderr);

    let refusing = "grep -q mine main.cpp && { echo 'main.cpp:1: error: yours'; exit 1; }";
    let output = stress_with("g++", &format!("{OLD_COMPILER}\n{refusing}\n{solving}"), "a.cpp");
    assert_eq!(output.stdout, "compile error: g++ says:\n  a.cpp:1: error: yours\n");
}

#[test]
fn a_toolchain_that_fails_on_a_trivial_program_gives_no_verdict() {
    for (compiler, script, name, cause) in [
        ("rustc", "echo no default toolchain; exit 1", "a.rs", "no default toolchain"),
        ("python3", "echo Python was not found; exit 49", "a.py", "Python was not found"),
        ("gcc", &making("echo no such library >&2; exit 127"), "a.c", "no such library"),
    ] {
        let output = stress_with(compiler, script, name);
        assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{}", output.stderr);
        assert!(
            output.stderr.contains("empty program") && output.stderr.contains(cause),
            "{}",
            output.stderr
        );
    }
}
