//! Every domino is used, so a domino with one place left lies there.

use super::{Effect, Found, Position, Reason};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for domino in position.unused() {
        if let Some(&[place]) = position.places(domino, 1).as_deref() {
            let digits = place.halves().map(|(digit, cell)| Effect::Write(cell, digit));
            found.add(digits.into_iter().chain([Effect::Join(place.edge())]), || {
                Reason::OnlyPlace(place)
            });
        }
    }
}
