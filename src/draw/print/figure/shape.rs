//! A shape coloured by the facets that its cells land on.

use super::blocks::{Block, Blocks};
use super::key::Key;
use super::view::View;
use crate::draw::DrawError;
use crate::draw::camera::{WHOLE_FACE, clearest_turn};
use crate::draw::colour::Colour;
use crate::draw::cubes::cubes;
use crate::nets::phrases::signed_name;
use crate::nets::{Facet, Folding, Shape};
use crate::words::{Phrase, commas, joined, phrase};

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
            return Ok((Blocks { view, blocks }, Key::default(), phrase!("remark-no-net", reason)));
        }
    };
    if view == View::Solid {
        cubes = clearest_turn(&cubes).of_all(&cubes);
    }
    let clashes = folding.clashes();
    let mut hidden = Vec::new();
    let block = |(piece, (&cube, &facet))| {
        let sight = view.best_face(cube, &cubes);
        let label = (sight.samples >= WHOLE_FACE / 3).then(|| (sight, signed_name(facet)));
        hidden.extend((sight.samples == 0).then_some(facet));
        let is_hatched = clashes.iter().any(|clash| clash.0 == facet);
        (cube, Block { colour: Colour::of_facet(facet), piece, is_hatched, label })
    };
    let blocks = cubes.iter().zip(folding.facets()).enumerate().map(block).collect();
    let key = Key { axes: shape.dimension() + 1, has_clash: !clashes.is_empty() };
    Ok((Blocks { view, blocks }, key, remark(&folding, &hidden)))
}

fn remark(folding: &Folding, hidden: &[Facet]) -> Phrase {
    let list = |facets: &[Facet]| commas(facets.iter().copied().map(signed_name));
    let shared: Vec<_> = folding.clashes().iter().map(|clash| clash.0).collect();
    let mut parts = Vec::new();
    if !shared.is_empty() {
        parts.push(phrase!("remark-clash", shared = list(&shared), bare = list(&folding.bare())));
    }
    if !hidden.is_empty() {
        parts.push(phrase!("remark-hidden", facets = list(hidden)));
    }
    joined(parts, |start, next| phrase!("list-semicolon", start, next))
}
