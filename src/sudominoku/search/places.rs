//! The places left for each unused domino.

use fearless_simd::prelude::*;

use super::bits::{Sets, Spot};
use super::edges::{Edges, Packed};
use super::state::{Lay, State};
use crate::sudominoku::{Cell, Domino, Edge};

/// For each digit, the live edges that may have it on their first cell, and on their second.
pub struct Ends {
    first: [Packed; 10],
    second: [Packed; 10],
}

impl Ends {
    #[inline(always)]
    pub fn new<S: Simd>(state: &State<Sets<S>>) -> Self {
        let mut ends = Self { first: [[0; 3]; 10], second: [[0; 3]; 10] };
        for (pair, cells) in state.digits.into_iter().enumerate() {
            let (first, second) = (state.live & Edges::starting_in(cells), Edges::ending_in(cells));
            ends.first[2 * pair] = first.pack();
            ends.first[2 * pair + 1] = first.swap_halves().pack();
            ends.second[2 * pair] = second.pack();
            ends.second[2 * pair + 1] = second.swap_halves().pack();
        }
        ends
    }

    /// The places of the domino with this index.
    #[inline(always)]
    pub fn places(&self, domino: u32) -> Places {
        let [a, b] = Domino::ALL[domino as usize].digits();
        let (a, b) = (a.index(), b.index());
        let word = |a: usize, b: usize, tier: usize| self.first[a][tier] & self.second[b][tier];
        Places {
            digits: [a as u8, b as u8],
            words: [
                word(a, b, 0),
                word(a, b, 1),
                word(a, b, 2),
                word(b, a, 0),
                word(b, a, 1),
                word(b, a, 2),
            ],
        }
    }
}

/// Narrows the places of every unused domino to those on one cell: the cell with the fewest.
pub fn keep_to_scarcest_cell(dominoes: &mut Vec<Places>) {
    let mut counts = [0u32; 128];
    for mut places in dominoes.iter().copied() {
        while let Some(Lay { first, down, .. }) = places.pop() {
            counts[usize::from(first.0)] += 1;
            counts[usize::from(first.next(down).0)] += 1;
        }
    }
    let count = |cell: &Cell| counts[usize::from(Spot::of(*cell).0)];
    let scarcest = Cell::all().filter(|cell| count(cell) > 0).min_by_key(count);
    let mut edges: Packed = [0; 3];
    for edge in scarcest
        .iter()
        .flat_map(|&cell| cell.neighbours().flat_map(move |other| Edge::new(cell, other)))
    {
        let first = Spot::of(edge.cells()[0]);
        edges[first.lane()] |= 1 << (first.bit() + 32 * u32::from(edge.is_down()));
    }
    dominoes.retain_mut(|places| {
        places.words.iter_mut().zip(edges.iter().cycle()).for_each(|(word, edges)| *word &= edges);
        places.len() > 0
    });
}

/// The placements of one domino, to be taken one by one.
#[derive(Clone, Copy)]
pub struct Places {
    digits: [u8; 2],
    /// The [`Packed`] edges with the lower digit first, then those with the higher digit first.
    words: [u64; 6],
}

impl Places {
    #[inline(always)]
    pub fn len(&self) -> u32 {
        let mut places = 0;
        for word in self.words {
            places += word.count_ones();
        }
        places
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Lay> {
        // Without a branch for each word: which comes first is anyone's guess.
        let mut filled = 0u32;
        for index in 0..6 {
            filled |= u32::from(self.words[index] != 0) << index;
        }
        let index = filled.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let bit = word.trailing_zeros() as u8;
        *word &= *word - 1;
        let (turned, tier) = (index / 3, index as u8 % 3);
        Some(Lay {
            first: Spot(tier * 32 + bit % 32),
            down: bit >= 32,
            digits: [self.digits[turned].into(), self.digits[1 - turned].into()],
        })
    }
}
