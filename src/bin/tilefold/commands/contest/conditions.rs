//! The flags that set a program's limits, files and rights, for `stress` and `rank`.

use std::path::Path;
use std::time::Duration;

use clap::Args;
use tilefold::input::Problem;
use tilefold::internal::contest::{Conditions, Limits, Rules, Sandbox};

use crate::language::{Phrase, phrase};
use crate::options::{mebibytes, seconds};
use crate::output::console::Stop;

#[derive(Args)]
pub struct ConditionOptions {
    /// Processor time for each input; fractions are allowed [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Memory for each input, in MiB [default: 64 for sudominoku, 128 for hypercube]
    #[arg(long, value_name = "MIB", value_parser = mebibytes)]
    memory_limit: Option<u64>,
    /// The only files to read and to write; - is standard input or output [default: those, or the usual names]
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = plain_name, action = clap::ArgAction::Set)]
    files: Vec<String>,
    /// Let a source, and its compiler, do all that you can
    #[arg(long)]
    pub no_sandbox: bool,
}

fn plain_name(text: &str) -> Result<String, Phrase> {
    let is_plain = Path::new(text).file_name().is_some_and(|name| name == text);
    is_plain.then(|| text.to_owned()).ok_or(phrase!("give-plain-name"))
}

impl ConditionOptions {
    /// The flags that were given, to be typed again.
    pub fn words(&self) -> Vec<String> {
        let time =
            self.time_limit.map(|time| ["--time-limit".into(), time.as_secs_f64().to_string()]);
        let memory = self.memory_limit.map(|size| ["--memory-limit".into(), size.to_string()]);
        let files =
            self.files.first().map(|_| "--files".into()).into_iter().chain(self.files.clone());
        time.into_iter()
            .chain(memory)
            .flatten()
            .chain(files)
            .chain(self.no_sandbox.then(|| "--no-sandbox".into()))
            .collect()
    }

    pub fn of(&self, problem: Problem, sandbox: Option<Sandbox>) -> Result<Conditions, Stop> {
        let files = self.files.first_chunk().cloned();
        if let Some([input, output]) = &files
            && input != "-"
            && input.eq_ignore_ascii_case(output)
        {
            return Err(Stop::error(phrase!("files-are-one")));
        }
        let time = self.time_limit.unwrap_or(Problem::TIME_LIMIT);
        let limits = Limits::new(time, self.memory_limit.unwrap_or(problem.memory_limit()));
        Ok(Conditions { limits, files, sandbox })
    }
}
