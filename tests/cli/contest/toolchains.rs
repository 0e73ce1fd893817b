//! A machine's own trouble is never the pupil's verdict. Scripts stand in for the compilers.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use super::{TILEFOLD, contest_command, folder_with, right_in_c};
use crate::cli::{Output, command, common, finish};

/// Stresses a source with only this compiler installed.
fn stress_with(compiler: &str, script: &str, name: &str) -> Output {
    let folder = folder_with(&[
        (compiler, &format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")),
        (name, "mine"),
    ]);
    fs::set_permissions(folder.path().join(compiler), fs::Permissions::from_mode(0o755)).unwrap();
    let mut stress =
        command(&["contest", "stress", "hypercube", name, "--count", "0", "--no-sandbox"]);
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

#[test]
fn a_full_temporary_disk_gives_no_verdict() {
    let folder = folder_with(&[("a.c", &right_in_c())]);
    // The source fits within this limit on size, and the program does not.
    let script =
        r#"trap '' XFSZ; ulimit -f 10; exec "$0" contest rank hypercube a.c --json --no-sandbox"#;
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, TILEFOLD])
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let output = finish(shell.spawn().unwrap());
    let row = &output.json()[0];
    assert!(output.code == 2 && row["verdict"] == "not-judged" && row["points"].is_null(), "{row}");
    assert!(output.stderr.contains("temporary folder"), "{}", output.stderr);
}

#[test]
#[ignore = "needs python3 and javac"]
fn the_users_own_settings_change_no_verdict() {
    let java = common::read("tests/fixtures/programs/right/Main.java");
    let folder = folder_with(&[("Main.java", &java), ("a.py", "x = 1\n[][x]\n")]);
    let stress = |name| {
        let mut stress =
            contest_command(folder.path(), &["stress", "hypercube", name, "--count", "0"]);
        stress
            .env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")
            .env("FORCE_COLOR", "1")
            .env("PYTHONHOME", "/nowhere");
        finish(stress.spawn().unwrap())
    };
    let Output { code, stdout, stderr } = stress("Main.java");
    assert_eq!(code, 0, "{stdout}{stderr}");
    assert!(stress("a.py").stdout.contains("\na.py:2: [][x]\n"));
}
