//! Why no puzzle was made, and what to change.

use super::difficulty::{Difficulty, Distance};
use crate::sudominoku::Grade;
use crate::sudominoku::logic::Technique;
use crate::words::{Phrase, Say, in_english, phrase};

/// No puzzle was found. It displays as the reason, and what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct NoneFound(pub(super) Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoSuchGrade(Grade),
    NeededAndBarred(Technique),
    TechniqueTooHard(Technique, Grade),
    AllOfGradeBarred(Grade),
    TooManyDominoes(usize),
    NotAMultiple {
        step: usize,
        dominoes: usize,
    },
    DiagonalTooFull,
    /// A draft has nothing open, and is not what was asked for. It has this grade.
    Finished(Grade),
    /// A draft has few ways to be completed, and the best of them came this near.
    AllTried(Distance),
    /// The work ran out, with a number of dominoes outside this range.
    UnusualDominoes {
        grade: Option<Grade>,
        dominoes: usize,
        usual: [usize; 2],
    },
    /// The work ran out, and the best try came this near, if any had a solution.
    OutOfWork(Option<Distance>),
}

in_english!(NoneFound);

impl NoneFound {
    /// Whether there is certainly no such puzzle. If not, the work allowed for one puzzle ran out,
    /// and another seed or number may do better.
    pub fn is_impossible(&self) -> bool {
        !matches!(self.0, Cause::UnusualDominoes { .. } | Cause::OutOfWork(_))
    }

    pub(super) fn after_trying(
        difficulty: &Difficulty,
        dominoes: usize,
        nearest: Option<Distance>,
    ) -> Self {
        let usual = difficulty.readily_found();
        if usual.contains(&dominoes) {
            return Self(Cause::OutOfWork(nearest));
        }
        let usual = [*usual.start(), *usual.end()];
        Self(Cause::UnusualDominoes { grade: difficulty.grade, dominoes, usual })
    }
}

impl Difficulty {
    /// It is an error if no puzzle can have it.
    pub fn check(&self) -> Result<(), NoneFound> {
        if let Some(technique) = self.needed.iter().find(|&needed| self.barred.has(needed)) {
            return Err(NoneFound(Cause::NeededAndBarred(technique)));
        }
        let Some(grade) = self.grade else { return Ok(()) };
        if grade > Grade::Expert {
            return Err(NoneFound(Cause::NoSuchGrade(grade)));
        }
        if let Some(technique) = self.needed.iter().find(|needed| needed.grade() > grade) {
            return Err(NoneFound(Cause::TechniqueTooHard(technique, grade)));
        }
        let mut of_grade = Technique::all().filter(|technique| technique.grade() == grade);
        if of_grade.all(|technique| self.barred.has(technique)) {
            return Err(NoneFound(Cause::AllOfGradeBarred(grade)));
        }
        Ok(())
    }
}

impl Say for NoneFound {
    fn to_phrase(&self) -> Phrase {
        match self.0 {
            Cause::NoSuchGrade(grade) => phrase!("choice-no-such-grade", grade),
            Cause::NeededAndBarred(technique) => phrase!("choice-both", technique),
            Cause::TechniqueTooHard(technique, grade) => {
                phrase!("choice-too-hard", technique, its = technique.grade(), grade)
            }
            Cause::AllOfGradeBarred(grade) => phrase!("choice-nothing-left", grade),
            Cause::TooManyDominoes(count) => phrase!("draft-dominoes", count),
            Cause::NotAMultiple { step, dominoes } => phrase!("symmetry-step", step, dominoes),
            Cause::DiagonalTooFull => phrase!("symmetry-diagonal"),
            Cause::Finished(Grade::Ambiguous) => phrase!("draft-nothing-open"),
            Cause::Finished(grade) => phrase!("draft-finished", grade),
            Cause::AllTried(nearest) => phrase!("draft-all-tried", outcome = outcome(nearest)),
            Cause::UnusualDominoes { grade, dominoes, usual: [fewest, most] } => {
                let advice = match grade {
                    Some(grade) => phrase!("advise-dominoes", grade, fewest, most, dominoes),
                    None => phrase!("advise-more-dominoes", fewest, dominoes),
                };
                phrase!("none-found", advice)
            }
            Cause::OutOfWork(nearest) => {
                phrase!("none-found", advice = nearest.map_or(phrase!("tries-unsolved"), outcome))
            }
        }
    }
}

/// How the tries went, with what to change.
fn outcome(nearest: Distance) -> Phrase {
    match nearest {
        Distance::Ambiguous(_) => phrase!("tries-ambiguous"),
        Distance::TooHard(_) => phrase!("tries-too-hard"),
        Distance::TooEasy(_) => phrase!("tries-too-easy"),
        Distance::WrongTechniques(_) | Distance::Met => phrase!("tries-techniques"),
    }
}
