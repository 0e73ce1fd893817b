//! Pairing off a tree's vertices as opposite facets, once for each orbit, and unfolding the result.
//!
//! A pairing is a sorted list of pairs of classes, and is kept if no symmetry of the tree makes it
//! less. Every start of such a list is least too, so the search stops at any start that is not.

use std::sync::Arc;

use super::MOST_LISTED;
use super::trees::Tree;
use crate::nets::Shape;

const MOST_VERTICES: usize = 2 * MOST_LISTED;

/// A tree with its first pairs chosen.
#[derive(Clone)]
pub struct Pairing {
    tree: Arc<Tree>,
    /// The first `made` are chosen, each as the lesser class and then the greater.
    pairs: [(u8, u8); MOST_LISTED],
    made: usize,
    /// How many vertices of each class have no partner yet.
    single: [u8; MOST_VERTICES],
}

impl Pairing {
    pub fn new(tree: Tree) -> Self {
        let single =
            std::array::from_fn(|class| tree.classes.get(class).map_or(0, |class| class.size));
        Self { tree: Arc::new(tree), pairs: [(0, 0); MOST_LISTED], made: 0, single }
    }

    /// Visits every way to go on until only `left` pairs are still to choose.
    pub fn extend(&mut self, left: usize, visit: &mut impl FnMut(&Self)) {
        if self.made + left >= self.tree.vertices / 2 {
            return visit(self);
        }
        let a = self.single.iter().position(|&single| single > 0).expect("a pair is left");
        let least_partner = match self.pairs[..self.made].last() {
            Some(&(first, second)) if usize::from(first) == a => usize::from(second),
            _ => a,
        };
        self.single[a] -= 1;
        for b in least_partner..self.tree.classes.len() {
            if self.single[b] > 0 && !self.tree.are_joined(a, b) {
                self.single[b] -= 1;
                self.pairs[self.made] = (a as u8, b as u8);
                self.made += 1;
                if self.is_least() {
                    self.extend(left, visit);
                }
                self.made -= 1;
                self.single[b] += 1;
            }
        }
        self.single[a] += 1;
    }

    fn is_least(&self) -> bool {
        let pairs = &self.pairs[..self.made];
        let code = |a: u8, b: u8| u16::from_be_bytes([a.min(b), a.max(b)]);
        let mut room = [0; MOST_LISTED];
        let images = &mut room[..self.made];
        self.tree.symmetries.chunks_exact(self.tree.classes.len()).all(|to| {
            for (image, &(a, b)) in images.iter_mut().zip(pairs) {
                *image = code(to[usize::from(a)], to[usize::from(b)]);
            }
            images.sort_unstable();
            pairs.iter().map(|&(a, b)| code(a, b)).le(images.iter().copied())
        })
    }

    /// The facet of each vertex: the kth pair gets 2k and 2k + 1.
    fn facets(&self) -> [usize; MOST_VERTICES] {
        let mut facets = [0; MOST_VERTICES];
        let mut taken = [0; MOST_VERTICES];
        for (pair, &(a, b)) in self.pairs[..self.made].iter().enumerate() {
            for (class, facet) in [(usize::from(a), 2 * pair), (usize::from(b), 2 * pair + 1)] {
                facets[self.tree.classes[class].first + taken[class]] = facet;
                taken[class] += 1;
            }
        }
        facets
    }

    /// The net of a complete pairing, at the origin and with its cells sorted.
    ///
    /// A cell is one number, with a field of bits for each axis, so that sorting is quick. A side of
    /// a cell is twice its axis, plus 1 if it faces forwards.
    pub fn unfold(&self) -> Shape {
        const BITS: usize = 6;
        const MIDDLE: u64 = 1 << (BITS - 1);
        let facets = self.facets();
        let dimension = self.made - 1;
        let shift = |axis: usize| BITS * (dimension - 1 - axis);
        let mut cells = [(0..dimension).map(|axis| MIDDLE << shift(axis)).sum(); MOST_VERTICES];
        let mut lowest = [MIDDLE; MOST_LISTED];
        let field = |cell: u64, axis| cell >> shift(axis) & (2 * MIDDLE - 1);
        // For each cell and pair, the side that faces the pair's first facet. The root is in pair 0.
        let from_root: [u8; MOST_LISTED] =
            std::array::from_fn(|pair| 2 * pair.saturating_sub(1) as u8);
        let mut sides = [from_root; MOST_VERTICES];
        for class in &self.tree.classes {
            let Some(parent) = class.parent else { continue };
            let from = self.tree.classes[parent].first;
            for to in class.first..class.first + usize::from(class.size) {
                let side = sides[from][facets[to] / 2] ^ (facets[to] % 2) as u8;
                sides[to] = sides[from];
                sides[to][facets[from] / 2] = side ^ 1 ^ (facets[from] % 2) as u8;
                let axis = usize::from(side / 2);
                let step = 1 << shift(axis);
                cells[to] = if side % 2 == 1 { cells[from] + step } else { cells[from] - step };
                lowest[axis] = lowest[axis].min(field(cells[to], axis));
            }
        }
        let cells = &mut cells[..self.tree.vertices];
        cells.sort_unstable();
        let mut coordinates = Vec::with_capacity(cells.len() * dimension);
        for &cell in &*cells {
            coordinates
                .extend((0..dimension).map(|axis| (field(cell, axis) - lowest[axis]) as i32));
        }
        Shape::of_distinct_cells(dimension, coordinates)
    }
}
