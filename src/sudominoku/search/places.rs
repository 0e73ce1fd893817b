//! The places left for each unused domino.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::bits::{Sets, Spot, ones};
use super::edges::{Edges, Packed};
use super::state::{RawPlacement, State};
use crate::sudominoku::{Cell, Domino, Edge};

/// For each digit, the live edges that may have it on their first cell, and on their second.
pub struct Ends<S: Simd>([[u64x4<S>; 2]; 10]);

impl<S: Simd> Ends<S> {
    #[inline(always)]
    pub fn new(state: &State<Sets<S>>) -> Self {
        let mut ends = [[state.free.bitcast(); 2]; 10];
        for (pair, cells) in state.digits.into_iter().enumerate() {
            let (first, second) = (state.live & Edges::starting_in(cells), Edges::ending_in(cells));
            [ends[2 * pair][0], ends[2 * pair + 1][0]] = first.pack();
            [ends[2 * pair][1], ends[2 * pair + 1][1]] = second.pack();
        }
        Self(ends)
    }

    /// The places of whichever of these dominoes has the fewest.
    #[inline(always)]
    pub fn scarcest(&self, dominoes: u64) -> Places {
        let mut fewest = u64::MAX;
        for domino in ones(dominoes) {
            let [straight, turned] = self.both_ways(domino);
            let places = (straight.count_ones() + turned.count_ones()).reduce_sum();
            fewest = fewest.min(places << 8 | u64::from(domino));
        }
        self.places(fewest as u32 & 0xff)
    }

    /// The places of the domino with this index.
    #[inline(always)]
    pub fn places(&self, domino: u32) -> Places {
        let [straight, turned] = self.both_ways(domino);
        let ([p, q, r, _], [s, t, u, _]) = (straight.to_array(), turned.to_array());
        Places {
            digits: Domino::ALL[domino as usize].digits().map(|digit| digit.index() as u8),
            words: [p, q, r, s, t, u],
        }
    }

    /// The edges that the domino can cover with its lower digit first, and with its higher.
    #[inline(always)]
    fn both_ways(&self, domino: u32) -> [u64x4<S>; 2] {
        let [a, b] = Domino::ALL[domino as usize].digits();
        let ([a_first, a_second], [b_first, b_second]) = (self.0[a.index()], self.0[b.index()]);
        [a_first & b_second, a_second & b_first]
    }
}

/// Narrows the places of every unused domino to those on one cell: the cell with the fewest.
#[inline(always)]
pub fn keep_to_scarcest_cell(dominoes: &mut Vec<Places>) {
    // Plane `k` has bit `k` of each edge's number of placements, which is at most 72.
    let mut planes: [Packed; 7] = [[0; 3]; 7];
    for places in &*dominoes {
        for mut carries in places.words.as_chunks::<3>().0.iter().copied() {
            for plane in &mut planes {
                for (word, bits) in plane.iter_mut().enumerate() {
                    (*bits, carries[word]) = (*bits ^ carries[word], *bits & carries[word]);
                }
            }
        }
    }
    let mut scarcest = (u32::MAX, [0; 3]);
    for &edges in &*EDGES_OF_CELLS {
        let mut count = 0;
        for (k, plane) in planes.iter().enumerate() {
            for tier in 0..3 {
                count += (plane[tier] & edges[tier]).count_ones() << k;
            }
        }
        if (1..scarcest.0).contains(&count) {
            scarcest = (count, edges);
        }
    }
    dominoes.retain_mut(|places| {
        (0..6).for_each(|word| places.words[word] &= scarcest.1[word % 3]);
        places.len() > 0
    });
}

static EDGES_OF_CELLS: LazyLock<[Packed; 81]> =
    LazyLock::new(|| std::array::from_fn(|index| edges_of(Cell::from_index(index))));

fn edges_of(cell: Cell) -> Packed {
    let mut edges = [0; 3];
    for edge in cell.neighbours().filter_map(|other| Edge::new(cell, other)) {
        let first = Spot::of(edge.cells()[0]);
        edges[first.lane()] |= 1 << (first.bit() + 32 * u32::from(edge.is_down()));
    }
    edges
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
    pub fn pop(&mut self) -> Option<RawPlacement> {
        // There is no branch for each word, since the processor could not predict which comes first.
        let mut filled = 0u32;
        for index in 0..6 {
            filled |= u32::from(self.words[index] != 0) << index;
        }
        let index = filled.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let bit = word.trailing_zeros() as u8;
        *word &= *word - 1;
        let turned = index / 3;
        let tier = index as u8 % 3;
        Some(RawPlacement {
            first: Spot(tier * 32 + bit % 32),
            down: bit >= 32,
            digits: [self.digits[turned].into(), self.digits[1 - turned].into()],
        })
    }
}
