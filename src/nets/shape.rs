//! Polycubes in any dimension.

use smallvec::SmallVec;

/// A set of unit cubes, its *cells*, on the integer lattice of any dimension.
///
/// The cells keep the order in which they were given. They need not be joined.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    dimension: usize,
    /// The cells' coordinates, one cell after another. Those of eight cubes need no allocation.
    coordinates: SmallVec<[i32; 24]>,
}

/// Why some coordinates are not a shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There is no cell, or no coordinate, to tell the dimension by.
    Empty,
    /// The cells do not all have the same number of coordinates.
    MixedDimensions,
    /// This cell is given twice.
    RepeatedCell(Vec<i32>),
}

impl Shape {
    /// The shape with these cells, each a list of coordinates. It takes O(n log n) for n cells.
    ///
    /// # Errors
    /// If there is no cell, a cell is repeated, or the cells differ in dimension.
    pub fn new(cells: impl IntoIterator<Item = impl AsRef<[i32]>>) -> Result<Self, ShapeError> {
        let mut dimension = None;
        let mut coordinates = Vec::new();
        for cell in cells {
            let cell = cell.as_ref();
            if *dimension.get_or_insert(cell.len()) != cell.len() {
                return Err(ShapeError::MixedDimensions);
            }
            coordinates.extend_from_slice(cell);
        }
        let dimension = dimension.filter(|&dimension| dimension > 0).ok_or(ShapeError::Empty)?;
        let shape = Self::of_distinct_cells(dimension, coordinates);
        let mut sorted: Vec<_> = shape.cells().collect();
        sorted.sort_unstable();
        match sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(ShapeError::RepeatedCell(pair[0].to_vec())),
            None => Ok(shape),
        }
    }

    pub(super) fn of_distinct_cells(dimension: usize, coordinates: Vec<i32>) -> Self {
        Self { dimension, coordinates: coordinates.into() }
    }

    #[inline(always)]
    pub(super) fn of_eight_cubes(coordinates: [i32; 24]) -> Self {
        Self { dimension: 3, coordinates: SmallVec::from_buf(coordinates) }
    }

    #[inline]
    pub(super) fn coordinates(&self) -> &[i32] {
        &self.coordinates
    }

    /// The shape moved so that its least coordinate on every axis is 0, if it then fits `i32`.
    pub(crate) fn at_origin(&self) -> Option<Self> {
        let least = |axis| self.cells().map(|cell| cell[axis]).min().unwrap_or(0);
        let corner: Vec<_> = (0..self.dimension).map(least).collect();
        let moved =
            self.coordinates.iter().zip(corner.iter().cycle()).map(|(x, by)| x.checked_sub(*by));
        Some(Self::of_distinct_cells(self.dimension, moved.collect::<Option<_>>()?))
    }

    /// The same shape in fewer dimensions, without the last axes on which all its cells agree. So one
    /// layer of cubes becomes a shape of squares. It is `None` if there are too few such axes.
    pub fn flattened(&self, dimension: usize) -> Option<Self> {
        let spare = self.dimension.checked_sub(dimension).filter(|_| dimension > 0)?;
        let is_constant =
            |&axis: &usize| self.cells().all(|cell| cell[axis] == self.coordinates[axis]);
        let dropped: Vec<_> = (0..self.dimension).rev().filter(is_constant).take(spare).collect();
        let axes = (0..self.dimension).cycle();
        let kept = self.coordinates.iter().zip(axes).filter(|(_, axis)| !dropped.contains(axis));
        (dropped.len() == spare)
            .then(|| Self::of_distinct_cells(dimension, kept.map(|(&x, _)| x).collect()))
    }

    /// How many coordinates each cell has: 3 for a shape that might fold into a tesseract.
    pub fn dimension(&self) -> usize {
        self.dimension
    }

    /// The coordinates of each cell.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &[i32]> + Clone {
        self.coordinates.chunks_exact(self.dimension)
    }
}
