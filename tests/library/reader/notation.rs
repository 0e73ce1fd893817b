//! Cells, moves and the other small notations.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use tilefold::input::ReadError;
use tilefold::nets::Facet;
use tilefold::sudominoku::logic::{Move, Technique};
use tilefold::sudominoku::{Cell, Digit, Edge, Grade};

use crate::common::corpus;

fn check<T>(values: impl IntoIterator<Item = T>, refused: &[&str])
where
    T: FromStr<Err = ReadError> + Display + Debug + PartialEq,
{
    for value in values {
        assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    }
    for text in refused.iter().chain(&["", "-", "ї"]) {
        let message = text.parse::<T>().unwrap_err().to_string();
        assert!(message.starts_with("expected "), "{message}");
    }
}

#[test]
fn what_displays_reads_back_and_near_misses_are_refused() {
    let edges = || Cell::all().flat_map(|a| Cell::all().filter_map(move |b| Edge::new(a, b)));
    let writes =
        Cell::all().zip(Digit::all().cycle()).map(|(cell, digit)| Move::Write(cell, digit));
    let layout = corpus("ten")[0].solve().unwrap();
    check(Digit::all(), &["0", "10", "+1", "01"]);
    check(Cell::all(), &["J1", "A0", "A10", "1A"]);
    check(edges(), &["A9-B1", "A1-A1", "A1/A2", "A1-A2-A3"]);
    check(layout.placements().map(|placement| placement.domino()), &["3-3", "0-1", "12"]);
    check(
        edges().map(Move::Join).chain(edges().map(Move::Wall)).chain(writes),
        &["A1=8 A2=3", "A1"],
    );
    check(Technique::all().map(Technique::grade), &["simple"]);
    check([Grade::Beyond, Grade::Ambiguous, Grade::Unsolvable], &[]);
    check(Technique::all(), &["guess"]);
    check((0..140).map(|side| Facet::new(side / 2, side % 2 == 0)), &["x", "+x0", "+x4", "+y5"]);
    assert!(Technique::all().all(|technique| technique.id().parse().ok() == Some(technique)));
}
