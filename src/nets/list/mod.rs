//! Listing the nets of a cube, in constant memory.
//!
//! A net is a tree of facets, and all that tells the facets apart is which are opposite. So the
//! nets of the n-cube are the trees on 2n vertices with the vertices paired off, no pair adjacent
//! (Turney, 1984).

mod orientations;
mod pairing;
mod trees;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use self::orientations::{Orientations, mirrored};
use self::pairing::Pairing;
use super::canonical::least;
use super::{Canonical, DimensionError, Facet, Shape};

/// The dimension of the largest cube whose nets have numbers.
pub const MOST_NUMBERED: usize = 5;
/// The dimension of the largest cube that [`list`] takes.
const MOST_LISTED: usize = 10;

/// Four pairs can be chosen in at most 105 ways.
const PAIRS_IN_A_PART: usize = 4;
const ORIENTATIONS_IN_A_PART: u64 = 128;

/// Which nets count as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Those that differ by a turn or a reflection.
    Free,
    /// Those that differ by a turn. A chiral net is followed by its mirror image.
    OneSided,
    /// Only those that differ in position.
    Fixed,
}

/// Every net of the cube of this dimension, once, at the origin and with its cells sorted.
///
/// The nets come in small parts, which are cheap to skip and can be worked out on any thread. Up to
/// [`MOST_NUMBERED`], the free nets are those of [`numbered`], in that order. Any other order may
/// change between releases. A net takes a few microseconds.
///
/// ```
/// use tilefold::nets::{Symmetry, list};
///
/// let nets = list(3, Symmetry::OneSided)?.flat_map(|part| part.nets());
/// assert_eq!(nets.count(), 20);
/// # Ok::<(), tilefold::nets::DimensionError>(())
/// ```
///
/// # Errors
/// If the dimension is not from 1 to 10.
pub fn list(
    dimension: usize,
    symmetry: Symmetry,
) -> Result<impl Iterator<Item = Part> + Send, DimensionError> {
    DimensionError::check(dimension, MOST_LISTED)?;
    let free: Box<dyn Iterator<Item = Job> + Send> = match numbered(dimension) {
        Some(nets) => Box::new(nets.iter().map(Job::Numbered)),
        None => Box::new(pairings(dimension).map(Job::Pairings)),
    };
    let work: Box<dyn Iterator<Item = Job> + Send> = match symmetry {
        Symmetry::Free => free,
        Symmetry::OneSided => Box::new(free.map(|work| Job::BothHands(Box::new(work)))),
        Symmetry::Fixed => Box::new(free.flat_map(|work| work.nets()).flat_map(orientations)),
    };
    Ok(work.map(Part))
}

/// The free nets of the cube of this dimension, from 1 to [`MOST_NUMBERED`], in their canonical
/// cells and in lexicographic order. A net's number, which never changes, is its place here, from 1.
///
/// The first call in a dimension works them out, which for the 5-cube takes a tenth of a second.
pub fn numbered(dimension: usize) -> Option<&'static [Shape]> {
    static NETS: [OnceLock<Vec<Shape>>; MOST_NUMBERED] = [const { OnceLock::new() }; MOST_NUMBERED];
    Some(NETS.get(dimension.checked_sub(1)?)?.get_or_init(|| {
        let nets = pairings(dimension).flat_map(|start| Job::Pairings(start).nets());
        let mut nets: Vec<_> = nets.map(|net| canonical(&net, &[]).shape().clone()).collect();
        nets.sort_by_cached_key(|net| net.cells().flatten().copied().collect::<Vec<_>>());
        nets
    }))
}

/// A few nets of a [`list`], not yet worked out.
pub struct Part(Job);

impl Part {
    /// Its nets: at most a few hundred, and maybe none.
    pub fn nets(&self) -> Vec<Shape> {
        self.0.nets()
    }
}

impl fmt::Debug for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Part").finish_non_exhaustive()
    }
}

enum Job {
    Numbered(&'static Shape),
    Pairings(Pairing),
    BothHands(Box<Job>),
    Orientations(Arc<Orientations>, Range<u64>),
}

impl Job {
    fn nets(&self) -> Vec<Shape> {
        match self {
            Self::Numbered(net) => vec![(*net).clone()],
            Self::Pairings(start) => {
                let mut nets = Vec::new();
                start.clone().extend(0, &mut |pairing| nets.push(pairing.unfold()));
                nets
            }
            Self::BothHands(free) => {
                let hands = |net| {
                    let image = canonical(&net, &[]).is_chiral().then(|| mirrored(&net));
                    [net].into_iter().chain(image)
                };
                free.nets().into_iter().flat_map(hands).collect()
            }
            Self::Orientations(all, some) => {
                some.clone().filter_map(|index| all.get(index)).collect()
            }
        }
    }
}

/// Every tree, with all but the last few pairs chosen in every way.
fn pairings(dimension: usize) -> impl Iterator<Item = Pairing> + Send {
    // The two ends of a segment do not touch, so the 1-cube has no tree.
    let trees = (dimension > 1).then(|| trees::trees(2 * dimension)).into_iter().flatten();
    // In two stages, so that only a few thousand are held at once.
    let extended = |left| {
        move |mut start: Pairing| {
            let mut longer = Vec::new();
            start.extend(left, &mut |pairing| longer.push(pairing.clone()));
            longer
        }
    };
    let halfway = trees.map(Pairing::new).flat_map(extended(PAIRS_IN_A_PART + 3));
    halfway.flat_map(extended(PAIRS_IN_A_PART))
}

fn orientations(net: Shape) -> impl Iterator<Item = Job> {
    let all = Arc::new(Orientations::new(net));
    (0..all.count()).step_by(ORIENTATIONS_IN_A_PART as usize).map(move |start| {
        Job::Orientations(Arc::clone(&all), start..all.count().min(start + ORIENTATIONS_IN_A_PART))
    })
}

/// With no bound on the work, so that a list is always whole.
fn canonical(net: &Shape, first: &[Facet]) -> Canonical {
    least(net, first, usize::MAX).expect("a listed net is small")
}
