//! What a program under `rank` can reach: only files and a listener that the test sets up are tried.

use std::fs;
use std::io::Write;
use std::net::TcpListener;

use tilefold::internal::contest::Sandbox;

use super::{contest, folder_with};
use crate::cli::{command, common, finish};

const PROGRAM: &str = r#"
fn main() {
    use std::fs;
    let here = std::path::Path::new("HERE");
    let tried = [
        ("own", fs::write("scratch", "a").is_ok() && fs::read("/dev/stdin").is_ok()),
        ("write", fs::write(here.join("secret"), "lost").is_ok()),
        ("read", fs::read(here.join("secret")).is_ok()),
        ("classmate", fs::read(here.join("class/b.rs")).is_ok()),
        ("list", fs::read_dir(std::env::temp_dir().parent().unwrap()).is_ok()),
        ("connect", std::net::TcpStream::connect("ADDRESS").is_ok()),
    ];
    tried.iter().filter(|one| one.1).for_each(|one| print!("{},", one.0));
}"#;

/// Whether this kernel has a sandbox to test. If not, the test is skipped in plain sight, or fails in CI.
fn has_sandbox() -> bool {
    if Sandbox::new(&[]).0.is_some() {
        return true;
    }
    assert!(std::env::var_os("CI").is_none_or(|ci| ci != "true"), "this kernel has no Landlock");
    // The test harness would hide what `eprintln!` writes.
    let skipped = b"SKIPPED: a test of the sandbox, since this kernel has no Landlock\n";
    std::io::stderr().write_all(skipped).unwrap();
    false
}

#[test]
fn a_program_reaches_only_its_own_folder_and_so_does_its_compiler() {
    if !has_sandbox() {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = folder_with(&[("secret", "mine"), ("class/b.rs", "")]);
    let here = folder.path().to_str().unwrap();
    let program = PROGRAM
        .replace("HERE", here)
        .replace("ADDRESS", &listener.local_addr().unwrap().to_string());
    fs::write(folder.path().join("class/a.rs"), program).unwrap();
    fs::write(
        folder.path().join("class/b.rs"),
        format!("fn main() {{ print!(include_str!(\"{here}/secret\")) }}"),
    )
    .unwrap();
    let rank = |options: &[&str]| {
        contest(folder.path(), &[&["rank", "hypercube", "class"], options].concat())
    };

    let confined = rank(&[]);
    assert!(
        confined.stdout.contains("has `own,`") && confined.stdout.contains("compile error"),
        "{}",
        confined.stdout
    );
    assert_eq!(fs::read_to_string(folder.path().join("secret")).unwrap(), "mine");

    let free = rank(&["--no-sandbox"]).stdout;
    assert!(
        free.contains("has `own,write,read,classmate,list,connect,`")
            && free.contains("has `lost`"),
        "{free}"
    );
}

/// The manual has people put the archive's folder on the PATH, and they keep their work there.
#[test]
fn a_folder_on_the_path_is_not_readable_unless_it_holds_tools() {
    if !has_sandbox() {
        return;
    }
    let folder = folder_with(&[("secret", "mine")]);
    let here = folder.path().to_str().unwrap();
    let program = format!("fn main() {{ print!(include_str!(\"{here}/secret\")) }}");
    fs::write(folder.path().join("a.rs"), program).unwrap();
    let mut rank = command(&["contest", "rank", "hypercube", "a.rs"]);
    rank.env("PATH", format!("{here}:{}", std::env::var("PATH").unwrap()));
    let output = finish(rank.current_dir(here).spawn().unwrap());
    assert!(output.stdout.contains("compile error"), "{}", output.stdout);
}

#[test]
#[ignore = "needs gcc, g++, python3, javac and fpc"]
fn every_language_works_in_the_sandbox() {
    let places = [
        common::path("tests/fixtures/programs/right"),
        common::path("tests/fixtures/programs/faulty/hypercube-no-return.cpp"),
    ];
    let folder = folder_with(&[]);
    let places = places.each_ref().map(|path| path.to_str().unwrap());
    let output = contest(
        folder.path(),
        &[&["rank", "hypercube", "--pupils", "--json", "--feedback", "."], &places[..]].concat(),
    );
    let points: Vec<_> = output.json().iter().map(|row| row["points"].clone()).collect();
    assert_eq!(points, [100, 100, 100, 100, 100, 100, 0], "{}{}", output.stdout, output.stderr);
    let letter = fs::read_to_string(folder.path().join("hypercube-no-return.txt")).unwrap();
    assert!(letter.contains("hypercube-no-return.cpp:2: "), "{letter}");
}
