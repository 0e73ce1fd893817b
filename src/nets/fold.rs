//! Folding a shape onto a cube, by carrying the orientation from cell to cell.

use super::{Face, Facet, Shape};

/// How a tree-like shape lies on the cube of one more dimension.
///
/// Cells go by their places in [`Shape::cells`], from 0. The first stays where it is, as the facet
/// at the negative end of the new, last axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folding {
    /// The coordinates of the first cell.
    pub(super) origin: Vec<i32>,
    facets: Vec<Facet>,
    /// For each cell in turn, the facet that each axis of the shape points at.
    ahead: Vec<Facet>,
    folds: Vec<Fold>,
}

/// A quarter turn of one cell, and of all that hangs on it, about a face that it shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fold {
    /// The shared face, as one of the cell that holds still.
    pub hinge: Face,
    /// The cell that turns.
    pub cell: usize,
}

/// Why a shape is not a net. All but [`Overlap`](Self::Overlap) break the contest's promise of a
/// tree-like shape of the right size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotANet {
    /// It does not have one cell for each facet.
    CellCount {
        /// The cube's facets.
        needed: usize,
        /// The shape's cells.
        found: usize,
    },
    /// Its cells are not all joined face to face.
    InPieces,
    /// Its face contacts form a loop.
    Loop,
    /// It folds, but two cells land on one facet.
    Overlap,
}

impl Shape {
    /// Folds the shape, at every face that two cells share, onto the cube of one more dimension.
    /// It takes O(d³) in d dimensions, however many cells there are.
    ///
    /// # Errors
    /// If the shape is not a net of that cube. The error says why.
    pub fn fold(&self) -> Result<Folding, NotANet> {
        Some(self.fold_with_clashes()?).filter(Folding::is_net).ok_or(NotANet::Overlap)
    }

    /// Like [`fold`](Self::fold), but cells may land on the same facet: see [`Folding::clashes`].
    ///
    /// # Errors
    /// If the shape is not tree-like with one cell for each facet. Never [`NotANet::Overlap`].
    pub fn fold_with_clashes(&self) -> Result<Folding, NotANet> {
        let needed = 2 * (self.dimension() + 1);
        let found = self.cells().len();
        if found != needed {
            return Err(NotANet::CellCount { needed, found });
        }
        let cells: Vec<_> = self.cells().collect();
        let mut folding = Folding::flat(cells[0]);
        let mut reached = vec![false; needed];
        reached[0] = true;
        let mut contacts = 0;
        for visited in 0..needed {
            let from = match visited {
                0 => 0,
                _ => folding.folds.get(visited - 1).ok_or(NotANet::InPieces)?.cell,
            };
            for (cell, coordinates) in cells.iter().enumerate() {
                let Some(side) = side_towards(cells[from], coordinates) else { continue };
                contacts += usize::from(from < cell);
                if !std::mem::replace(&mut reached[cell], true) {
                    folding.turn(Fold { hinge: Face { cell: from, side }, cell });
                }
            }
        }
        if contacts >= needed { Err(NotANet::Loop) } else { Ok(folding) }
    }
}

impl Folding {
    /// Every cell lying as the first does, with no fold made.
    fn flat(origin: &[i32]) -> Self {
        let dimension = origin.len();
        let cells = 2 * (origin.len() + 1);
        let ahead: Vec<_> = (0..dimension).map(|axis| Facet::new(axis, true)).collect();
        Self {
            origin: origin.to_vec(),
            facets: vec![Facet::new(dimension, false); cells],
            ahead: ahead.repeat(cells),
            folds: Vec::with_capacity(cells - 1),
        }
    }

    /// The cell lands on the facet beyond the hinge, and a further step the same way would reach
    /// the facet opposite the one that it came from.
    fn turn(&mut self, fold @ Fold { hinge, cell }: Fold) {
        let dimension = self.origin.len();
        let left = self.facets[hinge.cell];
        let (from, to) = (hinge.cell * dimension, cell * dimension);
        self.facets[cell] = self.beyond(hinge);
        self.ahead.copy_within(from..from + dimension, to);
        self.ahead[to + hinge.side.axis()] = if hinge.side.is_positive() { -left } else { left };
        self.folds.push(fold);
    }

    /// The facet that each cell lands on.
    pub fn facets(&self) -> &[Facet] {
        &self.facets
    }

    /// The facet across a face once it is folded. This tells how each cell is turned.
    ///
    /// # Panics
    /// If the shape has no such face.
    pub fn beyond(&self, Face { cell, side }: Face) -> Facet {
        let dimension = self.origin.len();
        let ahead = self.ahead[cell * dimension..][..dimension][side.axis()];
        if side.is_positive() { ahead } else { -ahead }
    }

    /// One fold for each cell but the first, nearest first, so each hinges on a cell in its place.
    pub fn folds(&self) -> &[Fold] {
        &self.folds
    }

    /// Whether every facet is covered, each by one cell. It takes O(d²).
    pub fn is_net(&self) -> bool {
        (1..self.facets.len()).all(|cell| !self.facets[..cell].contains(&self.facets[cell]))
    }

    /// Each facet that several cells land on, with those cells. It takes O(d²).
    pub fn clashes(&self) -> Vec<(Facet, Vec<usize>)> {
        let groups = self.every_facet().map(|facet| (facet, self.cells_on(facet).collect()));
        groups.filter(|(_, cells): &(_, Vec<_>)| cells.len() > 1).collect()
    }

    /// The facets that no cell lands on. It takes O(d²).
    pub fn bare(&self) -> Vec<Facet> {
        self.every_facet().filter(|facet| !self.facets.contains(facet)).collect()
    }

    /// The pairs of free faces that meet when a net is folded, or none if this is no net. Every
    /// face that is not a hinge is in one pair. It takes O(d³).
    pub fn glued(&self) -> Vec<[Face; 2]> {
        if !self.is_net() {
            return Vec::new();
        }
        let faces =
            |cell| (0..2 * self.origin.len()).map(move |side| Face { cell, side: Facet(side) });
        let with_partner = |face: Face| {
            let mut opposite = self.cells_on(self.beyond(face)).flat_map(faces);
            Some([face, opposite.find(|&other| self.beyond(other) == self.facets[face.cell])?])
        };
        let is_hinge = |pair: &[Face; 2]| self.folds.iter().any(|fold| pair.contains(&fold.hinge));
        let pairs = (0..self.facets.len()).flat_map(faces).filter_map(with_partner);
        pairs.filter(|pair| pair[0] < pair[1] && !is_hinge(pair)).collect()
    }

    fn every_facet(&self) -> impl Iterator<Item = Facet> {
        (0..self.facets.len()).map(Facet)
    }

    fn cells_on(&self, facet: Facet) -> impl Iterator<Item = usize> {
        (0..self.facets.len()).filter(move |&cell| self.facets[cell] == facet)
    }
}

/// The side of one cell that another lies against, if they share a face.
#[inline]
fn side_towards(from: &[i32], to: &[i32]) -> Option<Facet> {
    let axis = from.iter().zip(to).position(|(a, b)| a != b)?;
    let touches = from[axis].abs_diff(to[axis]) == 1 && from[axis + 1..].iter().eq(&to[axis + 1..]);
    touches.then_some(Facet::new(axis, from[axis] < to[axis]))
}
