//! `--net` and `--dim`: shapes by number instead of from a file.

use clap::Args;
use tilefold::nets::{self, MOST_NUMBERED, Shape};

use crate::language::phrase;
use crate::output::console::Stop;

const TESSERACT: usize = 4;

#[derive(Args, Default)]
pub struct Numbered {
    /// Take the net on this line of `nets list`, instead of files; may be repeated
    #[arg(
        long,
        value_name = "NUMBER",
        value_delimiter = ',',
        conflicts_with = "paths",
        display_order = 97
    )]
    pub(super) net: Vec<usize>,

    /// The cube's dimension, for --net [default: 4]; with files, each shape must lie in N-1 dimensions
    #[arg(long, value_name = "N", display_order = 98)]
    pub(super) dim: Option<usize>,
}

impl Numbered {
    /// The dimension of the cube.
    pub fn cube(&self) -> usize {
        self.dim.unwrap_or(TESSERACT)
    }

    /// The nets asked for, each with its number.
    pub fn nets(&self) -> Result<Vec<(usize, &'static Shape)>, Stop> {
        let dimension = self.cube();
        let net = |&number: &usize| {
            let nets =
                nets::numbered(dimension).filter(|nets| !nets.is_empty()).ok_or_else(|| {
                    Stop::error(phrase!("net-dimension", most = MOST_NUMBERED, dimension))
                })?;
            let net = number.checked_sub(1).and_then(|place| nets.get(place)).ok_or_else(|| {
                Stop::error(phrase!("net-number", dimension, most = nets.len(), number))
            })?;
            Ok((number, net))
        };
        self.net.iter().map(net).collect()
    }
}
