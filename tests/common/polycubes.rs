//! Polycubes by brute force.

use std::collections::BTreeSet;

pub type Cells = Vec<Vec<i32>>;

/// The shape in every turn and mirror image, moved to the origin, with its cells sorted.
pub fn orientations(shape: &Cells) -> Vec<Cells> {
    let dimension = shape[0].len();
    let mut orders: Vec<Vec<usize>> = vec![vec![]];
    for axis in 0..dimension {
        let inserted =
            |order: &Vec<usize>, at: usize| [&order[..at], &[axis], &order[at..]].concat();
        orders =
            orders.iter().flat_map(|order| (0..=axis).map(move |at| inserted(order, at))).collect();
    }
    let mut all = Vec::new();
    for order in orders {
        for flips in 0..1 << dimension {
            let signed = |cell: &Vec<i32>, axis: usize| {
                if flips >> axis & 1 == 1 { -cell[axis] } else { cell[axis] }
            };
            let lowest: Vec<_> = (0..dimension)
                .map(|axis| shape.iter().map(|cell| signed(cell, axis)).min().unwrap())
                .collect();
            let mut cells: Cells = shape
                .iter()
                .map(|cell| order.iter().map(|&axis| signed(cell, axis) - lowest[axis]).collect())
                .collect();
            cells.sort();
            all.push(cells);
        }
    }
    all
}

fn touch(a: &[i32], b: &[i32]) -> bool {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).sum::<u32>() == 1
}

/// Every connected shape of `size` cells, up to turns and mirror images; or only the tree-like ones.
pub fn free_shapes(dimension: usize, size: usize, tree_like: bool) -> BTreeSet<Cells> {
    let mut shapes = BTreeSet::from([vec![vec![0; dimension]]]);
    for _ in 1..size {
        let mut grown = BTreeSet::new();
        for shape in &shapes {
            for (cell, direction) in shape
                .iter()
                .flat_map(|cell| (0..2 * dimension).map(move |direction| (cell, direction)))
            {
                let mut new = cell.clone();
                new[direction / 2] += if direction % 2 == 0 { 1 } else { -1 };
                let contacts = shape.iter().filter(|other| touch(other, &new)).count();
                if !shape.contains(&new) && (contacts == 1 || !tree_like) {
                    grown.insert(
                        orientations(&[&shape[..], &[new]].concat()).into_iter().min().unwrap(),
                    );
                }
            }
        }
        shapes = grown;
    }
    shapes
}

/// A shape in three dimensions, at the origin, in the contest's format.
pub fn contest_text(shape: &Cells) -> String {
    let [m, n, k] = [0, 1, 2].map(|axis| shape.iter().map(|cell| cell[axis]).max().unwrap() + 1);
    let mut text = format!("{m} {n} {k}\n");
    for row in 0..n * k {
        text.extend(
            (0..m).map(|x| if shape.contains(&vec![x, row % n, row / n]) { 'x' } else { '.' }),
        );
        text.push('\n');
    }
    text
}

/// The shape in every turn, with no mirror image: those that quarter turns lead to.
pub fn turns(shape: &Cells) -> BTreeSet<Cells> {
    let mut seen = BTreeSet::new();
    let mut to_visit = vec![at_origin(shape.clone())];
    while let Some(shape) = to_visit.pop() {
        if seen.insert(shape.clone()) {
            for axis in 1..shape[0].len() {
                let mut turned = shape.clone();
                turned.iter_mut().for_each(|cell| (cell[0], cell[axis]) = (-cell[axis], cell[0]));
                to_visit.push(at_origin(turned));
            }
        }
    }
    seen
}

/// The shape moved to the origin, with its cells sorted.
pub fn at_origin(mut shape: Cells) -> Cells {
    for axis in 0..shape[0].len() {
        let lowest = shape.iter().map(|cell| cell[axis]).min().unwrap();
        shape.iter_mut().for_each(|cell| cell[axis] -= lowest);
    }
    shape.sort();
    shape
}

pub fn cells_of(shape: &tilefold::nets::Shape) -> Cells {
    shape.cells().map(<[i32]>::to_vec).collect()
}
