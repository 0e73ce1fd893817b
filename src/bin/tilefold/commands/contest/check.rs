//! `tilefold contest check`.

use std::io::Read;
use std::path::PathBuf;

use clap::Args;
use tilefold::input::{Entry, Problem, ReadError, Reader};
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::judge::{Judge, Question};

use super::{Exit, announce, source};
use crate::batch::Label;
use crate::language::phrase;
use crate::output::console::{Console, Message, Stop};

/// Judge an output that you already have, and say what is wrong with it
///
/// Tokens are compared, so spacing and line ends make no difference, but letter case does.
#[derive(Args)]
#[command(after_help = "\
Example:
  echo 8 1 1 xxxxxxxx > line.in
  echo No | tilefold contest check hypercube line.in -")]
pub struct Check {
    /// Which problem
    #[arg(value_parser = crate::options::problem())]
    problem: Problem,

    /// What the program was given, or - for standard input
    input: PathBuf,

    /// What it printed, or - for standard input
    output: PathBuf,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        if source::is_standard_input(&self.input) && source::is_standard_input(&self.output) {
            return Err(Stop::error(phrase!("both-standard-input")));
        }
        let input = source::open(&self.input)?;
        // A byte-order mark or UTF-16 comes from the shell or editor that saved the output.
        let output = source::open(&self.output)?.decoded();
        let mut judge = Judge::new(output);
        let count = self.read_questions(input, console, |question| judge.ask(question))?;
        match judge.finish().map_err(|error| source::unreadable(&self.output, error))? {
            Some(fault) => announce(console, fault).map(|()| Exit::FAILED),
            None => {
                let verdict = phrase!("check-accepted", entries = self.problem.entries(count));
                announce(console, verdict).map(|()| Exit::PASSED)
            }
        }
    }

    /// Hands each entry of the input to `ask`, and returns their number.
    fn read_questions(
        &self,
        input: impl Read,
        console: &mut Console,
        mut ask: impl FnMut(&Question),
    ) -> Result<usize, Stop> {
        let mut reader = Reader::new(input).problem(self.problem);
        let file = source::name(&self.input);
        let mut count = 0;
        while let Some(entry) = reader.next() {
            let question = match entry {
                Ok(Entry::Puzzle(puzzle)) => Question::puzzle(puzzle),
                Ok(Entry::Shape(shape)) => Question::shape(shape, None),
                Ok(Entry::Note(note)) => {
                    console.show(&Message::note_in(&file, &note));
                    continue;
                }
                Ok(_) => Err(phrase!("check-other-format")),
                Err(ReadError::Malformed(cause)) => {
                    return Err(Stop::Error(Message::error_in(&file, &cause)));
                }
                Err(error) => return Err(source::unreadable(&self.input, error)),
            };
            count += 1;
            ask(&question.map_err(|reason| {
                let label = Label { file: &file, line: reader.line(), number: count as u64 };
                let entry = match self.problem {
                    Problem::Sudominoku => label.puzzle(),
                    Problem::Hypercube => label.shape(),
                };
                Stop::error(phrase!("check-cannot-judge", entry, reason))
            })?);
        }
        Ok(count)
    }
}
