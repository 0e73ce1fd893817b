//! Which of a pupil's programs is their answer, and its row.

use std::cmp::Reverse;

use super::copies::Fingerprint;
use super::row::{Outcome, Row};
use crate::contest::class::{Candidate, Pupil};
use crate::contest::judging::Judging;
use crate::contest::plan::groups::FULL_MARKS;
use crate::contest::runner::{NotRun, Program};
use crate::contest::trial::Until;
use crate::contest::{Error, Problem, Rules};
use crate::words::{Phrase, phrase};

/// More than this are a library or a whole course, and would take too long to compile.
const MOST_PROGRAMS: usize = 100;
/// No more of the files that were not read are named in a row.
const MOST_UNREAD: usize = 5;

/// A row, with its program if that ran.
pub type Judged<'a> = (Row, Option<Program<'a>>);

/// Marks one pupil.
pub struct Marker<'a> {
    pub judging: &'a Judging<'a>,
    pub pupil: &'a Pupil,
    pub progress: &'a dyn Fn(Phrase),
}

/// What the statement's examples have shown of a pupil's programs.
#[derive(Default)]
struct Screening<'a> {
    /// The best of those that pass, and get some points.
    best: Option<Judged<'a>>,
    /// The first that this machine cannot judge.
    unjudged: Option<Row>,
}

impl<'a> Marker<'a> {
    /// The row of the best program that passes the examples and scores, or else that of the likeliest.
    /// But our own limit is never a pupil's 0, so if anything was left unjudged, it has no points.
    pub fn best(&self) -> Result<Judged<'a>, Error> {
        let work = self.pupil.work();
        let mut candidates: Vec<_> = work.candidates().collect();
        candidates.sort_by_cached_key(|one| Reverse(likelihood(one, self.judging.suite.problem())));
        let count = candidates.iter().filter(|one| one.is_entry_point).count();
        let too_many = candidates.len() > MOST_PROGRAMS;
        let too_many = too_many
            .then(|| phrase!("pupil-has-many", most = MOST_PROGRAMS, count = candidates.len()));
        let mut unread: Vec<_> =
            work.unread.iter().take(MOST_UNREAD).cloned().chain(too_many).collect();
        candidates.truncate(MOST_PROGRAMS);

        let likeliest = match &candidates[..] {
            [] => return Ok((self.unread_row(work.lack(), unread.into_iter().skip(1)), None)),
            [only] if unread.is_empty() => return self.judge(only, self.compile(only)),
            [first, ..] => first,
        };
        let (mut row, program) = match self.screen(&candidates)? {
            Screening { best: Some((mut row, program)), unjudged } => {
                row.notes.extend((count > 1).then(|| phrase!("pupil-has-several", count)));
                unread.extend(unjudged.as_ref().and_then(Row::trouble));
                (row, program)
            }
            Screening { unjudged: Some(row), .. } => (row, None),
            _ => {
                let (mut row, program) = self.judge(likeliest, self.compile(likeliest))?;
                if row.points() == Some(0) && !unread.is_empty() {
                    let scoreless = row.as_a_note();
                    return Ok((
                        self.unread_row(unread.remove(0), unread.into_iter().chain([scoreless])),
                        None,
                    ));
                }
                row.notes.extend((count > 1).then(|| phrase!("pupil-has-none-right", count)));
                (row, program)
            }
        };
        row.notes.extend(unread);
        Ok((row, program))
    }

    fn screen(&self, candidates: &[Candidate<'_>]) -> Result<Screening<'a>, Error> {
        let mut screening = Screening::default();
        for candidate in candidates {
            let compiled = self.compile(candidate);
            let is_worth_judging = match &compiled {
                Ok(program) => self.judging.may_solve(program)?,
                Err(failure) => !matches!(failure, NotRun::Rejected(_)),
            };
            if !is_worth_judging {
                continue;
            }
            let (row, program) = self.judge(candidate, compiled)?;
            let is_perfect = row.points() == Some(FULL_MARKS) && row.reason().is_none();
            if row.points().is_none() {
                screening.unjudged.get_or_insert(row);
            } else if row.points() == Some(0) {
                // Old homework that prints Yes or No may pass the examples by chance.
                continue;
            } else if screening.best.as_ref().is_none_or(|(best, _)| row.merit() > best.merit()) {
                screening.best = Some((row, program));
            }
            if is_perfect {
                break;
            }
        }
        Ok(screening)
    }

    fn compile(&self, candidate: &Candidate<'_>) -> Result<Program<'a>, NotRun> {
        (self.progress)(phrase!("compiling"));
        self.judging.compile(&candidate.source)
    }

    fn judge(
        &self,
        candidate: &Candidate<'_>,
        compiled: Result<Program<'a>, NotRun>,
    ) -> Result<Judged<'a>, Error> {
        let fingerprint = match compiled.as_ref().ok().and_then(Program::source) {
            Some(built) => Fingerprint::of(built),
            None => Fingerprint::of_text(&candidate.source.text, candidate.source.language),
        };
        let (outcome, program) =
            match compiled.and_then(|program| Ok((self.run(&program)?, program))) {
                Ok((outcome, program)) => (outcome, Some(program)),
                Err(NotRun::Rejected(fault)) => (Outcome::Rejected(fault), None),
                Err(NotRun::Unable(reason)) => (Outcome::NotJudged(reason), None),
                Err(NotRun::Error(error)) => return Err(error),
            };
        let mut row = self.row(Some(candidate.path.into()), outcome);
        let answer_note = row.record().and_then(|record| record.answer_note());
        row.notes = program.iter().flat_map(Program::notes).chain(answer_note).collect();
        Ok((Row { fingerprint, ..row }, program))
    }

    fn run(&self, program: &Program<'_>) -> Result<Outcome, NotRun> {
        let until = if self.pupil.name.is_some() { Until::PointsAreKnown } else { Until::LastTest };
        let record = self.judging.run(program, until, self.progress)?;
        if record.right() == 0 && self.judging.solves_the_other(program)? {
            return Ok(Outcome::OtherProblem(self.judging.suite.problem().other()));
        }
        Ok(Outcome::Ran(Box::new(record)))
    }

    fn unread_row(&self, reason: Phrase, notes: impl Iterator<Item = Phrase>) -> Row {
        Row {
            notes: notes.collect(),
            ..self.row(self.pupil.source_path(), Outcome::Unread(reason))
        }
    }

    fn row(&self, program: Option<String>, outcome: Outcome) -> Row {
        Row::new(self.pupil.name.clone(), program, self.judging.suite, outcome)
    }
}

/// The greater is likelier to be meant for the problem. It has more of the texts that any solution needs,
/// is an entry point, and lies less deep. Of equals, a later name such as `Version 2` comes first.
fn likelihood(candidate: &Candidate<'_>, problem: Problem) -> impl Ord + use<> {
    let clues: &[&str] = match problem {
        Problem::Sudominoku => &["puzzle", "9"],
        Problem::Hypercube => &["\"yes", "\"no", "\"x\""],
    };
    let text = candidate.source.nearest_text().to_lowercase().replace('\'', "\"");
    let depth = candidate.path.matches(std::path::is_separator).count();
    let found = clues.iter().filter(|clue| text.contains(**clue)).count();
    (found, candidate.is_entry_point, Reverse(depth), candidate.path.to_owned())
}
