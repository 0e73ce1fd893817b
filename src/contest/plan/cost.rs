//! What a puzzle costs the plainest right program: one that lays a domino on the first empty cell, and
//! searches the whole tree. A node is a board on which it looks for such a domino.

use crate::sudominoku::{Cell, Digit, Puzzle};

/// No test costs more than this, but for the statement's example and the tests of speed. The judges'
/// own file of 2011 costs 4,419 nodes, and 2,870 if each search stops at its first solution.
pub const MOST_NODES: usize = 2500;

pub fn is_within(puzzle: &Puzzle, nodes: usize) -> bool {
    let mut search = Search { is_filled: [false; 81], in_unit: [0; 27], partners: [0; 9], nodes };
    let half = |(digit, cell): (Digit, Cell)| (digit.index(), cell.index());
    for (digit, cell) in puzzle.singles().into_iter().enumerate() {
        search.toggle_cell(digit, cell.index());
    }
    for placement in puzzle.placements() {
        search.toggle_domino(placement.halves().map(half));
    }
    search.finishes(0)
}

/// Digits are from 0, and a set of them has a bit for each.
struct Search {
    is_filled: [bool; 81],
    in_unit: [u16; 27],
    /// For each digit, those that it shares a used domino with.
    partners: [u16; 9],
    /// How many more it may visit.
    nodes: usize,
}

impl Search {
    fn finishes(&mut self, from: usize) -> bool {
        let Some(first) = (from..81).find(|&cell| !self.is_filled[cell]) else { return true };
        let Some(nodes) = self.nodes.checked_sub(1) else { return false };
        self.nodes = nodes;
        for (second, is_on_board) in [(first + 1, first % 9 < 8), (first + 9, first < 72)] {
            if !is_on_board || self.is_filled[second] {
                continue;
            }
            for a in digits_outside(self.seen_from(first)) {
                for b in digits_outside(self.seen_from(second) | self.partners[a] | 1 << a) {
                    self.toggle_domino([(a, first), (b, second)]);
                    if !self.finishes(first) {
                        return false;
                    }
                    self.toggle_domino([(a, first), (b, second)]);
                }
            }
        }
        true
    }

    fn seen_from(&self, cell: usize) -> u16 {
        units(cell).iter().fold(0, |seen, &unit| seen | self.in_unit[unit])
    }

    fn toggle_domino(&mut self, [(a, first), (b, second)]: [(usize, usize); 2]) {
        self.partners[a] ^= 1 << b;
        self.partners[b] ^= 1 << a;
        self.toggle_cell(a, first);
        self.toggle_cell(b, second);
    }

    fn toggle_cell(&mut self, digit: usize, cell: usize) {
        self.is_filled[cell] ^= true;
        units(cell).iter().for_each(|&unit| self.in_unit[unit] ^= 1 << digit);
    }
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn digits_outside(set: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |digit| set >> digit & 1 == 0)
}
