//! `tilefold solve` from bytes to answer, beside programs in C++.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tilefold::input::Reader;

use crate::commands::{TILEFOLD, on_one_thread, race_for};
use crate::common::polycubes::{contest_text, free_shapes, orientations};
use crate::common::{path, read};
use crate::{ROUNDS, median, show};

/// A run on an example is so short that it takes many to get past the noise.
const ROUNDS_ON_AN_EXAMPLE: usize = 301;

pub fn table() {
    let folder = tempfile::tempdir().unwrap();
    let [quick, hypercube, sudominoku] =
        ["benches/peers/hypercube.cpp", "submissions/hypercube.cpp", "submissions/sudominoku.cpp"]
            .map(|source| {
                let program = folder.path().join(source.replace(['/', '.'], "-"));
                let mut compiler = Command::new("g++");
                compiler.args(["-O3", "-march=native", "-o"]).arg(&program).arg(path(source));
                assert!(compiler.status().expect("it needs g++").success());
                program
            });
    let file = |name: &str, text: String| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let turned = free_shapes(3, 8, true).iter().flat_map(orientations).collect::<Vec<_>>();
    let octocubes =
        file("octocubes", turned.iter().map(contest_text).collect::<String>().repeat(4));
    let copies = |name, copies| {
        let text = read(&format!("corpus/{name}.in"));
        file(name, text.strip_suffix("0\n").unwrap().repeat(copies) + "0\n")
    };

    println!(
        "| input | tilefold | quick C++ | our C++ submission | reading |\n|---|---|---|---|---|"
    );
    let row = |name: &str, input: &Path, is_batch: bool, peers: [Option<&Path>; 2]| {
        let mut ours = on_one_thread(TILEFOLD, "solve");
        if !is_batch {
            ours = Command::new(TILEFOLD);
            ours.arg("solve");
        }
        let commands = [ours].into_iter().chain(peers.iter().flatten().map(Command::new));
        let mut contenders: Vec<_> = commands.map(|command| (command, input)).collect();
        let mut answers = contenders.iter_mut().map(|(command, _)| output(command, input));
        let expected = answers.next();
        assert!(answers.all(|answer| Some(answer) == expected), "the answers to {name} differ");
        let mut times =
            race_for(if is_batch { ROUNDS } else { ROUNDS_ON_AN_EXAMPLE }, contenders).into_iter();
        let ours = times.next().unwrap();
        let ratios = peers
            .map(|peer| peer.and_then(|_| times.next()).map(|time| format!("{:.2}×", time / ours)));
        let (entries, reading) = time_reading(input);
        let [time, share] = match is_batch {
            true => [
                format!("{:.0} ns each", 1e9 * ours / entries as f64),
                format!("{:.0}%", 100.0 * reading / ours),
            ],
            false => [show(ours), String::new()],
        };
        println!(
            "| {name} | {time} | {} | {share} |",
            ratios.map(Option::unwrap_or_default).join(" | ")
        );
    };
    row(
        "every tree-like octocube, turned every way",
        &octocubes,
        true,
        [Some(&quick), Some(&hypercube)],
    );
    row("`contest`", &copies("contest", 100), true, [None, Some(&sudominoku)]);
    row("`ten`", &copies("ten", 10), true, [None, Some(&sudominoku)]);
    row(
        "the examples of Hypercube",
        &path("examples/hypercube.in"),
        false,
        [Some(&quick), Some(&hypercube)],
    );
    row(
        "the example of Su-domino-ku",
        &path("examples/sudominoku.in"),
        false,
        [None, Some(&sudominoku)],
    );
}

fn output(command: &mut Command, input: &Path) -> Vec<u8> {
    command.stdin(File::open(input).unwrap()).output().unwrap().stdout
}

/// The number of entries, and the time to read them, which is the part that cannot run in parallel.
fn time_reading(input: &Path) -> (usize, f64) {
    let mut entries = 0;
    let mut time = |_| {
        let start = Instant::now();
        entries = Reader::new(File::open(input).unwrap()).for_verdicts().map(black_box).count();
        start.elapsed().as_secs_f64()
    };
    let reading = median((0..ROUNDS).map(&mut time).collect());
    (entries, reading)
}
