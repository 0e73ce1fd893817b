//! What was stored with a release opens in every later one. The files in `stored/` never change.

use tilefold::input::{Entry, Reader};
use tilefold::nets::tiling::Flaw;

use crate::common;

fn stored(name: &str) -> String {
    common::read(&format!("tests/fixtures/stored/{name}"))
}

fn entries(name: &str) -> Vec<Entry> {
    Reader::new(stored(name).as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn puzzles_of_version_1_open() {
    let mut expected = common::puzzles(&common::read("examples/sudominoku.in"));
    expected.push("0 G2 D2 C6 I8 E1 G5 E3 G9 A8".parse().unwrap());
    assert_eq!(common::puzzles(&stored("puzzles-1.txt")), expected);
    assert_eq!(common::puzzles(&stored("puzzles-1.json")), expected);
    assert_eq!(common::puzzles(&stored("puzzles-1.txt").to_uppercase()), expected);
    assert_eq!(common::puzzles(&stored("puzzles-1.json").replace(',', ",\r\n  ")), expected);
}

#[test]
fn shapes_of_version_1_open_and_keep_their_numbers() {
    let shape = |entry| if let Entry::Shape(shape) = entry { shape } else { panic!("{entry:?}") };
    let shapes: Vec<_> = entries("shapes-1.json").into_iter().map(shape).collect();
    let numbers: Vec<_> = shapes.iter().map(|shape| shape.canonical().unwrap().number()).collect();
    assert_eq!(numbers, [Some(1), Some(258), Some(261), Some(11), Some(9694), None]);
    assert!(shapes[5].cells().eq([[0, 0, 0], [-5, 0, 7]]));
}

#[test]
fn certificates_of_version_1_open_and_verify() {
    let copies = |entry| match entry {
        Entry::Certificate(read) => read.verify().map(|tiling| tiling.copies().len()),
        other => panic!("{other:?}"),
    };
    let verdicts: Vec<_> = entries("certificates-1.json").into_iter().map(copies).collect();
    assert_eq!(verdicts, [Ok(1), Ok(2), Ok(2), Err(Flaw::NoneFound)]);
}

#[test]
fn a_later_version_is_refused_by_name() {
    for (name, version) in [
        ("puzzles-1.txt", "sd2"),
        ("puzzles-1.json", "version `2`"),
        ("shapes-1.json", "version `2`"),
        ("certificates-1.json", "version `2`"),
    ] {
        let later = stored(name).replace("sd1", "sd2").replace("\"version\":1", "\"version\":2");
        let error = Reader::new(later.as_bytes()).next().unwrap().unwrap_err().to_string();
        assert!(error.contains(version), "{name}: {error}");
    }
}

#[test]
fn a_draft_opens() {
    let text = stored("draft.txt");
    let draft: tilefold::sudominoku::Draft = text.parse().unwrap();
    assert_eq!(format!("{draft}\n0\n"), text);
}
