//! `tilefold contest rank`.

mod table;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use clap::Args;
use tilefold::internal::contest::judge::printable;
use walkdir::{DirEntry, WalkDir};

use self::table::{Format, Outcome, Row};
use super::conditions::Conditions;
use super::selection::Selection;
use super::trial::{self, Until};
use super::{Exit, progress, source};
use crate::language::{any_of, commas, phrase};
use crate::options::To;
use crate::output::console::{Console, Message, Stop};
use crate::runner::{NotBuilt, Program, Runner, Source, SourceLanguage};

const MOST_FILES: usize = 10_000;
const MOST_NAMED: usize = 5;

/// Judge many programs on the same tests, and give a row for each
///
/// Each is compiled as a judge would. One that fails to compile, hangs or crashes has its row, and
/// stops nothing. Those that pass most tests come first.
///
/// This is no sandbox: the programs can do all that you can. Run only code that you trust.
#[derive(Args)]
#[command(after_help = "\
Example:
  mkdir class && tilefold contest submission hypercube > class/model.rs
  tilefold contest rank hypercube class --to csv > marks.csv")]
pub struct Rank {
    #[command(flatten)]
    selection: Selection,
    /// Sources, or folders of them: .c, .cpp, .py, .java, .rs or .pas
    #[arg(value_name = "FOLDER|FILE", required = true)]
    places: Vec<PathBuf>,
    /// How many random inputs to add to the tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    count: u32,
    #[command(flatten)]
    conditions: Conditions,
    #[command(flatten)]
    to: To<Format>,
}

struct Entrant {
    name: String,
    path: PathBuf,
    language: &'static SourceLanguage,
}

impl Rank {
    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        let entrants = self.entrants(console)?;
        let mut rows = Vec::new();
        // Ctrl-C still gets the rows that are done.
        let runner = Runner::new()?;
        let judged = self.judge(&runner, entrants, &mut rows);
        rows.sort_by_key(|row| Reverse(row.score()));
        if !rows.is_empty() {
            let format = self.to.format();
            console.print(&format.write(&rows))?;
        }
        judged?;
        let unjudged = rows.iter().find_map(|row| match &row.outcome {
            Outcome::NotJudged(reason) => {
                Some(phrase!("rank-not-all", program = printable(&row.program), reason))
            }
            _ => None,
        });
        unjudged.map_or(Ok(Exit::PASSED), |error| Err(Stop::error(error)))
    }

    fn judge(
        &self,
        runner: &Runner,
        entrants: Vec<Entrant>,
        rows: &mut Vec<Row>,
    ) -> Result<(), Stop> {
        let problem = self.selection.plan.problem;
        let limits = self.conditions.limits(problem);
        let files = self.conditions.files(problem)?;
        let (count, tests) = self.selection.with_random(self.count)?;
        let bar = progress::bar(count * entrants.len());
        for Entrant { name, path, language } in entrants {
            bar.set_position((count * rows.len()) as u64);
            bar.set_prefix(printable(&name) + " ");
            bar.set_message("");
            let outcome = match Source::read(&path, language)
                .and_then(|source| Program::compiled(runner, &source, &files, limits))
            {
                Ok(program) => {
                    let tests = progress::shown(tests.clone(), &bar);
                    let record = trial::judge(&program, tests, limits, Until::LastTest)?;
                    match record.trouble {
                        Some(trouble) => Outcome::NotJudged(trouble),
                        None => Outcome::Ran(Box::new(record), limits),
                    }
                }
                Err(NotBuilt::Rejected(fault)) => Outcome::Rejected(fault),
                Err(NotBuilt::Unable(reason)) => Outcome::NotJudged(reason),
                Err(NotBuilt::Stopped(stop)) => return Err(stop),
            };
            rows.push(Row { program: name, tests: count, outcome });
        }
        Ok(())
    }

    /// The programs, in the order of their names. If one folder is given, the names leave it out.
    fn entrants(&self, console: &mut Console) -> Result<Vec<Entrant>, Stop> {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut entrants = Vec::new();
        let mut others = Vec::new();
        for place in &self.places {
            let root = if self.places.len() == 1 && place.is_dir() { place } else { Path::new("") };
            for entry in WalkDir::new(place).sort_by_file_name().into_iter().filter_entry(is_shown)
            {
                let path = entry.map_err(|error| unreadable(place, error))?.into_path();
                let name = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().into_owned();
                match SourceLanguage::of(&path) {
                    _ if path.is_dir() => {}
                    Some(language) => entrants.push(Entrant { name, path, language }),
                    None => others.push(printable(&name)),
                }
                if entrants.len() + others.len() > MOST_FILES {
                    return Err(Stop::error(phrase!("rank-too-many", most = MOST_FILES)));
                }
            }
        }
        if !others.is_empty() {
            let more = (others.len() > MOST_NAMED).then(|| "…".to_owned());
            let files = commas(others.into_iter().take(MOST_NAMED).chain(more));
            console.show(&Message::note(phrase!("rank-skipped", files)));
        }
        if entrants.is_empty() {
            return Err(Stop::error(phrase!(
                "rank-nothing",
                endings = any_of(SourceLanguage::endings())
            )));
        }
        Ok(entrants)
    }
}

fn unreadable(place: &Path, error: walkdir::Error) -> Stop {
    let path = error.path().unwrap_or(place).to_owned();
    source::unreadable(
        &path,
        error.into_io_error().expect("links are not followed, so there is no loop"),
    )
}
