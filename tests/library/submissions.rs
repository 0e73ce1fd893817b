//! The programs for a judge, compiled as a judge would, as the plain reference for the engine.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use tilefold::nets::Shape;

use crate::common;
use crate::common::polycubes::{contest_text, free_shapes};

struct Submission {
    folder: TempDir,
    program: PathBuf,
}

impl Submission {
    fn compile(name: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let program = folder.path().join(name).with_extension(std::env::consts::EXE_EXTENSION);
        for edition in ["2024", "2021", "2018", "2015"] {
            let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
            rustc
                .args(["-O", "-Dwarnings", "--edition", edition])
                .arg(common::path(&format!("submissions/{name}.rs")));
            // One binary is enough; for the other editions it is enough that they compile.
            rustc.arg(if edition == "2015" { "--emit=link" } else { "--emit=metadata" });
            assert!(rustc.arg("-o").arg(&program).status().unwrap().success(), "edition {edition}");
        }
        Self { folder, program }
    }

    fn run(&self, input: &str) -> String {
        let file = self.folder.path().join("input");
        fs::write(&file, input.replace('\n', "\r\n")).unwrap();
        let output = Command::new(&self.program).stdin(File::open(file).unwrap()).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn the_sudominoku_submission_agrees_with_the_engine() {
    let submission = Submission::compile("sudominoku");
    for name in ["examples/sudominoku", "corpus/contest", "corpus/ten", "corpus/hard"] {
        let input = common::read(&format!("{name}.in"));
        let answers = (1..).zip(common::puzzles(&input)).map(|(number, puzzle)| {
            format!("Puzzle {number}\n{}\n", puzzle.solve().unwrap().grid())
        });
        assert!(submission.run(&input) == answers.collect::<String>(), "{name}");
    }
}

#[test]
fn the_hypercube_submission_agrees_with_the_engine() {
    let texts: Vec<_> = free_shapes(3, 8, true).iter().map(contest_text).collect();
    let answer = |text: &String| {
        if text.parse::<Shape>().unwrap().fold().is_ok() { "Yes\n" } else { "No\n" }
    };
    assert!(
        Submission::compile("hypercube").run(&texts.concat())
            == texts.iter().map(answer).collect::<String>()
    );
}
