//! `tilefold draw`.

mod caption;
mod drawing;
mod flags;
mod model;
mod output;
mod picture;
mod refusals;

use std::num::NonZeroUsize;

use tilefold::draw::Measures;

pub use self::flags::Draw;
use self::output::Format;
use crate::language::phrase;
use crate::output::console::{Console, Stop};
use crate::output::{interrupt, whole_file};

const DEFAULT_SIZE: f64 = 10.0;

impl Draw {
    pub fn run(self, threads: NonZeroUsize, console: &mut Console) -> Result<(), Stop> {
        self.refuse_idle_options()?;
        let measures =
            Measures::new(self.size.unwrap_or(DEFAULT_SIZE), self.clearance.unwrap_or(0.0))
                .map_err(|error| Stop::error(phrase!("check-measures", error)))?;
        interrupt::catch();
        let output = self.output.clone();
        whole_file::check(&output.path, self.inputs.paths())?;
        let bytes = match output.format {
            Format::Svg => self.drawing(threads, console)?.svg().into_bytes(),
            Format::Png => self.drawing(threads, console)?.png(),
            Format::Pdf => self.drawing(threads, console)?.pdf(),
            Format::Glb => model::read(self.inputs, Format::Glb, console)?.glb(),
            Format::Stl => model::read(self.inputs, Format::Stl, console)?.stl(measures),
        };
        whole_file::write(&output.path, &bytes)
    }
}
