//! What became of one program, or of one pupil.

use std::cmp::Reverse;

use serde::Serialize;

use super::copies::Fingerprint;
use crate::contest::judge::{Fault, printable};
use crate::contest::plan::groups::Mark;
use crate::contest::plan::{Suite, Test};
use crate::contest::trial::{Failure, Record};
use crate::contest::{Problem, Rules};
use crate::words::{Language, Phrase, Say, phrase, sentences};

pub struct Row {
    pub pupil: Option<String>,
    /// A pupil may have none.
    pub program: Option<String>,
    pub tests: usize,
    pub marks: Vec<Mark>,
    pub outcome: Outcome,
    /// Each is a phrase that is not yet a sentence.
    pub notes: Vec<Phrase>,
    /// Who else has the same program. It is for the coach alone.
    pub same_as: Vec<String>,
    pub(super) fingerprint: Option<Fingerprint>,
}

pub enum Outcome {
    Ran(Box<Record>),
    Rejected(Fault),
    /// This machine cannot judge it.
    NotJudged(Phrase),
    /// It solves this problem instead.
    OtherProblem(Problem),
    /// No program was found among what we could read, for this reason.
    Unread(Phrase),
}

/// A row for programs. Only `reason` and `note` are in the user's language.
#[derive(Serialize)]
pub struct RowJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupil: Option<String>,
    pub program: Option<String>,
    verdict: &'static str,
    passed: usize,
    tests: usize,
    first_failure: Option<String>,
    pub reason: Option<String>,
    time_ms: Option<u64>,
    memory_mib: Option<u64>,
    right_with_more_time: usize,
    pub note: Option<String>,
    points: Option<u32>,
    pub same_as: Names,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Names {
    List(Vec<String>),
    /// For one cell of a table.
    Joined(String),
}

/// The rows for people: those with most points first, and those with none last.
pub fn by_points(rows: &[Row]) -> Vec<&Row> {
    let mut rows: Vec<_> = rows.iter().collect();
    rows.sort_by_key(|row| Reverse(row.points()));
    rows
}

impl Row {
    pub fn new(
        pupil: Option<String>,
        program: Option<String>,
        suite: &Suite,
        outcome: Outcome,
    ) -> Self {
        let mut marks = suite.marks();
        if let Outcome::Ran(record) = &outcome {
            marks.iter_mut().for_each(|mark| *mark = record.marked(*mark));
        }
        Self {
            pupil,
            program,
            tests: suite.count(),
            marks,
            outcome,
            notes: Vec::new(),
            same_as: Vec::new(),
            fingerprint: None,
        }
    }

    /// That of its pupil, or else of its program.
    pub fn name(&self) -> &str {
        self.pupil.as_deref().or(self.program.as_deref()).unwrap_or_default()
    }

    /// There are none for what was not judged, since a 0 would be copied into the register.
    pub fn points(&self) -> Option<u32> {
        let is_judged = !matches!(self.outcome, Outcome::NotJudged(_) | Outcome::Unread(_));
        is_judged.then(|| self.marks.iter().map(|mark| mark.points()).sum())
    }

    pub fn passed(&self) -> usize {
        self.record().map_or(0, Record::passed)
    }

    /// The tests that it passed, and those that it answered rightly, if it ran.
    pub(super) fn score(&self) -> Option<(usize, usize)> {
        self.record().map(|record| (record.passed(), record.right()))
    }

    /// The greater is a pupil's better program.
    pub(super) fn merit(&self) -> impl Ord + use<> {
        (self.points(), self.score())
    }

    /// The program for people. A pupil's name stands for its folder.
    pub fn short_program(&self) -> Option<&str> {
        let path = self.program.as_deref()?;
        let inner = path.split_once(std::path::is_separator).filter(|_| self.pupil.is_some());
        Some(inner.map_or(path, |(_, inner)| inner))
    }

    pub fn record(&self) -> Option<&Record> {
        if let Outcome::Ran(record) = &self.outcome { Some(record) } else { None }
    }

    /// Why this machine could not judge its program, if it could not.
    pub fn trouble(&self) -> Option<Phrase> {
        let (Outcome::NotJudged(reason) | Outcome::Unread(reason), Some(name)) =
            (&self.outcome, &self.program)
        else {
            return None;
        };
        Some(phrase!("rank-not-all", program = printable(name), reason))
    }

    fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            Outcome::Rejected(fault) => Some(fault),
            _ => Some(&self.record()?.failure.as_ref()?.fault),
        }
    }

    fn first_failure(&self) -> Option<&Test> {
        Some(&self.record()?.failure.as_ref()?.test)
    }

    /// The id of its verdict, and the verdict in words.
    pub fn verdict(&self) -> (&'static str, Phrase) {
        match (&self.outcome, self.fault()) {
            (Outcome::NotJudged(_) | Outcome::Unread(_), _) => {
                ("not-judged", phrase!("rank-not-judged"))
            }
            (Outcome::OtherProblem(_), _) => ("other-problem", phrase!("rank-other-problem")),
            (_, Some(fault)) => (fault.verdict.id(), fault.verdict.to_phrase()),
            (_, None) => ("accepted", phrase!("rank-accepted")),
        }
    }

    /// The reason for its verdict, unless that is "accepted".
    pub(super) fn reason(&self) -> Option<Phrase> {
        match &self.outcome {
            Outcome::NotJudged(reason) | Outcome::Unread(reason) => Some(reason.clone()),
            Outcome::OtherProblem(problem) => {
                Some(phrase!("solves-other-problem", problem = problem.name()))
            }
            _ => self.fault().map(|fault| fault.reason.clone()),
        }
    }

    /// Its program and verdict, to be told in another row.
    pub(super) fn as_a_note(&self) -> Phrase {
        let verdict = match self.fault().and_then(|fault| fault.summary.clone()) {
            Some(reason) => phrase!("verdict-with-reason", verdict = self.verdict().1, reason),
            None => self.verdict().1,
        };
        phrase!(
            "scores-nothing",
            file = printable(self.short_program().unwrap_or_default()),
            verdict
        )
    }

    /// That reason, on one line.
    pub fn summary(&self, language: Language) -> Option<String> {
        let summary = self.fault().and_then(|fault| fault.summary.clone()).or(self.reason())?;
        language.say(&summary).lines().next().map(str::to_owned)
    }

    /// The first failure and the notes, on one line.
    pub fn remarks(&self, language: Language) -> String {
        let joined = |parts: [Option<String>; 2], between| {
            let parts: Vec<_> =
                parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
            parts.join(between)
        };
        let test = self.first_failure().map(|test| language.say(test));
        let failure = joined([test, self.summary(language)], ": ");
        joined([Some(failure), self.note(language)], ". ")
    }

    pub(super) fn notes_as_sentences(&self) -> impl Iterator<Item = Phrase> {
        self.notes.iter().map(|note| phrase!("rank-note", note))
    }

    fn note(&self, language: Language) -> Option<String> {
        let mut notes = Vec::new();
        if let Some(record) = self.record() {
            notes.extend(record.speed_note());
            notes.extend(record.more_time_note(self.tests));
            notes.extend(record.later_mistake.as_ref().map(Failure::as_later));
        }
        notes.extend(self.notes_as_sentences());
        Some(language.say(&sentences(notes))).filter(|note| !note.is_empty())
    }
}

impl RowJson {
    pub fn new(row: &Row, language: Language) -> Self {
        let worst = row.record().map(Record::worst);
        Self {
            pupil: row.pupil.clone(),
            program: row.program.clone(),
            verdict: row.verdict().0,
            passed: row.passed(),
            tests: row.tests,
            first_failure: row.first_failure().map(|test| test.name.clone()),
            reason: row.reason().map(|reason| language.say(&reason)),
            time_ms: worst.map(|usage| usage.time.as_millis() as u64),
            memory_mib: worst.map(|usage| usage.memory.mebibytes()),
            right_with_more_time: row.record().map_or(0, Record::right),
            note: row.note(language),
            points: row.points(),
            same_as: Names::List(row.same_as.clone()),
        }
    }
}
