//! `tilefold draw`.

use std::num::NonZeroUsize;

use clap::Args;

use crate::console::{Console, Stop};

/// Draw puzzles and shapes
#[derive(Args)]
#[command(after_help = "Example:\n  tilefold draw --help")]
pub struct Draw {}

impl Draw {
    pub fn run(self, _: NonZeroUsize, _: &mut Console) -> Result<(), Stop> {
        Err(Stop::error("`draw` is not built yet"))
    }
}
