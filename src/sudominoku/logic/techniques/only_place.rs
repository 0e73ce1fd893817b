//! Every domino is used, so a domino with one place left lies there.

use super::{Effect, Found, Position, Reason};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for (_, places) in position.scarce_dominoes(1) {
        if let [place] = places[..] {
            let digits = place.halves().map(|(digit, cell)| Effect::Write(cell, digit));
            found.add(digits.into_iter().chain([Effect::Join(place.edge())]), || {
                Reason::OnlyPlace(place)
            });
        }
    }
}
