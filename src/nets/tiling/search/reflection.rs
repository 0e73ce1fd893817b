//! A copy and its point reflection: by far the likeliest pair, since the second then fits by itself.

use std::ops::ControlFlow::{Break, Continue};

use super::first::FirstCopy;
use super::group::Group;
use super::plan::Plan;
use super::{CopyPosition, Flow, Found};
use crate::nets::Facet;
use crate::nets::tiling::Isometries;

pub fn search(plan: &Plan, group: &Group, isometries: Isometries, steps: i64) -> Flow {
    // About twice an element, the two copies would meet on that element.
    let doubles = &group.multiples(2)[..group.order()];
    let centres: Vec<_> =
        (0..group.order() as u8).filter(|centre| !doubles.contains(centre)).collect();
    let mut first = FirstCopy::new(plan, group);
    for &centre in &centres {
        let done = &mut |images: &[u8], _, _: &mut i64| match turn(group, images, isometries) {
            Some(turn) if group.is_generated_by(images) => Break(Some(Found {
                images: images.into(),
                others: vec![CopyPosition { anchor: centre, turn }],
            })),
            _ => Continue(()),
        };
        if let Break(Some(found)) =
            first.search(Some(centre), &mut (steps / centres.len() as i64), done)
        {
            return Break(Some(found));
        }
    }
    Continue(())
}

/// An allowed isometry that the group cannot tell from the point reflection.
///
/// In an odd number of dimensions that is a mirror image. But a second mirror makes a turn of it, and
/// goes unseen if it only flips an axis of order 2, or swaps two axes of one image, up to sign.
fn turn(group: &Group, images: &[u8], isometries: Isometries) -> Option<Vec<Facet>> {
    let mut turn: Vec<_> = (0..images.len()).map(|axis| Facet::new(axis, false)).collect();
    if images.len().is_multiple_of(2) || isometries == Isometries::TurnsAndMirrors {
        return Some(turn);
    }
    let mut pairs = (0..images.len()).flat_map(|a| (a..images.len()).map(move |b| (a, b)));
    let are_opposite = |a: usize, b: usize| group.add(images[a], images[b]) == 0;
    let (a, b) = pairs.find(|&(a, b)| are_opposite(a, b) || a != b && images[a] == images[b])?;
    (turn[a], turn[b]) = (Facet::new(b, are_opposite(a, b)), Facet::new(a, are_opposite(a, b)));
    Some(turn)
}
