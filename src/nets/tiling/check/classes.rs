//! The classes of cells modulo a lattice.

use num_bigint::{BigInt, BigUint};

/// The number of classes, unless the vectors are dependent: the determinant's absolute value. It is
/// worked out in 64 bits if nothing overflows them.
pub fn volume(lattice: &[Vec<i32>]) -> Option<BigUint> {
    let narrow = |[a, b, c, d, by]: [&i64; 5]| {
        a.checked_mul(*b)?.checked_sub(c.checked_mul(*d)?)?.checked_div(*by)
    };
    let wide = |[a, b, c, d, by]: [&BigInt; 5]| Some((a * b - c * d) / by);
    let volume =
        determinant(lattice, narrow).map(BigInt::from).or_else(|| determinant(lattice, wide))?;
    Some(volume.into_parts().1).filter(|volume| *volume != BigUint::ZERO)
}

/// Up to its sign, by Bareiss's elimination. `step` is `(a·b − c·d) / by`, which is whole, or fails.
fn determinant<T: From<i32> + PartialEq>(
    lattice: &[Vec<i32>],
    step: impl Fn([&T; 5]) -> Option<T>,
) -> Option<T> {
    let mut rows: Vec<Vec<T>> =
        lattice.iter().map(|row| row.iter().map(|&x| x.into()).collect()).collect();
    let zero = T::from(0);
    let mut previous = T::from(1);
    for column in 0..lattice.len() {
        let Some(place) = rows.iter().position(|row| row[column] != zero) else {
            return Some(zero);
        };
        let mut pivot = rows.swap_remove(place);
        for row in &mut rows {
            for later in column + 1..lattice.len() {
                row[later] =
                    step([&row[later], &pivot[column], &row[column], &pivot[later], &previous])?;
            }
        }
        previous = pivot.swap_remove(column);
    }
    Some(previous)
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
        let mut cell = self.reduced(cell);
        let mut class = 0;
        for (column, row) in self.rows.iter().enumerate() {
            self.divide(&mut cell, row, column);
            class = class * row[column] + cell[column];
        }
        class as usize
    }

    fn reduced(&self, vector: &[i32]) -> Vec<i64> {
        vector.iter().map(|&x| self.least(x.into())).collect()
    }

    /// Takes from `vector` the multiple of `row` that leaves the remainder in `column`.
    fn divide(&self, vector: &mut [i64], row: &[i64], column: usize) {
        if vector[column] < row[column] {
            return;
        }
        let times = vector[column] / row[column];
        for (entry, &step) in
            vector[column..].iter_mut().zip(&row[column..]).filter(|(_, step)| **step != 0)
        {
            *entry = self.least(*entry - times * step);
        }
    }

    /// Dividing is slow, and most numbers need none.
    fn least(&self, number: i64) -> i64 {
        if (0..self.count).contains(&number) { number } else { number.rem_euclid(self.count) }
    }
}
