//! `tilefold contest`.

mod causes;
mod check;
#[cfg(unix)]
mod files;
mod importers;
mod mistakes;
mod package;
mod points;
#[cfg(unix)]
mod processes;
mod pupils;
mod rank;
#[cfg(target_os = "linux")]
mod sandbox;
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

use crate::cli::{Output, command, common, finish};

const PROBLEMS: [&str; 2] = ["sudominoku", "hypercube"];
const TILEFOLD: &str = env!("CARGO_BIN_EXE_tilefold");

/// Runs `tilefold contest` in a folder. A program has all the time it needs, unless it is given less.
fn contest(folder: &Path, arguments: &[&str]) -> Output {
    let (mut command, (name, rest)) = (command(&["contest"]), arguments.split_first().unwrap());
    command.arg(name);
    if ["stress", "rank"].contains(name) && !rest.contains(&"--time-limit") {
        command.args(["--time-limit", common::NO_HURRY]);
    }
    // A script may write there only by naming it.
    command.env("HERE", folder);
    finish(command.args(rest).current_dir(folder).stdin(Stdio::null()).spawn().unwrap())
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

fn rustc() -> Command {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["-Dwarnings", "--edition", "2021"]);
    rustc
}

/// The programs of `submissions/jury`, built as a judge would.
fn jury() -> &'static str {
    static JURY: LazyLock<PathBuf> = LazyLock::new(|| {
        // Built apart and then moved, since several test processes may do this at once.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let name = format!("jury{}", std::env::consts::EXE_SUFFIX);
        let draft = folder.path().join(&name);
        let program = folder.path().with_file_name(&name);
        let source = common::path("submissions/jury/main.rs");
        assert!(rustc().arg("-O").arg(source).arg("-o").arg(&draft).status().unwrap().success());
        fs::rename(draft, &program).unwrap();
        program
    });
    JURY.to_str().unwrap()
}

fn run_jury(problem: &str, name: &str, input: &[u8]) -> Output {
    run_on(Command::new(jury()).arg(format!("{problem}::{name}")), input)
}

/// The validator of a package. Rust links with `cc`, so whoever runs the tests has it.
fn run_validator(problem: &str, input: &[u8]) -> Output {
    static BUILT: LazyLock<[PathBuf; 2]> = LazyLock::new(|| {
        PROBLEMS.map(|problem| {
            let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            let draft = folder.path().join("draft");
            let program = folder.path().with_file_name(problem);
            let mut cc = Command::new("cc");
            cc.args(["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror", "-o"]).arg(&draft);
            let source = common::path(&format!("submissions/jury/{problem}/validator.c"));
            assert!(cc.arg(source).status().unwrap().success());
            fs::rename(draft, &program).unwrap();
            program
        })
    });
    run_on(&mut Command::new(&BUILT[usize::from(problem == PROBLEMS[1])]), input)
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
