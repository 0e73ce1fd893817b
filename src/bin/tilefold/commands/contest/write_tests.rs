//! `tilefold contest tests`.

use std::path::PathBuf;

use clap::Args;

use super::force::Force;
use super::selection::Selection;
use crate::language::phrase;
use crate::output::console::{Console, Message, Stop};
use crate::output::{interrupt, whole_file, whole_folder};

/// Write tests, as NAME.in and NAME.ans, each named for what it probes
///
/// They appear all together or not at all. Anyone who knows the seed can make them too.
#[derive(Args)]
#[command(after_help = "\
Examples:
  tilefold contest tests sudominoku -o puzzles
  tilefold contest tests hypercube -o shapes --seed 2015")]
pub struct WriteTests {
    #[command(flatten)]
    selection: Selection,

    /// The folder to write them in; it is made if need be
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl WriteTests {
    pub fn run(self, console: &mut Console) -> Result<(), Stop> {
        if whole_file::is_standard(&self.output) {
            return Err(Stop::error(phrase!("tests-need-folder")));
        }
        interrupt::catch();
        let plan = self.selection.plan.secret();
        let tests = self.selection.tests(plan)?;
        let files: Vec<_> = tests.iter().flat_map(|test| test.files()).collect();
        whole_folder::write(&self.output, &files, self.force.force)?;
        let count = tests.len();
        let folder = self.output.display();
        console.show(&Message::note(phrase!("tests-written", count, folder)));
        self.selection.plan.note_seed(plan, console);
        Ok(())
    }
}
