//! Drafts, which go through the same reader as puzzles.

use tilefold::input::{Entry, Reader};
use tilefold::sudominoku::Draft;

use crate::common::puzzles;
use crate::library::reader::{PUZZLES, SHAPES, data, drain, encodings, error};

const HEART: &str = include_str!("../../../examples/heart.draft");
const SMALL: &str = "2\n8 A1 ? B1\n? C3 ? C4\n?? ?? D5 ?E5 ?? ?? ?? ?? ??";

fn with_drafts(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    let entries = drain(Reader::new(bytes.as_ref()).drafts()).into_iter().map(Result::unwrap);
    entries.filter(|entry| !matches!(entry, Entry::Note(_))).collect()
}

#[test]
fn a_draft_takes_the_titles_labels_and_neighbours_that_a_puzzle_takes() {
    for text in [HEART, SMALL, "0\n?C5 ?? ?? ?? ?? ?? ?? ?? ??", "0 A1 A2 A3 A4 A5 A6 A7 A8 ? A9"] {
        let draft = Entry::Draft(text.parse().unwrap());
        for before in ["10 клас\n", "Tasks 3, 4, 5 for Monday\n===\n", "Серце: ", "```\n"]
        {
            for bytes in encodings(&format!("{before}{text}\n{SHAPES}{PUZZLES}")) {
                assert_eq!(
                    with_drafts(bytes),
                    [vec![draft.clone()], data(SHAPES), data(PUZZLES)].concat()
                );
            }
        }
        assert!(error(text).to_string().contains("this is a draft"), "{text}");
    }
}

#[test]
fn a_link_to_a_draft_is_that_draft() {
    let link = "https://example.org/#draft=A1-B1,A1=8,C3-C4,D5=3,E5";
    assert_eq!(with_drafts(link), with_drafts(SMALL));
    assert_eq!(with_drafts(link.replace(',', "%2C")), with_drafts(SMALL));
    assert!(error(link).to_string().contains("a link to a draft"));
    assert!(error("#draft=A1=8,A1=7").to_string().contains("two digits in A1"));
    assert!(error("#draft=A1,A1/B1").to_string().contains("a piece of a draft"));
    assert_eq!(data(format!("#draft=heart\n{SHAPES}")), data(SHAPES));
}

#[test]
fn a_finished_draft_is_a_puzzle_and_a_puzzle_in_any_form_is_a_draft() {
    let link = "#draft=A1=1,A4=2,C5=3,C7=4,E2=5,E5=6,G4=7,G9=8,I6=9,B2-B3,B2=6,B3=1";
    assert_eq!(data(link), data("1 6 B2 1 B3 A1 A4 C5 C7 E2 E5 G4 G9 I6"));
    let puzzle = &puzzles(PUZZLES)[0];
    for text in [puzzle.to_string(), puzzle.to_line(), puzzle.to_json()] {
        assert_eq!(text.parse::<Draft>().unwrap(), Draft::from(puzzle));
    }
    assert!(HEART.repeat(2).parse::<Draft>().is_err());
}
