//! A patch of a tiling: the whole copies that cover a small box, coloured to tell them apart.

use std::collections::{BTreeMap, BTreeSet};

use super::DrawError;
use super::colour::Colour;
use super::cubes::{Cube, MOST_CELLS, cubes, step};
use crate::nets::tiling::Tiling;
use crate::nets::tiling::check::Classes;

/// The box that is covered, in one, two and three dimensions.
const BOXES: [Cube; 3] = [[12, 1, 1], [10, 8, 1], [4, 4, 4]];

/// With several copies in a period, warm and cool take turns, which shows how each is turned.
const WARM: [u32; 5] = [0xe4643c, GOLD, 0xf5a9a0, 0xb8395a, 0xfbe3b8];
const COOL: [u32; 5] = [0x3f7fd1, 0x8fd6c0, 0x8b74c9, 0x1f9a8e, 0xbcd7f5];
pub const GOLD: u32 = 0xf6c945;

/// One copy of the shape.
#[derive(Clone, Debug)]
pub struct Piece {
    pub cubes: Vec<Cube>,
    pub colour: Colour,
}

/// The first piece is the first copy of the period, turned as it is there.
pub fn patch(tiling: &Tiling) -> Result<Vec<Piece>, DrawError> {
    let copies: Vec<_> = tiling.copies().iter().map(cubes).collect::<Result<_, _>>()?;
    let dimension = tiling.lattice().len();
    let count = copies.iter().map(Vec::len).sum();
    let classes = Classes::new(tiling.lattice(), count);
    // Every cell of space is in the class of just one cell of the period.
    let mut owners = BTreeMap::new();
    let origin = tiling.copies()[0].cells().next().ok_or(DrawError::Empty)?;
    // A move by the number of classes along an axis keeps the class, and here avoids overflow.
    let from = |(&at, &origin): (&i32, &i32)| at % count as i32 - origin % count as i32;
    for (copy, shape) in tiling.copies().iter().enumerate() {
        for (cell, &cube) in shape.cells().zip(&copies[copy]) {
            let from_origin: Vec<_> = cell.iter().zip(origin).map(from).collect();
            owners.insert(classes.of(&from_origin), (copy, cube));
        }
    }

    let [columns, rows, layers] = BOXES[dimension - 1];
    let mut pieces = Vec::new();
    let mut covered = BTreeMap::new();
    for index in 0..columns * rows * layers {
        let at = [index % columns, index / columns % rows, index / columns / rows];
        if covered.contains_key(&at) {
            continue;
        }
        let (copy, anchor) = owners[&classes.of(&at[..dimension])];
        let moved = |cube: &Cube| [0, 1, 2].map(|axis| cube[axis] - anchor[axis] + at[axis]);
        let cubes: Vec<_> = copies[copy].iter().map(moved).collect();
        let palette = match (copies.len(), copy % 2) {
            (1, _) => [WARM, COOL].concat(),
            (_, 0) => WARM.to_vec(),
            _ => COOL.to_vec(),
        };
        let colour = least_like_neighbours(&palette, &cubes, &covered);
        covered.extend(cubes.iter().map(|&cube| (cube, colour)));
        if covered.len() > MOST_CELLS {
            return Err(DrawError::PatchTooLarge);
        }
        pieces.push(Piece { cubes, colour });
    }
    Ok(pieces)
}

/// Of the colours that touch these cubes least, the one that has been used least.
fn least_like_neighbours(
    palette: &[u32],
    cubes: &[Cube],
    covered: &BTreeMap<Cube, Colour>,
) -> Colour {
    let around =
        |&cube: &Cube| (0..3).flat_map(move |axis| [-1, 1].map(|steps| step(cube, axis, steps)));
    let neighbours: BTreeSet<_> = cubes.iter().flat_map(around).collect();
    let uses = |colour: &Colour| {
        let cells = || covered.iter().filter(|&(_, used)| used == colour);
        (cells().filter(|(cube, _)| neighbours.contains(*cube)).count(), cells().count())
    };
    palette.iter().copied().map(Colour::hex).min_by_key(uses).unwrap_or(Colour::PLAIN)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nets::tiling::{Isometries, find};

    #[test]
    fn a_patch_of_any_net_covers_its_box_with_no_overlap() {
        for dimension in 2..=4 {
            for net in crate::nets::numbered(dimension).unwrap() {
                let pieces = patch(&find(net, Isometries::Turns, 1).unwrap()).unwrap();
                let cubes: BTreeSet<_> = pieces.iter().flat_map(|piece| &piece.cubes).collect();
                assert_eq!(cubes.len(), pieces.len() * net.cells().len(), "{net}");
                let sides = BOXES[dimension - 2];
                let inside =
                    cubes.iter().filter(|cube| (0..3).all(|i| (0..sides[i]).contains(&cube[i])));
                assert_eq!(inside.count() as i32, sides.iter().product::<i32>(), "{net}");
            }
        }
    }
}
