//! Every call that the page can make. Puzzles, shapes and moves come as text, for the library to read.
//!
//! `npm run types` runs this crate's tests, which write these types, and all in them, as TypeScript.

use serde::{Deserialize, Serialize};
use tilefold::draw::{Measures, Model};
use tilefold::internal::page::{
    Completion, Design, ExplanationOnBoard, Givens, HintOnBoard, Opened, Patch, Review, ShownShape,
    tiling,
};
use tilefold::internal::words::{Phrase, Say, phrase};
use tilefold::sudominoku::logic::Move;
use tilefold::sudominoku::{Generator, Puzzle};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "call", rename_all = "lowercase")]
pub enum Request {
    /// Reads the file that comes with it.
    Open,
    Generate {
        grade: String,
        seed: String,
    },
    Givens {
        puzzle: String,
    },
    Grade {
        puzzle: String,
    },
    Review {
        puzzle: String,
        moves: String,
    },
    Hint {
        puzzle: String,
        moves: String,
    },
    Explain {
        puzzle: String,
        moves: String,
    },
    /// `own` leaves out the digits that Complete chose.
    Design {
        pieces: String,
        own: String,
        patience: u32,
    },
    Complete {
        pieces: String,
        grade: Option<String>,
        seed: u32,
    },
    /// The cells are as a link has them.
    Examine {
        cells: String,
    },
    Net {
        cube: String,
        net: String,
    },
    Nets {
        cube: String,
    },
    Quiz {
        cube: String,
        number: String,
    },
    Tile {
        shape: String,
    },
    /// Makes a file: STL if there is a size and a clearance, and GLB if not.
    Model {
        shape: String,
        tiled: bool,
        measures: Option<(f64, f64)>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "call", content = "value", rename_all = "lowercase")]
pub enum Answer {
    Open(Opened),
    /// The puzzle that `tilefold generate` makes, as a line.
    Generate(String),
    Givens(Givens),
    Grade(String),
    Review(Review),
    Hint(HintOnBoard),
    Explain(ExplanationOnBoard),
    Design(Box<Design>),
    Complete(Completion),
    Examine(Box<ShownShape>),
    Net(Box<ShownShape>),
    Nets(Vec<ShownShape>),
    Quiz(Vec<ShownShape>),
    Tile(Patch),
    Model(#[cfg_attr(test, ts(type = "Blob"))] ()),
}

/// Never displayed here: that would link the catalogues, which the page has already.
pub struct Refusal(pub Phrase);

impl<T: Say> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.to_phrase())
    }
}

impl Request {
    /// Takes the file that is given, and leaves the one that is made.
    pub fn answer(self, file: &mut Vec<u8>) -> Result<Answer, Refusal> {
        let given = std::mem::take(file);
        let read = str::parse::<Puzzle>;
        Ok(match self {
            Self::Open => Answer::Open(Opened::new(&given)),
            Self::Generate { grade, seed } => {
                let wanted = |_| phrase!("page-bad-seed", most = u64::MAX);
                let generator = Generator::new(seed.parse().map_err(wanted)?);
                Answer::Generate(generator.grade(grade.parse()?).puzzle(1)?.to_line())
            }
            Self::Givens { puzzle } => Answer::Givens(Givens::new(&read(&puzzle)?)),
            Self::Grade { puzzle } => Answer::Grade(read(&puzzle)?.grade().grade().to_string()),
            Self::Review { puzzle, moves } => {
                Answer::Review(Review::new(&read(&puzzle)?, &Move::parse_list(&moves)?))
            }
            Self::Hint { puzzle, moves } => {
                Answer::Hint(HintOnBoard::new(&read(&puzzle)?, &Move::parse_list(&moves)?))
            }
            Self::Explain { puzzle, moves } => Answer::Explain(ExplanationOnBoard::new(
                &read(&puzzle)?,
                &Move::parse_list(&moves)?,
            )),
            Self::Design { pieces, own, patience } => {
                Answer::Design(Design::new(&pieces, &own, patience)?.into())
            }
            Self::Complete { pieces, grade, seed } => {
                let grade = grade.map(|grade| grade.parse()).transpose()?;
                Answer::Complete(Completion::new(&pieces, grade, seed.into())?)
            }
            Self::Examine { cells } => Answer::Examine(ShownShape::linked(&cells)?.into()),
            Self::Net { cube, net } => Answer::Net(ShownShape::net(&cube, &net)?.into()),
            Self::Nets { cube } => Answer::Nets(ShownShape::nets(&cube)?),
            Self::Quiz { cube, number } => Answer::Quiz(ShownShape::quiz(&cube, &number)?),
            Self::Tile { shape } => Answer::Tile(Patch::new(&tiling(&shape.parse()?)?)?),
            Self::Model { shape, tiled, measures } => {
                let shape = shape.parse()?;
                let model =
                    if tiled { Model::tiling(&tiling(&shape)?)? } else { Model::shape(&shape)? };
                *file = match measures {
                    Some((size, clearance)) => model.stl(Measures::new(size, clearance)?),
                    None => model.glb(),
                };
                Answer::Model(())
            }
        })
    }
}
