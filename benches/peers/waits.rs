//! The commands that people wait for, beside another build of tilefold.

use std::path::Path;

use tempfile::NamedTempFile;

use crate::commands::{TILEFOLD, on_one_thread, race};
use crate::common::{corpus, path};
use crate::show;

/// So many puzzles of a corpus, starting again at its end.
fn input(name: &str, puzzles: usize) -> NamedTempFile {
    let corpus = corpus(name);
    let text: String = corpus.iter().cycle().take(puzzles).map(|one| format!("{one}\n")).collect();
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text + "0\n").unwrap();
    file
}

/// `TILEFOLD_PEER` names the other build.
pub fn table() {
    let peer = std::env::var_os("TILEFOLD_PEER");
    let row = |work: &str, words: &str, input: &Path, puzzles: u32| {
        let mut contenders = vec![(on_one_thread(TILEFOLD, words), input)];
        contenders.extend(peer.as_ref().map(|peer| (on_one_thread(peer, words), input)));
        let times = race(contenders);
        let ratio = times.get(1).map(|peer| format!("{:.2}×", times[0] / peer)).unwrap_or_default();
        println!("| {work} | {} | {ratio} |", show(times[0] / f64::from(puzzles)));
    };
    println!("| work | a puzzle | over the other build |\n|---|---|---|");
    let many = input("ten", 200_000);
    row("`solve` of `ten`", "solve", many.path(), 200_000);
    row("`solve --json` of `ten`", "solve --json", many.path(), 200_000);
    row("`grade` of `ten`", "grade", &path("corpus/ten.in"), 2000);
    for grade in ["easy", "medium", "hard", "expert"] {
        let words = format!("generate --seed 1 --grade {grade} --count 200");
        row(&format!("a new {grade} puzzle"), &words, many.path(), 200);
    }
    for grade in ["easy", "medium", "hard", "expert"] {
        let words = format!("generate --from - --seed 1 --grade {grade} --count 20");
        row(&format!("the heart at {grade}"), &words, &path("examples/heart.draft"), 20);
    }
    row("`ambiguity` of `ambiguous`", "ambiguity", &path("corpus/ambiguous.in"), 40);
    row("`ambiguity` of the first 8 of `bare`", "ambiguity", input("bare", 8).path(), 8);

    let solving =
        ["solve --json", "solve"].map(|words| (on_one_thread(TILEFOLD, words), many.path()));
    let times = race(solving.into());
    println!("\n`solve --json` takes {:.2}× as long as `solve`.", times[0] / times[1]);
}
