//! What became of one program, or of one pupil.

use serde::Serialize;
use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::judge::Fault;
use tilefold::internal::contest::plan::groups::Mark;

use crate::commands::contest::trial::{Failure, Record};
use crate::language::{Phrase, Say, phrase, said, sentences};
use crate::runner::Limits;

pub struct Row {
    pub pupil: Option<String>,
    /// A pupil may have none.
    pub program: Option<String>,
    pub tests: usize,
    pub marks: Vec<Mark>,
    pub outcome: Outcome,
    /// Each is a phrase that is not yet a sentence.
    pub notes: Vec<Phrase>,
}

pub enum Outcome {
    Ran(Box<Record>, Limits),
    Rejected(Fault),
    /// This machine cannot judge it.
    NotJudged(Phrase),
    /// It solves this problem instead.
    OtherProblem(Problem),
    /// The pupil has no program, for this reason.
    NoProgram(Phrase),
}

/// A row for programs. Only `reason` and `note` are in the user's language.
#[derive(Serialize)]
pub struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupil: Option<String>,
    pub program: Option<String>,
    verdict: &'static str,
    pub passed: usize,
    tests: usize,
    first_failure: Option<String>,
    pub reason: Option<String>,
    time_ms: Option<u64>,
    memory_mib: Option<u64>,
    right_with_more_time: usize,
    pub note: Option<String>,
    points: u32,
}

pub fn solves(problem: Problem) -> Phrase {
    phrase!("solves-other-problem", problem = problem.name())
}

impl Row {
    pub fn points(&self) -> u32 {
        self.marks.iter().map(|mark| mark.points()).sum()
    }

    /// The tests that it passed, and those that it answered rightly, if it ran.
    pub fn score(&self) -> Option<(usize, usize)> {
        self.record().map(|record| (record.passed, record.right))
    }

    /// The greater is a pupil's better program. One that fails to compile says more than one for the other problem.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_of_problem = !matches!(self.outcome, Outcome::OtherProblem(_));
        let is_unknown = matches!(self.outcome, Outcome::NotJudged(_));
        (self.points(), is_unknown, self.score(), is_of_problem)
    }

    /// The program for people. A pupil's name stands for its folder.
    pub fn short_program(&self) -> Option<&str> {
        let path = self.program.as_deref()?;
        path.rsplit(std::path::is_separator).next().filter(|_| self.pupil.is_some()).or(Some(path))
    }

    pub fn record(&self) -> Option<&Record> {
        if let Outcome::Ran(record, _) = &self.outcome { Some(record) } else { None }
    }

    fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            Outcome::Rejected(fault) => Some(fault),
            _ => Some(&self.record()?.failure.as_ref()?.fault),
        }
    }

    /// The id of its verdict, the verdict in words, and the reason for it.
    pub fn verdict(&self) -> (&'static str, Phrase, Option<Phrase>) {
        match (&self.outcome, self.fault()) {
            (Outcome::NotJudged(reason) | Outcome::NoProgram(reason), _) => {
                ("not-judged", phrase!("rank-not-judged"), Some(reason.clone()))
            }
            (&Outcome::OtherProblem(problem), _) => {
                ("other-problem", phrase!("rank-other-problem"), Some(solves(problem)))
            }
            (_, Some(fault)) => {
                (fault.verdict.id(), fault.verdict.to_phrase(), Some(fault.reason.clone()))
            }
            (_, None) => ("accepted", phrase!("rank-accepted"), None),
        }
    }

    /// The reason for its verdict, on one line.
    pub fn summary(&self) -> Option<String> {
        let summary = self.fault().and_then(|fault| fault.summary.clone()).or(self.verdict().2)?;
        said(summary).lines().next().map(str::to_owned)
    }

    /// The first failure and the notes, on one line.
    pub fn remarks(&self) -> String {
        let Fields { first_failure, note, .. } = self.fields();
        let failure =
            [first_failure, self.summary()].into_iter().flatten().collect::<Vec<_>>().join(": ");
        let stop = if failure.is_empty() { "" } else { ". " };
        note.map_or(failure.clone(), |note| format!("{failure}{stop}{note}"))
    }

    pub fn notes_as_sentences(&self) -> impl Iterator<Item = Phrase> {
        self.notes.iter().map(|note| phrase!("rank-note", note))
    }

    fn note(&self) -> Option<String> {
        let mut notes = Vec::new();
        if let Outcome::Ran(record, limits) = &self.outcome {
            notes.extend(record.more_time_note(self.tests, *limits));
            notes.extend(record.later_failure.as_ref().map(Failure::as_later));
        }
        notes.extend(self.notes_as_sentences());
        Some(said(sentences(notes))).filter(|note| !note.is_empty())
    }

    pub fn fields(&self) -> Fields {
        let (verdict, _, reason) = self.verdict();
        let record = self.record();
        let (passed, right_with_more_time) = self.score().unwrap_or_default();
        Fields {
            pupil: self.pupil.clone(),
            program: self.program.clone(),
            verdict,
            passed,
            tests: self.tests,
            first_failure: record.and_then(|record| Some(record.failure.as_ref()?.test.clone())),
            reason: reason.map(said),
            time_ms: record.map(|record| record.worst.time.as_millis() as u64),
            memory_mib: record.map(|record| record.worst.memory.mebibytes()),
            right_with_more_time,
            note: self.note(),
            points: self.points(),
        }
    }
}
