//! What there is to say of a shape.

use std::convert::identity;

use serde::Serialize;

use super::landings::LandingsJson;
use super::stage::Stage;
use crate::draw::camera::turns;
use crate::draw::colour::Colour;
use crate::draw::cubes::{Cube, bounds, cubes};
use crate::draw::motion::STEPS;
use crate::input::link::{numbered_net, numbered_nets};
use crate::nets::json::{cells, signed};
use crate::nets::phrases::{signed_name, symmetry, verdict, why_no_net};
use crate::nets::tiling::{Isometries, Tiling, find};
use crate::nets::{Facet, NotANet, Shape, quiz};
use crate::views::IdentityJson;
use crate::words::{Phrase, phrase};

/// The contest's largest box, full. More would make a link too long, and the picture too slow.
const MOST_CELLS: usize = 512;

pub fn check_size(shape: &Shape) -> Result<(), Phrase> {
    match shape.cells().len() {
        0 => Err(phrase!("page-shape-is-empty")),
        1..=MOST_CELLS => Ok(()),
        count => Err(phrase!("page-shape-too-large", count, most = MOST_CELLS)),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
pub struct ShownShape {
    cells: Vec<Vec<i32>>,
    /// Whether it has as many cells as the page takes.
    is_full: bool,
    is_net: bool,
    identity: Option<IdentityJson>,
    /// Whether it is a chiral net, and the mirror image of the one that has its number.
    is_mirrored: bool,
    /// Only a shape that is drawn has this.
    folding: Option<LandingsJson>,
    /// The facets of the cube that it might fold into.
    facets: Vec<Swatch>,
    verdict: Phrase,
    /// Why it folds or does not, in a pupil's words.
    reason: Phrase,
    /// Only a net has this.
    symmetry: Option<Phrase>,
    stage: Option<Stage>,
    /// Why there is no stage.
    undrawable: Option<Phrase>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS))]
struct Swatch {
    /// The facet's signed axis, as a folding has it.
    facet: i32,
    name: String,
    colour: String,
}

impl ShownShape {
    pub fn new(shape: &Shape) -> Result<Self, Phrase> {
        check_size(shape)?;
        Ok(Self::folded_for(shape, STEPS))
    }

    /// The shape that a link has under its `shape` key.
    pub fn linked(cells: &str) -> Result<Self, Phrase> {
        Self::new(&crate::input::link::shape(cells)?)
    }

    /// The net that a link names.
    pub fn net(cube: &str, number: &str) -> Result<Self, Phrase> {
        Self::new(numbered_net(cube, number)?)
    }

    /// All the nets of a cube, lying flat.
    pub fn nets(cube: &str) -> Result<Vec<Self>, Phrase> {
        Ok(numbered_nets(cube)?.iter().map(|net| Self::folded_for(net, 0)).collect())
    }

    /// The questions of the quiz that a link names.
    pub fn quiz(cube: &str, number: &str) -> Result<Vec<Self>, Phrase> {
        let number = number.parse().map_err(|_| phrase!("quiz-bad-number", most = u32::MAX))?;
        let shapes = cube.parse().ok().and_then(|cube| quiz(cube, number));
        shapes.ok_or(phrase!("link-net-cube"))?.iter().map(Self::new).collect()
    }

    fn folded_for(shape: &Shape, steps: usize) -> Self {
        let cube = shape.dimension() + 1;
        let canonical = shape.canonical().ok();
        let net = canonical.as_ref().filter(|_| shape.fold().is_ok());
        let facets = (0..cube).flat_map(|axis| [false, true].map(|end| Facet::new(axis, end)));
        let swatch = |facet| Swatch {
            facet: signed(facet),
            name: signed_name(facet),
            colour: Colour::of_facet(facet).to_string(),
        };
        let stage = Stage::new(shape, steps);
        let folding = shape.fold_with_clashes().ok().filter(|_| stage.is_ok());
        Self {
            cells: cells(shape),
            is_full: shape.cells().len() == MOST_CELLS,
            is_net: shape.fold().is_ok(),
            identity: canonical.as_ref().map(|canonical| IdentityJson::new(canonical, &identity)),
            is_mirrored: net.is_some_and(|net| no_turn_gives(shape, net.shape())),
            folding: folding.as_ref().map(LandingsJson::new),
            facets: facets.map(swatch).collect(),
            verdict: verdict(shape, canonical.as_ref().and_then(|canonical| canonical.number())),
            reason: reason_for(shape),
            symmetry: net.map(symmetry),
            undrawable: stage.as_ref().err().cloned(),
            stage: stage.ok(),
        }
    }
}

/// Whether both can be drawn, and no turn in space makes one the other. A flat shape may be turned over.
fn no_turn_gives(shape: &Shape, other: &Shape) -> bool {
    let (Ok(own), Ok(other)) = (cubes(shape), cubes(other)) else { return false };
    !turns().any(|turn| {
        let turned = turn.of_all(&own);
        let [least, _] = bounds(turned.iter().copied());
        let at_origin = |cube: &Cube| [0, 1, 2].map(|axis| cube[axis] - least[axis]);
        turned.iter().all(|cube| other.contains(&at_origin(cube)))
    })
}

fn reason_for(shape: &Shape) -> Phrase {
    let dimension = shape.dimension();
    match shape.fold_with_clashes() {
        Ok(folding) if folding.is_net() => phrase!("because-it-closes", dimension),
        Ok(folding) => {
            let clash = match &folding.clashes()[..] {
                [(_, cells)] => phrase!("clash-on-one", dimension, count = cells.len()),
                several => phrase!("clash-on-several", dimension, count = several.len()),
            };
            phrase!("because-of-clash", dimension, clash, count = folding.bare().len())
        }
        Err(NotANet::Loop) if dimension <= 3 => phrase!("because-of-loop", dimension),
        Err(reason) => phrase!("sentence", text = why_no_net(shape, reason)),
    }
}

/// A tiling by the shape as it lies: a chiral net's canonical cells may be its mirror image.
pub fn tiling(shape: &Shape) -> Result<Tiling, Phrase> {
    find(shape, Isometries::Turns, 1).ok_or(phrase!("page-no-tiling"))
}
