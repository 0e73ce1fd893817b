//! Timing whole commands.

use std::ffi::OsStr;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::{ROUNDS, median};

pub const TILEFOLD: &str = env!("CARGO_BIN_EXE_tilefold");

/// A command of some build of tilefold, on one thread.
pub fn on_one_thread(program: impl AsRef<OsStr>, words: &str) -> Command {
    let mut command = Command::new(program);
    command.args(["--threads", "1"]).args(words.split(' '));
    command
}

pub fn time(command: &mut Command, input: &Path, output: Stdio) -> f64 {
    let start = Instant::now();
    assert!(command.stdin(File::open(input).unwrap()).stdout(output).status().unwrap().success());
    start.elapsed().as_secs_f64()
}

/// The median time of each command on its input. They take turns.
pub fn race(contenders: Vec<(Command, &Path)>) -> Vec<f64> {
    race_for(ROUNDS, contenders)
}

pub fn race_for(rounds: usize, mut contenders: Vec<(Command, &Path)>) -> Vec<f64> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..rounds {
        for ((command, input), times) in contenders.iter_mut().zip(&mut times) {
            times.push(time(command, input, Stdio::null()));
        }
    }
    times.into_iter().map(median).collect()
}
