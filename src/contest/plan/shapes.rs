//! Making tree-like shapes of eight cubes, and putting them in boxes.

use std::array::from_fn;
use std::collections::BTreeSet;

use crate::contest::strict::{LONGEST_SIDE, ShapeInBox};
use crate::nets::{self, Shape};
use crate::random::Random;

/// The least coordinate on every axis is 0.
pub type Cells = Vec<[i32; 3]>;

pub const ORIENTATIONS: usize = 48;
pub const AXIS_ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

fn shape(cells: &Cells) -> Shape {
    Shape::new(cells).expect("different cells")
}

fn cells(shape: &Shape) -> Cells {
    shape.cells().map(|cell| from_fn(|axis| cell[axis])).collect()
}

fn at_origin(cells: Cells) -> Cells {
    let least: [i32; 3] = from_fn(|axis| cells.iter().map(|cell| cell[axis]).min().unwrap_or(0));
    cells.iter().map(|cell| from_fn(|axis| cell[axis] - least[axis])).collect()
}

pub fn bounds(cells: &Cells) -> [i32; 3] {
    from_fn(|axis| cells.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0))
}

pub fn is_net(cells: &Cells) -> bool {
    shape(cells).fold().is_ok()
}

fn contacts(cells: &[[i32; 3]], cell: [i32; 3]) -> usize {
    let distance = |other: &[i32; 3]| (0..3).map(|i| cell[i].abs_diff(other[i])).sum::<u32>();
    cells.iter().filter(|other| distance(other) == 1).count()
}

/// Every tree-like shape with one more cube.
fn grown(cells: &[[i32; 3]]) -> Vec<Cells> {
    let steps = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [-1, 0, 0], [0, -1, 0], [0, 0, -1]];
    let beside = cells.iter().flat_map(|cell| steps.map(|step| from_fn(|i| cell[i] + step[i])));
    let leaves = beside.filter(|&new| !cells.contains(&new) && contacts(cells, new) == 1);
    leaves.map(|new| at_origin([cells, &[new]].concat())).collect()
}

/// Each once, up to turns and mirror images.
pub fn all() -> BTreeSet<Cells> {
    let canonical = |new: Cells| cells(shape(&new).canonical().expect("a small shape").shape());
    (1..8).fold(BTreeSet::from([vec![[0; 3]]]), |smaller, _| {
        smaller.iter().flat_map(|cells| grown(cells)).map(canonical).collect()
    })
}

/// One of the 48 turns and mirror images.
pub fn oriented(cells: &Cells, orientation: usize) -> Cells {
    let order = AXIS_ORDERS[orientation / 8];
    let reversed = orientation % 8;
    let sign = |axis: usize| if reversed >> axis & 1 == 1 { -1 } else { 1 };
    at_origin(cells.iter().map(|cell| from_fn(|axis| sign(axis) * cell[order[axis]])).collect())
}

pub fn any(random: &mut Random) -> Cells {
    (1..8).fold(vec![[0; 3]], |cells, _| random.pick(&grown(&cells)).clone())
}

pub fn net(random: &mut Random) -> Cells {
    let nets = nets::numbered(4).expect("the tesseract's nets have numbers");
    oriented(&cells(random.pick(nets)), random.between(0, ORIENTATIONS - 1))
}

/// A net, and the near miss that moving one cube makes of it: it has the same bounds, and covers
/// seven of the eight facets.
pub fn net_and_near_miss(random: &mut Random) -> [Cells; 2] {
    find(random, |random| {
        let net = net(random);
        let mut rest = net.clone();
        let moved = rest.remove(random.between(0, 7));
        if contacts(&rest, moved) != 1 {
            return None;
        }
        let miss = random.pick(&grown(&rest)).clone();
        (bounds(&miss) == bounds(&net) && !is_net(&miss)).then_some([net, miss])
    })
}

/// Every attempt here succeeds at least once in a few hundred.
pub fn find<T>(random: &mut Random, attempt: impl Fn(&mut Random) -> Option<T>) -> T {
    (0..1_000_000).find_map(|_| attempt(random)).expect("such a shape exists")
}

pub fn tight(cells: Cells) -> ShapeInBox {
    ShapeInBox { sides: bounds(&cells), cells }
}

/// The shape in the largest box, at the corner that three bits pick.
pub fn in_corner(cells: &Cells, corner: usize) -> ShapeInBox {
    let room = bounds(cells).map(|side| LONGEST_SIDE - side);
    placed(cells, [LONGEST_SIDE; 3], from_fn(|axis| room[axis] * (corner >> axis & 1) as i32))
}

/// Anywhere in a box with these sides, which it must fit.
pub fn anywhere(random: &mut Random, cells: &Cells, sides: [i32; 3]) -> ShapeInBox {
    let bounds = bounds(cells);
    placed(cells, sides, from_fn(|i| random.between(0, (sides[i] - bounds[i]) as usize) as i32))
}

/// The shape in a box with one empty slice on every side that has room for it.
pub fn padded(cells: &Cells) -> ShapeInBox {
    let bounds = bounds(cells);
    let sides = bounds.map(|side| LONGEST_SIDE.min(side + 2));
    placed(cells, sides, from_fn(|axis| i32::from(sides[axis] > bounds[axis])))
}

fn placed(cells: &Cells, sides: [i32; 3], offset: [i32; 3]) -> ShapeInBox {
    ShapeInBox { sides, cells: cells.iter().map(|cell| from_fn(|i| cell[i] + offset[i])).collect() }
}
