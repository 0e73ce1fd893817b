//! With no `--seed`, the tests that count are secret.

use std::fs;

use super::package::unzipped;
use super::{contest_command, files_in, folder_with, words};
use crate::cli::finish;

#[test]
fn each_run_draws_a_seed_and_tells_only_the_coach() {
    let folder = folder_with(&[("a.c", "int main() {}")]);
    let seed_of = |line: &str| {
        let output = finish(contest_command(folder.path(), &words(line)).spawn().unwrap());
        assert_eq!(output.code, 0, "{}", output.stderr);
        let rest = output.stderr.split_once("--seed ").map_or("", |(_, rest)| rest);
        rest.split(';').next().unwrap().to_owned()
    };
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let tests = |name| files_in(&folder.path().join(name));

    let [first, second] =
        ["first", "second"].map(|name| seed_of(&format!("tests hypercube -o {name}")));
    assert!(first != second && tests("first") != tests("second"));
    assert_eq!(seed_of(&format!("tests hypercube -o again --seed {first}")), "");
    assert_eq!(tests("again"), tests("first"));

    let seed = seed_of("package hypercube -o a.zip");
    let package = unzipped(&read("a.zip"));
    let has_seed =
        |(_, bytes): &(&String, &Vec<u8>)| String::from_utf8_lossy(bytes).contains(&seed);
    assert!(
        seed != first && package.iter().filter(has_seed).map(|file| file.0).eq(["problem.yaml"])
    );

    let seed = seed_of("rank hypercube a.c --pupils --feedback letters -o a.xlsx");
    let texts =
        String::from_utf8(unzipped(&read("a.xlsx"))["xl/sharedStrings.xml"].clone()).unwrap();
    assert!(seed != first && texts.contains(&format!("<t>{seed}</t>")));
    assert!(!tests("letters")["a.txt"].contains(&seed));
}
