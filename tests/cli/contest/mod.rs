//! `tilefold contest`.

mod causes;
mod check;
mod editorials;
#[cfg(unix)]
mod files;
mod force;
mod importers;
mod mistakes;
mod package;
mod points;
#[cfg(unix)]
mod processes;
mod projects;
mod pupils;
mod rank;
#[cfg(target_os = "linux")]
mod sandbox;
mod seeds;
mod sources;
mod tests;
#[cfg(unix)]
mod toolchains;
mod validate;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::cli::{Output, command, common, finish, has_sandbox};

const PROBLEMS: [&str; 2] = ["sudominoku", "hypercube"];
const TILEFOLD: &str = env!("CARGO_BIN_EXE_tilefold");

/// `tilefold contest` in a folder. A program has all the time it needs, unless it is given less.
fn contest_command(folder: &Path, arguments: &[&str]) -> Command {
    let (mut command, (name, rest)) = (command(&["contest"]), arguments.split_first().unwrap());
    command.arg(name);
    if ["stress", "rank"].contains(name) {
        if !rest.contains(&"--time-limit") {
            command.args(["--time-limit", common::NO_HURRY]);
        }
        command.args((!has_sandbox() && !rest.contains(&"--no-sandbox")).then_some("--no-sandbox"));
    }
    // A script may write there only by naming it.
    command.env("HERE", folder).args(rest).current_dir(folder).stdin(Stdio::null());
    command
}

/// Runs it on the tests of seed 0, unless it is given another.
fn contest(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = contest_command(folder, arguments);
    if ["tests", "package", "rank"].contains(&arguments[0]) && !arguments.contains(&"--seed") {
        command.args(["--seed", "0"]);
    }
    finish(command.spawn().unwrap())
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The text of each file, by its name.
fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(file).collect()
}

struct Test {
    name: String,
    input: String,
    answer: String,
}

/// What `contest tests` writes with these arguments.
fn written(arguments: &[&str]) -> Vec<Test> {
    let folder = TempDir::new().unwrap();
    let output = contest(folder.path(), &[&["tests", "-o", "."], arguments].concat());
    assert_eq!(output.code, 0, "{}", output.stderr);
    let files = files_in(folder.path());
    let tests: Vec<_> = (files.keys().filter_map(|name| name.strip_suffix(".in")))
        .map(|name| {
            let [input, answer] = ["in", "ans"].map(|end| files[&format!("{name}.{end}")].clone());
            Test { name: name.into(), input, answer }
        })
        .collect();
    assert_eq!(2 * tests.len(), files.len());
    tests
}

/// The tests of the default seed.
fn usual_tests(problem: &str) -> &'static [Test] {
    static TESTS: LazyLock<[Vec<Test>; 2]> = LazyLock::new(|| PROBLEMS.map(|one| written(&[one])));
    &TESTS[usize::from(problem == PROBLEMS[1])]
}

/// Builds a program in C, which Rust needs a compiler of anyway, in order to link.
fn built(name: &str, source: &[u8]) -> PathBuf {
    // Built apart and then moved, since several test processes may do this at once.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::write(folder.path().join("a.c"), source).unwrap();
    let mut cc = Command::new("cc");
    cc.args(words("-std=c99 -O2 -Wall -Wextra -Werror -o draft a.c")).current_dir(&folder);
    assert!(cc.status().unwrap().success(), "{name}");
    let program = folder.path().with_file_name(name);
    fs::rename(folder.path().join("draft"), &program).unwrap();
    program
}

/// A program in C, built from the file that the problem's package has.
fn jury(problem: &str, name: &str) -> &'static str {
    static BUILT: LazyLock<BTreeMap<String, PathBuf>> = LazyLock::new(|| {
        let mut programs = BTreeMap::new();
        for problem in PROBLEMS {
            for (path, source) in package::unzipped(&package::package(problem, &[])) {
                let Some(path) = path.strip_suffix(".c") else { continue };
                let name = format!("{problem}-{}", path.rsplit('/').next().unwrap());
                programs.insert(name.clone(), built(&name, &source));
            }
        }
        programs
    });
    BUILT[&format!("{problem}-{name}")].to_str().unwrap()
}

fn run_jury(problem: &str, name: &str, input: &[u8]) -> Output {
    run_on(&mut Command::new(jury(problem, name)), input)
}

fn run_validator(problem: &str, input: &[u8]) -> Output {
    run_jury(problem, "validator", input)
}

/// A right program for Hypercube, in C, which compiles in a tenth of the time that one in Rust does.
fn right_in_c() -> String {
    ["cubes.h", "rolls_breadth_first.c"]
        .map(|name| common::read(&format!("submissions/jury/hypercube/{name}")))
        .concat()
}

fn run_on(program: &mut Command, input: &[u8]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    program.stdin(file.reopen().unwrap());
    finish(program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Runs the command on a start and then one byte for ever. A fault shows as a test that never ends.
fn run_endless(arguments: &[&str], start: &str, byte: u8) -> Output {
    use std::io::{self, Read};
    let mut child = command(arguments).spawn().unwrap();
    let mut endless = start.as_bytes().chain(io::repeat(byte));
    io::copy(&mut endless, &mut child.stdin.take().unwrap()).unwrap_err();
    finish(child)
}

#[test]
fn the_submission_is_the_file_in_the_repository() {
    for problem in PROBLEMS {
        let output = crate::cli::run(&["contest", "submission", problem], "");
        assert_eq!(output.stdout, common::read(&format!("submissions/{problem}.rs")));
        for (language, ending) in [("rust", "rs"), ("cpp", "cpp"), ("python", "py")] {
            let output =
                crate::cli::run(&["contest", "submission", problem, "--language", language], "");
            assert_eq!(output.stdout, common::read(&format!("submissions/{problem}.{ending}")));
        }
    }
}
