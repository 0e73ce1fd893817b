//! The free cells of one digit each take a different partner. So if one of them can take only one
//! partner, or two of them only two, those partners are claimed, and the others must do without.

use super::missing_partners::needing;
use super::{Found, Position, Reason};
use crate::sudominoku::Digit;
use crate::sudominoku::logic::deduction::Claim;
use crate::sudominoku::logic::sets::{Cells, Digits, choices};

pub fn find(position: &Position, found: &mut Found<'_>) {
    for digit in Digit::all() {
        let lacks = position.lacks(digit);
        let written: Vec<_> =
            ((position.cells(digit) & position.free()) - position.empty()).iter().collect();
        for claiming in [1, 2].into_iter().flat_map(|size| choices(&written, size)) {
            let claiming: Cells = claiming.collect();
            let neighbours = position.live().step(claiming).iter();
            let partners =
                lacks & neighbours.map(|neighbour| position.marks(neighbour)).collect::<Digits>();
            if partners.len() != claiming.len() {
                continue;
            }
            let claim = Some(Claim { cells: claiming, partners });
            for &cell in written.iter().filter(|&&cell| !claiming.has(cell)) {
                found.add(needing(position, cell, lacks - partners), || Reason::MissingPartners {
                    cell,
                    digit,
                    lacks,
                    claim,
                });
            }
        }
    }
}
