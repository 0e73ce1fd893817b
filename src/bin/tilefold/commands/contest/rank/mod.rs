//! `tilefold contest rank`.

mod table;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use tilefold::internal::contest::Sandbox;
use tilefold::internal::contest::class::{Class, some_of};
use tilefold::internal::contest::rank::{self, Letter, Marks, Request, Row};

use self::table::Format;
use super::Exit;
use super::conditions::ConditionOptions;
use super::selection::Selection;
use super::waiting::Waiting;
use crate::language::{self, Phrase, phrase};
use crate::options::To;
use crate::output::console::{Console, Message, Stop};
use crate::output::{new_file, whole_file};
use crate::source;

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
    conditions: ConditionOptions,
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
        let request = self.request(console)?;
        let waiting = Waiting::new(console)?;
        let Marks { rows, letters, error } = rank::run(&request, &waiting);
        console.progress().stop();
        // Ctrl-C still gets the rows and letters that are done, but half a class is no workbook.
        let letters = self.feedback.as_ref().map(|folder| save(&letters, folder, console));
        let workbook = (self.output.as_ref().filter(|_| error.is_none()))
            .map(|path| whole_file::write(path, &rank::workbook(&rows, language::chosen())));
        if !rows.is_empty() {
            console.print(self.to.format().write(&rows))?;
        }
        letters.transpose()?;
        workbook.transpose()?;
        let trouble = || rows.iter().find_map(Row::trouble).map(Stop::error);
        error.map(Stop::from).or_else(trouble).map_or(Ok(Exit::PASSED), Err)
    }

    fn request(&self, console: &mut Console) -> Result<Request, Stop> {
        let own_files: Vec<_> = self.feedback.iter().chain(&self.output).cloned().collect();
        let class = Class::find(&self.places, &own_files, self.pupils)?;
        class.notes.iter().for_each(|note| console.show(&Message::note(note.clone())));
        // A class takes minutes, so whatever cannot be written is told first.
        if let Some(folder) = &self.feedback {
            let tried = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            tried.map_err(|error| unwritable(folder, error))?;
        }
        if let Some(path) = &self.output {
            whole_file::check(path, self.places.iter().map(PathBuf::as_path))?;
        }
        let (sandbox, note) = match self.no_sandbox {
            true => (None, None),
            false => Sandbox::new(&[&self.places[..], &own_files].concat()),
        };
        note.into_iter().for_each(|note| console.show(&Message::note(note)));
        Ok(Request {
            class,
            suite: self.selection.with_random(self.count)?,
            conditions: self.conditions.of(self.selection.plan.problem, sandbox)?,
            wants_letters: self.feedback.is_some(),
        })
    }
}

fn save(letters: &[Letter], folder: &Path, console: &mut Console) -> Result<(), Stop> {
    let mut renamed = Vec::new();
    for letter in letters {
        let text = letter.text(language::chosen());
        let (path, written) = new_file::write(folder, [&letter.stem, "txt"], &text);
        written.map_err(|error| unwritable(&path, error))?;
        if path.file_stem().is_some_and(|taken| *taken != *letter.stem) {
            renamed.push(path.display().to_string());
        }
    }
    if !renamed.is_empty() {
        console.show(&Message::note(phrase!("letters-renamed", files = some_of(renamed))));
    }
    Ok(())
}

fn unwritable(path: &Path, error: std::io::Error) -> Stop {
    Stop::error(phrase!("cannot-write", path = source::name(path), error))
}
