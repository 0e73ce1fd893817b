//! One valid input.

use super::Problem;
use super::judge::{Fault, Judge, Question};
use super::strict::{self, PuzzleInput, ShapeInBox};
use crate::words::{Phrase, all_of, phrase};

#[derive(Clone)]
pub enum Case {
    Puzzles(Vec<PuzzleInput>),
    Shape(ShapeInBox),
}

impl Case {
    /// The input in a text that is valid, but perhaps for its spacing and line ends.
    pub fn read(problem: Problem, text: &str) -> Result<Self, strict::Error> {
        let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        let text: String = text.trim_end().lines().map(line).collect();
        if problem == Problem::Hypercube {
            return strict::read_shape(text.as_bytes()).map(Self::Shape);
        }
        let mut puzzles = Vec::new();
        strict::read_puzzles(text.as_bytes(), |puzzle| puzzles.push(puzzle))?;
        Ok(Self::Puzzles(puzzles))
    }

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
        self.asked(output).finish().expect("memory can be read")
    }

    /// Whether an output starts with all the right answers.
    pub fn is_answered_in(&self, output: &[u8]) -> bool {
        self.asked(output).is_right_so_far()
    }

    fn asked<'a>(&self, output: &'a [u8]) -> Judge<&'a [u8]> {
        let mut judge = Judge::new(output);
        self.questions().iter().for_each(|question| judge.ask(question));
        judge
    }

    /// Each of its puzzles as an input of its own, if it has several.
    pub fn parts(&self) -> Vec<Self> {
        match self {
            Self::Puzzles(all) if all.len() > 1 => {
                all.iter().map(|one| Self::Puzzles(vec![one.clone()])).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The same shape in the least box, and the empty slices that this takes away, if there are any.
    pub fn without_empty_slices(&self) -> Option<(Self, Phrase)> {
        let Self::Shape(boxed) = self else { return None };
        let mut tight = boxed.clone();
        let mut slices = Vec::new();
        for (axis, slice) in ["column", "row", "layer"].into_iter().enumerate().rev() {
            let along = || boxed.cells.iter().map(|cell| cell[axis]);
            let (first, last) = (along().min()?, along().max()?);
            slices.extend((first > 0).then(|| phrase!("empty-first", slice)));
            slices.extend((last + 1 < boxed.sides[axis]).then(|| phrase!("empty-last", slice)));
            tight.sides[axis] = last - first + 1;
            tight.cells.iter_mut().for_each(|cell| cell[axis] -= first);
        }
        (!slices.is_empty()).then(|| (Self::Shape(tight), all_of(slices)))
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
            Self::Shape(boxed) => {
                Question::shape(boxed.shape(), Some(boxed.sides)).map(|question| vec![question])
            }
        };
        questions.expect("a case keeps the contest's promises")
    }
}
