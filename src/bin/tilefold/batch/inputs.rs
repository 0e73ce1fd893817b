//! The arguments that say what to read.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use tilefold::input::{Problem, Reader};
use tilefold::nets::{self, Shape};

use super::numbered::Numbered;
use crate::language::phrase;
use crate::options;
use crate::output::console::Stop;
use crate::source::{self, Opened};

/// The inputs of a command that takes both puzzles and shapes.
#[derive(Args)]
pub struct Inputs {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    pub(super) numbered: Numbered,

    /// Read the input as this problem, instead of telling by its text
    #[arg(long, conflicts_with = "net", display_order = 99, value_parser = options::problem())]
    problem: Option<Problem>,

    #[arg(skip)]
    are_certificates: bool,

    #[arg(skip)]
    takes_drafts: bool,

    #[arg(skip)]
    are_for_verdicts: bool,

    /// If there are any, they stand in for the files.
    #[arg(skip)]
    pub(super) questions: Vec<Shape>,
}

/// The inputs of a command that takes only shapes.
#[derive(Args)]
pub struct Shapes {
    #[command(flatten)]
    files: Files,

    #[command(flatten)]
    numbered: Numbered,
}

/// The inputs of a command that has no use for numbered nets.
#[derive(Args)]
pub struct Files {
    /// Files to read, in order. With none, or with -, standard input
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Files {
    pub fn of_certificates(self) -> Inputs {
        Inputs { problem: Some(Problem::Hypercube), are_certificates: true, ..self.into() }
    }
}

impl Inputs {
    /// The same inputs, in which a draft is no error.
    pub fn with_drafts(self) -> Self {
        Self { takes_drafts: true, ..self }
    }

    /// The same inputs, in which a shape that seems misread is an error.
    pub fn for_verdicts(self) -> Self {
        Self { are_for_verdicts: true, ..self }
    }

    /// The questions of a quiz, in place of the files.
    pub fn with_quiz(self, number: u32) -> Result<Self, Stop> {
        let questions = nets::quiz(self.cube(), number);
        Ok(Self { questions: questions.ok_or(Stop::error(phrase!("quiz-dimension")))?, ..self })
    }

    /// The dimension of the cube whose nets and quizzes are meant.
    pub fn cube(&self) -> usize {
        self.numbered.cube()
    }

    /// Whether a person types some of them.
    pub(super) fn are_typed(&self) -> bool {
        let has_files = self.questions.is_empty() && self.numbered.net.is_empty();
        has_files
            && self.paths().into_iter().any(source::is_standard_input)
            && io::stdin().is_terminal()
    }

    pub(super) fn reader(&self, file: Opened) -> Reader<Opened> {
        let is_terminal = file.is_terminal;
        let mut reader = Reader::new(file);
        if is_terminal {
            reader = reader.interactive();
        }
        if let Some(problem) = self.problem {
            reader = reader.problem(problem);
        }
        if self.are_certificates {
            reader = reader.certificates();
        }
        if self.takes_drafts {
            reader = reader.drafts();
        }
        if self.are_for_verdicts {
            reader = reader.for_verdicts();
        }
        if let Some(cube) = self.numbered.dim {
            reader = reader.cube(cube);
        }
        reader
    }

    /// The files to read, with `-` for standard input.
    pub fn paths(&self) -> Vec<&Path> {
        let named: Vec<_> = self.files.paths.iter().map(PathBuf::as_path).collect();
        if named.is_empty() { vec![Path::new("-")] } else { named }
    }
}

impl From<Shapes> for Inputs {
    fn from(Shapes { files, numbered }: Shapes) -> Self {
        Self {
            files,
            numbered,
            problem: None,
            are_certificates: false,
            takes_drafts: false,
            are_for_verdicts: false,
            questions: Vec::new(),
        }
    }
}

impl From<Files> for Inputs {
    fn from(files: Files) -> Self {
        Shapes { files, numbered: Numbered::default() }.into()
    }
}
