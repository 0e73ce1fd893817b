//! One valid input.

use super::judge::{Fault, Judge, Question};
use super::strict::{PuzzleInput, ShapeInBox};
use crate::words::{Phrase, phrase};

#[derive(Clone)]
pub enum Case {
    Puzzles(Vec<PuzzleInput>),
    Shape(ShapeInBox),
}

impl Case {
    pub fn input(&self) -> String {
        match self {
            Self::Puzzles(all) => {
                all.iter().map(PuzzleInput::to_string).collect::<String>() + "0\n"
            }
            Self::Shape(boxed) => boxed.to_string(),
        }
    }

    pub fn answer(&self) -> String {
        (1..).zip(self.questions()).map(|(number, question)| question.answer(number)).collect()
    }

    /// What is wrong with an output, if anything.
    pub fn judge(&self, output: &[u8]) -> Option<Fault> {
        let mut judge = Judge::new(output);
        self.questions().iter().for_each(|question| judge.ask(question));
        judge.finish().expect("memory can be read")
    }

    /// Its size in words, such as `1 puzzle with 33 dominoes`.
    pub fn size(&self) -> Phrase {
        match self {
            Self::Puzzles(all) => match &all[..] {
                [one] => phrase!("size-of-puzzle", dominoes = one.dominoes.len()),
                _ => phrase!("puzzle-count", count = all.len()),
            },
            Self::Shape(ShapeInBox { sides: [m, n, k], .. }) => phrase!("size-of-box", m, n, k),
        }
    }

    fn questions(&self) -> Vec<Question> {
        let questions: Result<_, _> = match self {
            Self::Puzzles(all) => all.iter().map(|one| Question::puzzle(one.puzzle())).collect(),
            Self::Shape(boxed) => Question::shape(boxed.shape()).map(|question| vec![question]),
        };
        questions.expect("a case keeps the contest's promises")
    }
}
