//! A setter's draft, as text and as the page's pieces: what is read is written back the same.

#![no_main]

use std::collections::BTreeSet;

use libfuzzer_sys::fuzz_target;
use tilefold::input::{Entry, Reader};
use tilefold::internal::page::Design;
use tilefold::sudominoku::{Draft, Puzzle};
use tilefold_fuzz::{check_message, entries};

fuzz_target!(|bytes: &[u8]| {
    for entry in entries(Reader::new(bytes).drafts()) {
        if let Entry::Draft(draft) = entry {
            check_draft(&draft);
        }
    }
    if let Ok(pieces) = str::from_utf8(bytes)
        && let Ok(design) = Design::new(pieces, pieces, 1)
        && let Some(text) = serde_json::to_value(design).unwrap()["as_text"].as_str()
    {
        check_draft(&text.parse().expect("the page's text is a draft"));
    }
});

fn check_draft(draft: &Draft) {
    if let Some(fault) = draft.fault() {
        return check_message(&fault.to_string());
    }
    let halves = [draft.singles(), draft.dominoes().as_flattened()].concat();
    let cells: BTreeSet<_> = halves.iter().map(|&(_, cell)| cell).collect();
    assert_eq!(cells.len(), halves.len(), "a cell is used twice");

    let text = draft.to_string();
    let again: Draft = text.parse().unwrap();
    assert_eq!(again.dominoes(), draft.dominoes(), "{text}");
    assert_eq!(
        BTreeSet::from_iter(again.singles()),
        BTreeSet::from_iter(draft.singles()),
        "{text}"
    );
    if !text.contains('?') {
        assert_eq!(text.parse::<Puzzle>().unwrap().placements().len(), draft.dominoes().len());
    }
}
