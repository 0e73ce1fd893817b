//! The SAT solver CaDiCaL, as a program on the PATH, on the same clauses as BatSat.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::process::Command;
use std::time::Instant;

use tempfile::NamedTempFile;
use tilefold::sudominoku::Puzzle;

use crate::common::exact_cover::{Digits, ExactCover};
use crate::median;
use crate::sat::Clauses;

/// The clauses are built and written beforehand, so its time is that of reading and solving them.
pub struct Cadical {
    problems: HashMap<Puzzle, (ExactCover, Clauses, NamedTempFile)>,
    /// Its time on no clauses, which is taken off.
    pub start_up: f64,
}

impl Cadical {
    /// There is none if the program is not installed.
    pub fn new(puzzles: &[Puzzle]) -> Option<Self> {
        Command::new("cadical").arg("--version").output().ok()?;
        let nothing = file("p cnf 0 0\n");
        let time = |_| {
            let start = Instant::now();
            model(&nothing).unwrap();
            start.elapsed().as_secs_f64()
        };
        let problem = |puzzle: &Puzzle| {
            let cover = ExactCover::new(puzzle)?;
            let clauses = Clauses::new(&cover);
            let header = format!("p cnf {} {}\n", clauses.variables, clauses.each().count());
            let literals: Vec<_> = clauses.literals.iter().map(i32::to_string).collect();
            Some((puzzle.clone(), (cover, clauses, file(&(header + &literals.join(" ") + "\n")))))
        };
        let problems = puzzles.iter().filter_map(problem).collect();
        Some(Self { problems, start_up: median((0..101).map(time).collect()) })
    }

    pub fn solve(&self, puzzle: &Puzzle) -> Option<Digits> {
        let (cover, clauses, file) = self.problems.get(puzzle)?;
        let model = model(file)?;
        Some(clauses.grid(cover, |variable| model.contains(&variable)))
    }
}

fn file(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

/// The true variables of a model, if there is one.
fn model(clauses: &NamedTempFile) -> Option<HashSet<i32>> {
    let output = Command::new("cadical").arg("-q").arg(clauses.path()).output().unwrap();
    let words = str::from_utf8(&output.stdout).unwrap().split_whitespace();
    match output.status.code() {
        Some(10) => {
            Some(words.filter_map(|word| word.parse().ok()).filter(|&one| one > 0).collect())
        }
        Some(20) => None,
        _ => panic!("CaDiCaL gave no answer: {output:?}"),
    }
}
