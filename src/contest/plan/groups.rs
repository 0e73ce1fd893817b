//! Groups of tests, and their points. A group scores only if all its tests pass.

use super::Test;
use crate::words::{Phrase, Say, phrase};

/// The points of a problem's groups add up to this.
pub const FULL_MARKS: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Group {
    /// A name for files, which is the same in any language.
    pub id: &'static str,
    pub points: u32,
}

impl Say for Group {
    fn to_phrase(&self) -> Phrase {
        phrase!("group-name", group = self.id)
    }
}

/// Puts into a group all the last tests that are in none yet, after the samples.
pub(super) fn close(tests: &mut [Test], id: &'static str, points: u32) {
    let is_open = |test: &&mut Test| test.group.is_none() && test.role != super::Role::Sample;
    tests.iter_mut().filter(is_open).for_each(|test| test.group = Some(Group { id, points }));
}

/// How one program did in one group.
#[derive(Clone, Copy)]
pub struct Mark {
    pub group: Group,
    pub tests: usize,
    pub passed: usize,
}

impl Mark {
    pub fn points(self) -> u32 {
        if self.passed == self.tests { self.group.points } else { 0 }
    }
}

/// A mark for each group in order, with no test passed yet.
pub fn marks(tests: impl IntoIterator<Item = Option<Group>>) -> Vec<Mark> {
    let groups: Vec<_> = tests.into_iter().flatten().collect();
    let mark = |run: &[Group]| Mark { group: run[0], tests: run.len(), passed: 0 };
    groups.chunk_by(PartialEq::eq).map(mark).collect()
}
