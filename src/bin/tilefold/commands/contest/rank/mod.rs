//! `tilefold contest rank`.

mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Args};
use tilefold::internal::contest::Sandbox;
use tilefold::internal::contest::class::{Class, NamePattern, Places};
use tilefold::internal::contest::plan::Suite;
use tilefold::internal::contest::rank::{self, Marks, Request, Row};

use self::table::Format;
use super::Exit;
use super::conditions::ConditionOptions;
use super::force::Force;
use super::selection::Selection;
use super::waiting::Waiting;
use crate::language::{self, Phrase, phrase};
use crate::options::To;
use crate::output::console::{Console, Message, Stop};
use crate::output::whole_file;
use crate::source;

/// Judge many programs on the same tests, and give each a row with its points
///
/// Each is compiled as a judge would. One that fails to compile, hangs or crashes has its row, and
/// stops nothing.
///
/// A program can write only in its own folder, and cannot read your files or use the network. That
/// needs Linux: on other systems, rank starts only with --no-sandbox.
#[derive(Args)]
#[command(group = ArgGroup::new("by_pupil").args(["pupils", "names"]).multiple(true))]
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
    /// As --pupils, and read the pupil from the name of each file, as in "* - {name}"; * is any text
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    names: Option<NamePattern>,
    /// Write a letter for each pupil in this folder
    #[arg(long, value_name = "FOLDER", requires = "by_pupil")]
    feedback: Option<PathBuf>,
    /// Write the table as a workbook too
    #[arg(short, long, value_name = "OUT.xlsx", value_parser = PathBufValueParser::new().try_map(workbook_path))]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    /// How many random inputs to add to the tests; they score nothing
    #[arg(long, value_name = "N", default_value_t = 0)]
    count: u32,
    #[command(flatten)]
    conditions: ConditionOptions,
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
        let request = self.request(console)?;
        let waiting = Waiting::new(console)?;
        let marks = rank::run(&request, &waiting);
        console.progress().stop();
        // The table is printed even if a file cannot be written, or after Ctrl-C.
        let saved = self.save(&marks, &request);
        let Marks { rows, error, .. } = marks;
        if !rows.is_empty() {
            console.print(self.to.format().write(&rows))?;
        }
        rank::to_mark_by_hand(&rows)
            .into_iter()
            .for_each(|note| console.show(&Message::note(note)));
        saved?;
        let trouble = || rows.iter().find_map(Row::trouble).map(Stop::error);
        error.map(Stop::from).or_else(trouble).map_or(Ok(Exit::PASSED), Err)
    }

    /// A class takes minutes, so whatever would stop its marks is told first.
    fn request(&self, console: &mut Console) -> Result<Request, Stop> {
        let ours = self.feedback.iter().chain(&self.output).cloned().collect();
        let places = Places { paths: self.places.clone(), ours };
        let plan = self.selection.plan.secret();
        let conditions = self.conditions.of(plan.problem, self.sandbox(&places)?)?;
        let suite = Suite::new(plan, self.selection.tests(plan)?, self.count);
        let class = match self.pupils || self.names.is_some() {
            true => Class::of_pupils(&places, self.names.as_ref())?,
            false => Class::of_programs(&places)?,
        };
        self.check_files(&class)?;
        class.notes.iter().for_each(|note| console.show(&Message::note(note.clone())));
        self.selection.plan.note_seed(plan, console);
        Ok(Request { class, suite, conditions, wants_letters: self.feedback.is_some() })
    }

    fn sandbox(&self, places: &Places) -> Result<Option<Sandbox>, Stop> {
        if self.conditions.no_sandbox {
            return Ok(None);
        }
        let private = [&places.paths[..], &places.ours].concat();
        Sandbox::new(&private).map(Some).ok_or_else(|| Stop::error(phrase!("rank-needs-sandbox")))
    }

    fn check_files(&self, class: &Class) -> Result<(), Stop> {
        let check =
            |path: &PathBuf| self.force.check(path, self.places.iter().map(PathBuf::as_path));
        self.output.iter().try_for_each(check)?;
        let Some(folder) = &self.feedback else { return Ok(()) };
        let unwritable =
            |error| Stop::error(phrase!("cannot-write", path = source::name(folder), error));
        fs::create_dir_all(folder).map_err(unwritable)?;
        letter_paths(class, folder).iter().try_for_each(check)
    }

    /// Half a class has no workbook and no letters, so that it can be marked again with no `--force`.
    fn save(&self, marks: &Marks, request: &Request) -> Result<(), Stop> {
        if marks.error.is_some() {
            return Ok(());
        }
        let language = language::chosen();
        if let Some(path) = &self.output {
            whole_file::write(
                path,
                &rank::workbook(&marks.rows, &request.suite, SystemTime::now(), language),
            )?;
        }
        let paths = self.feedback.iter().flat_map(|folder| letter_paths(&request.class, folder));
        paths.zip(&marks.letters).try_for_each(|(path, letter)| {
            whole_file::write(&path, letter.text(language).as_bytes())
        })
    }
}

fn letter_paths(class: &Class, folder: &Path) -> Vec<PathBuf> {
    rank::letter_names(class).into_iter().map(|name| folder.join(name)).collect()
}
