//! `tilefold contest rank`.

mod found;
mod judging;
mod letter;
mod pupils;
mod row;
mod table;
mod workbook;

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::judge::printable;

use self::found::{Found, Kind, Search};
use self::judging::Judging;
use self::row::Row;
use self::table::Format;
use super::conditions::Conditions;
use super::selection::Selection;
use super::{Exit, progress, source};
use crate::language::{Phrase, any_of, phrase};
use crate::options::To;
use crate::output::console::{Console, Message, Stop};
use crate::output::whole_file;
use crate::runner::{Files, Runner, Sandbox, SourceLanguage};

/// Judge many programs on the same tests, and give each a row with its points
///
/// Each is compiled as a judge would. One that fails to compile, hangs or crashes has its row, and
/// stops nothing.
///
/// On Linux a program can write only in its own folder, and cannot read your files. On other systems it
/// can do all that you can, so run only code that you trust.
#[derive(Args)]
#[command(after_help = "\
Examples:
  mkdir class && tilefold contest submission hypercube > class/model.rs
  tilefold contest rank hypercube class --to csv > marks.csv
  tilefold contest rank hypercube class --pupils --feedback letters -o marks.xlsx")]
pub struct Rank {
    #[command(flatten)]
    selection: Selection,
    /// Sources, or folders of them: .c, .cpp, .py, .java, .rs or .pas. With --pupils, zips too
    #[arg(value_name = "PATH", required = true)]
    places: Vec<PathBuf>,
    /// Give a row to each pupil, for the best of their programs. A pupil is a top folder, or a loose file
    #[arg(long)]
    pupils: bool,
    /// Write a letter for each pupil in this folder. No file that is there is replaced
    #[arg(long, value_name = "FOLDER", requires = "pupils")]
    feedback: Option<PathBuf>,
    /// Write the table as a workbook too
    #[arg(short, long, value_name = "OUT.xlsx", value_parser = PathBufValueParser::new().try_map(workbook_path))]
    output: Option<PathBuf>,
    /// How many random inputs to add to the tests; they score nothing
    #[arg(long, value_name = "N", default_value_t = 0)]
    count: u32,
    #[command(flatten)]
    conditions: Conditions,
    /// Let compilers and programs do all that you can
    #[arg(long)]
    no_sandbox: bool,
    #[command(flatten)]
    to: To<Format>,
}

fn workbook_path(path: PathBuf) -> Result<PathBuf, Phrase> {
    let is_workbook = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"));
    is_workbook.then_some(path).ok_or(phrase!("give-workbook"))
}

impl Rank {
    pub fn writes_a_file(&self) -> bool {
        self.feedback.is_some() || self.output.is_some()
    }

    pub fn run(self, console: &mut Console) -> Result<Exit, Stop> {
        let files = self.files(console)?;
        // A class takes minutes, so whatever cannot be written is told first.
        if let Some(folder) = &self.feedback {
            let unwritable = |error| {
                Stop::error(phrase!("cannot-write-letter", path = source::name(folder), error))
            };
            fs::create_dir_all(folder)
                .and_then(|()| tempfile::tempfile_in(folder))
                .map_err(unwritable)?;
        }
        if let Some(path) = &self.output {
            whole_file::check(path, self.places.iter().map(PathBuf::as_path))?;
        }
        let runner = Runner::new(self.sandbox(console))?;
        let mut rows = Vec::new();
        // Ctrl-C still gets the rows that are done.
        let judged = self.judge(&runner, files, &mut rows, console);
        rows.sort_by_key(|row| Reverse(row.score()));
        // A workbook of half a class must not replace that of a whole one.
        let written = self.output.as_ref().filter(|_| judged.is_ok()).map(|path| {
            whole_file::write(path, &workbook::write(&rows).expect("it is written to memory"))
        });
        if !rows.is_empty() {
            console.print(self.to.format().write(&rows))?;
        }
        written.transpose()?;
        judged?.map_or(Ok(Exit::PASSED), |unjudged| Err(Stop::error(unjudged)))
    }

    fn sandbox(&self, console: &mut Console) -> Option<Sandbox> {
        if self.no_sandbox {
            return None;
        }
        let private = self.places.iter().chain(&self.feedback).chain(&self.output).cloned();
        let (sandbox, note) = Sandbox::new(&private.collect::<Vec<_>>());
        note.into_iter().for_each(|note| console.show(&Message::note(note)));
        sandbox
    }

    /// Returns why some program could not be judged, if one could not.
    fn judge(
        &self,
        runner: &Runner,
        found: Vec<Found>,
        rows: &mut Vec<Row>,
        console: &mut Console,
    ) -> Result<Option<Phrase>, Stop> {
        let problem = self.selection.plan.problem;
        let (count, tests) = self.selection.with_random(self.count)?;
        let files = &self.conditions.files(problem)?;
        let other_files = &Files::usual(problem.other().name());
        let limits = self.conditions.limits(problem);
        let bar = progress::bar(count * found.len());
        let mut judging = Judging {
            runner,
            problem,
            limits,
            files,
            other_files,
            tests,
            count,
            bar,
            unjudged: None,
        };
        if !self.pupils {
            for file in &found {
                judging.bar.set_position((count * rows.len()) as u64);
                rows.push(judging.program(file, None)?.0);
            }
            return Ok(judging.unjudged);
        }
        let pupils = pupils::of(found);
        if let [pupil] = &pupils[..]
            && pupil.work.len() > 1
        {
            let note = phrase!("only-one-pupil", name = printable(&pupil.name));
            judging.bar.suspend(|| console.show(&Message::note(note)));
        }
        judging.bar.set_length((count * pupils.len()) as u64);
        let mut renamed = Vec::new();
        for pupil in &pupils {
            judging.bar.set_position((count * rows.len()) as u64);
            let (row, program) = judging.pupil(pupil)?;
            if let Some(folder) = &self.feedback {
                let letter = letter::compose(problem, &row, program.as_ref())?;
                let (path, is_renamed) = letter::save(folder, &pupil.name, letter)?;
                renamed.extend(is_renamed.then(|| path.display().to_string()));
            }
            rows.push(row);
        }
        judging.bar.finish_and_clear();
        if !renamed.is_empty() {
            console
                .show(&Message::note(phrase!("letters-renamed", files = pupils::some_of(renamed))));
        }
        Ok(judging.unjudged)
    }

    /// All the work of pupils, or else the programs. If one folder is given, their names leave it out.
    fn files(&self, console: &mut Console) -> Result<Vec<Found>, Stop> {
        let own_files = self.feedback.iter().chain(&self.output).cloned().collect();
        let mut search = Search::new(self.pupils, own_files);
        let mut found = Vec::new();
        for place in &self.places {
            let is_named = !self.pupils && (self.places.len() > 1 || !place.is_dir());
            let name = place.to_string_lossy().trim_end_matches(std::path::is_separator).to_owned();
            search.add_place(place, &Vec::from_iter(is_named.then_some(name)))?;
            if self.pupils && !place.is_dir() {
                pupils::unwrap_class(&mut search.found, place, self.places.len() == 1);
            }
            found.append(&mut search.found);
        }
        if !self.pupils {
            note_skipped(&found, console);
            found.retain(|file| matches!(file.kind, Kind::Program(..)));
        }
        if found.is_empty() {
            return Err(Stop::error(phrase!(
                "rank-nothing",
                endings = any_of(SourceLanguage::endings())
            )));
        }
        Ok(found)
    }
}

fn note_skipped(found: &[Found], console: &mut Console) {
    found.iter().filter_map(Found::why_closed).for_each(|note| console.show(&Message::note(note)));
    let others: Vec<_> =
        found.iter().filter(|file| matches!(file.kind, Kind::Other)).map(Found::name).collect();
    let has_zip = others.iter().any(|name| tilefold::internal::contest::unzip::is_zip(name));
    if !others.is_empty() {
        console.show(&Message::note(phrase!("rank-skipped", files = pupils::some_of(others))));
    }
    if has_zip {
        console.show(&Message::note(phrase!("advise-pupils")));
    }
}
