//! The classes of cells modulo a lattice.

use num_bigint::{BigInt, BigUint};

/// The number of classes, unless the vectors are dependent: the determinant's absolute value, by
/// Bareiss's elimination, whose divisions are exact.
pub fn volume(lattice: &[Vec<i32>]) -> Option<BigUint> {
    let mut rows: Vec<Vec<BigInt>> =
        lattice.iter().map(|row| row.iter().map(|&x| x.into()).collect()).collect();
    let mut previous = BigInt::from(1);
    for column in 0..lattice.len() {
        let mut pivot = rows.swap_remove(rows.iter().position(|row| row[column] != BigInt::ZERO)?);
        for row in &mut rows {
            for later in column + 1..lattice.len() {
                row[later] =
                    (&row[later] * &pivot[column] - &row[column] * &pivot[later]) / &previous;
            }
        }
        previous = pivot.swap_remove(column);
    }
    Some(previous.into_parts().1)
}

/// A triangular basis of the lattice.
///
/// A lattice with n classes holds n times every vector, so all entries are kept modulo n. That is
/// at most a count of cells in memory, so their products are far from overflow.
pub struct Classes {
    count: i64,
    /// Row k is zero before column k, and positive there.
    rows: Vec<Vec<i64>>,
}

impl Classes {
    /// `count` must be the lattice's [`volume`].
    pub fn new(lattice: &[Vec<i32>], count: usize) -> Self {
        let mut classes = Self { count: count as i64, rows: Vec::new() };
        let mut rest: Vec<_> = lattice.iter().map(|vector| classes.reduced(vector)).collect();
        for column in 0..lattice.len() {
            let mut pivot = vec![0; lattice.len()];
            pivot[column] = classes.count;
            for row in &mut rest {
                // Euclid's algorithm, on whole rows.
                while row[column] != 0 {
                    classes.divide(&mut pivot, row, column);
                    std::mem::swap(&mut pivot, row);
                }
            }
            classes.rows.push(pivot);
        }
        classes
    }

    /// The cell's class, as a number below their count.
    pub fn of(&self, cell: &[i32]) -> usize {
        let (mut cell, mut class) = (self.reduced(cell), 0);
        for (column, row) in self.rows.iter().enumerate() {
            self.divide(&mut cell, row, column);
            class = class * row[column] + cell[column];
        }
        class as usize
    }

    fn reduced(&self, vector: &[i32]) -> Vec<i64> {
        vector.iter().map(|&x| i64::from(x).rem_euclid(self.count)).collect()
    }

    /// Takes from `vector` the multiple of `row` that leaves the remainder in `column`.
    fn divide(&self, vector: &mut [i64], row: &[i64], column: usize) {
        let times = vector[column] / row[column];
        for (entry, step) in vector.iter_mut().zip(row).skip(column) {
            *entry = (*entry - times * step).rem_euclid(self.count);
        }
    }
}
