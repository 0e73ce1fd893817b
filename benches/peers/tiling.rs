//! `nets tile` and `nets verify` on a sample of the 7-cube's nets, beside another program.

use std::fs::File;
use std::process::Command;

use crate::commands::{TILEFOLD, on_one_thread, race, time};
use crate::show;

fn tilefold(words: &str) -> Command {
    on_one_thread(TILEFOLD, &format!("nets {words}"))
}

/// `TILING_PEER` names a program that reads the same nets from standard input.
pub fn table() {
    let folder = tempfile::tempdir().unwrap();
    let [nets, tilings] = ["nets", "tilings"].map(|name| folder.path().join(name));
    let list = tilefold("list --dim 7 --shard 1/200").output().unwrap().stdout;
    std::fs::write(&nets, &list).unwrap();
    time(&mut tilefold("tile"), &nets, File::create(&tilings).unwrap().into());

    let mut contenders = vec![(tilefold("tile"), &*nets), (tilefold("verify"), &*tilings)];
    contenders.extend(std::env::var_os("TILING_PEER").map(|peer| (Command::new(peer), &*nets)));
    let times = race(contenders);
    let count = list.iter().filter(|&&byte| byte == b'\n').count();
    println!("| {count} nets | a net | over the last row |\n|---|---|---|");
    for (name, time) in ["nets tile", "nets verify", "peer"].iter().zip(&times) {
        let ratio = time / times[times.len() - 1];
        println!("| {name} | {} | {ratio:.2}× |", show(time / count as f64));
    }
}
