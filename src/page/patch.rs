//! A patch of a tiling, cut open to show one copy in its middle.

use serde::Serialize;

use super::stage::Camera;
use crate::draw::DrawError;
use crate::draw::camera::{Turn, clearest_turn, surface_in_sight};
use crate::draw::colour::Colour;
use crate::draw::cubes::{Cube, bounds, upright};
use crate::draw::patch::{self, GOLD, patch};
use crate::nets::tiling::Tiling;

/// The copies that a picture or a model of the tiling has.
#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct Patch {
    camera: Camera,
    /// How many copies repeat together.
    period: usize,
    /// The gold one is first, and those that would hide it are last.
    pieces: Vec<Piece>,
    /// How many of them can be shown with all of the gold one in sight.
    open_count: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Piece {
    cells: Vec<Vec<i32>>,
    colour: String,
}

impl Patch {
    pub fn new(tiling: &Tiling) -> Result<Self, DrawError> {
        let dimension = tiling.lattice().len();
        let pieces = with_gold_first(patch(tiling)?);
        let stood = |piece: &patch::Piece| Vec::from_iter(piece.cubes.iter().copied().map(upright));
        let turn = if dimension == 3 { clearest_turn(&stood(&pieces[0])) } else { Turn::NONE };
        let gold = turn.of_all(&stood(&pieces[0]));
        let whole = surface_in_sight(&gold, &gold);

        // Each piece, with whether it hides the gold one, and how near it is.
        let mut placed = Vec::from_iter(pieces.iter().map(|piece| {
            let cubes = turn.of_all(&stood(piece));
            let both = [&gold[..], &cubes].concat();
            let hides = dimension == 3 && surface_in_sight(&gold, &both) < whole;
            (piece, hides, cubes.as_flattened().iter().sum::<i32>())
        }));
        placed[1..].sort_by_key(|&(_, hides, nearness)| (hides, nearness));
        let shown = |piece: &patch::Piece| Piece {
            cells: piece.cubes.iter().map(|cube| cube[..dimension].to_vec()).collect(),
            colour: piece.colour.to_string(),
        };
        Ok(Self {
            camera: Camera::new(turn),
            period: tiling.copies().len(),
            pieces: placed.iter().map(|(piece, ..)| shown(piece)).collect(),
            open_count: placed.iter().filter(|(_, hides, _)| !hides).count(),
        })
    }
}

/// Puts the piece that is nearest the middle first, and makes it the only gold one.
fn with_gold_first(mut pieces: Vec<patch::Piece>) -> Vec<patch::Piece> {
    let twice_middle = |[least, most]: [Cube; 2]| [0, 1, 2].map(|axis| least[axis] + most[axis]);
    let middle = twice_middle(bounds(pieces.iter().flat_map(|piece| piece.cubes.iter().copied())));
    pieces.sort_by_key(|piece| {
        let own = twice_middle(bounds(piece.cubes.iter().copied()));
        (0..3).map(|axis| (own[axis] - middle[axis]).pow(2)).sum::<i32>()
    });
    let gold = Colour::hex(GOLD);
    for piece in pieces.iter_mut().filter(|piece| piece.colour == gold) {
        piece.colour = Colour::PLAIN;
    }
    pieces[0].colour = gold;
    pieces
}
