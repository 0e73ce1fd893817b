//! `--force`, without which no contest command replaces a file.

use std::path::Path;

use clap::Args;

use crate::language::phrase;
use crate::output::console::Stop;
use crate::output::whole_file;
use crate::source;

#[derive(Args, Clone, Copy)]
pub struct Force {
    /// Replace files that are already there
    #[arg(long)]
    pub force: bool,
}

impl Force {
    /// Fails now if the file cannot be written, or may not be. None of the `inputs` ever may.
    pub fn check<'a>(
        self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(), Stop> {
        whole_file::check(path, inputs)?;
        if !self.force && whole_file::would_replace(path) {
            return Err(Stop::error(phrase!("file-exists", path = source::name(path))));
        }
        Ok(())
    }
}
