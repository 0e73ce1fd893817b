//! A shape: coloured by the facets that its cells land on, or plain, for a pupil to guess about.

use super::blocks::{Block, Blocks};
use super::key::Key;
use super::view::View;
use crate::draw::DrawError;
use crate::draw::camera::{MOST_TO_TURN, WHOLE_FACE, clearest_turn};
use crate::draw::colour::Colour;
use crate::draw::cubes::{Cube, cubes};
use crate::nets::phrases::{signed_name, why_no_net};
use crate::nets::{Facet, Folding, Shape};
use crate::words::{Phrase, commas, joined, phrase};

/// A pure grey, which is the colour of no facet.
const UNTOLD: Colour = Colour::hex(0xe2e2e2);

/// The blocks of a shape, their key, and what to say of it.
pub fn folded(shape: &Shape) -> Result<(Blocks, Key, Phrase), DrawError> {
    let view = View::of_dimension(shape.dimension());
    let mut cubes: Vec<_> = cubes(shape)?.into_iter().map(|cube| view.stand(cube)).collect();
    let folding = match shape.fold_with_clashes() {
        Ok(folding) => folding,
        // It is not turned: the turn that shows most cells would hide its dents.
        Err(reason) => {
            let block = |(piece, cube)| (cube, Block::plain(Colour::PLAIN, piece));
            let blocks = cubes.into_iter().enumerate().map(block).collect();
            let reason = why_no_net(shape, reason);
            return Ok((Blocks { view, blocks }, Key::default(), phrase!("remark-no-net", reason)));
        }
    };
    if view == View::Solid {
        cubes = clearest_turn(&cubes).of_all(&cubes);
    }
    let shared: Vec<_> = folding.clashes().iter().map(|clash| clash.0).collect();
    let mut hidden = Vec::new();
    let block = |(piece, (&cube, &facet))| {
        let sight = view.best_face(cube, &cubes);
        let label = (sight.samples >= WHOLE_FACE / 3).then(|| (sight, signed_name(facet)));
        hidden.extend((sight.samples == 0).then_some(facet));
        let is_hatched = shared.contains(&facet);
        (cube, Block { colour: Colour::of_facet(facet), piece, is_hatched, label })
    };
    let blocks = cubes.iter().zip(folding.facets()).enumerate().map(block).collect();
    let key = Key { axes: shape.dimension() + 1, has_clash: !shared.is_empty(), ..Key::default() };
    Ok((Blocks { view, blocks }, key, remark(&shared, &folding.bare(), &hidden)))
}

/// The blocks of a shape with nothing to tell whether it folds, and a remark on any that are hidden.
pub fn plain(shape: &Shape) -> Result<(Blocks, Phrase), DrawError> {
    let (view, cubes) = in_view(shape)?;
    // Looking for hidden cubes takes quadratic time.
    let looked_at = cubes.iter().filter(|_| cubes.len() <= MOST_TO_TURN);
    let count = looked_at.filter(|&&cube| view.best_face(cube, &cubes).samples == 0).count();
    let block = |(piece, &cube)| (cube, Block::plain(UNTOLD, piece));
    let blocks = cubes.iter().enumerate().map(block).collect();
    let remark = if count > 0 { phrase!("remark-hidden-count", count) } else { Phrase::default() };
    Ok((Blocks { view, blocks }, remark))
}

/// The blocks of a shape with the numbers and colours of its paper cubes, and a remark on each
/// that is hidden.
pub fn numbered(shape: &Shape, folding: &Folding) -> Result<(Blocks, Vec<Phrase>), DrawError> {
    let (view, cubes) = in_view(shape)?;
    let mut remarks = Vec::new();
    let block = |(piece, (&cube, &facet)): (usize, _)| {
        let sight = view.best_face(cube, &cubes);
        let label = (sight.samples > 0).then(|| (sight, (piece + 1).to_string()));
        remarks.extend(label.is_none().then(|| phrase!("remark-hidden-cube", number = piece + 1)));
        (cube, Block { label, ..Block::plain(Colour::of_facet(facet), piece) })
    };
    let blocks = cubes.iter().zip(folding.facets()).enumerate().map(block).collect();
    Ok((Blocks { view, blocks }, remarks))
}

/// The cubes, turned so that most of them can be seen.
fn in_view(shape: &Shape) -> Result<(View, Vec<Cube>), DrawError> {
    let view = View::of_dimension(shape.dimension());
    let cubes: Vec<_> = cubes(shape)?.into_iter().map(|cube| view.stand(cube)).collect();
    Ok((view, if view == View::Solid { clearest_turn(&cubes).of_all(&cubes) } else { cubes }))
}

fn remark(shared: &[Facet], bare: &[Facet], hidden: &[Facet]) -> Phrase {
    let list = |facets: &[Facet]| commas(facets.iter().copied().map(signed_name));
    let mut parts = Vec::new();
    if !shared.is_empty() {
        parts.push(phrase!("remark-clash", shared = list(shared), bare = list(bare)));
    }
    if !hidden.is_empty() {
        parts.push(phrase!("remark-hidden", facets = list(hidden)));
    }
    joined(parts, |start, next| phrase!("list-semicolon", start, next))
}
