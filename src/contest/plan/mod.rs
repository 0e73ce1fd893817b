//! Which tests there are. They depend only on the seed, on any platform.

mod cost;
pub mod groups;
mod hypercube;
mod puzzles;
mod shapes;
mod sudominoku;
mod suite;

use self::groups::Group;
pub use self::hypercube::sample_shapes;
pub use self::sudominoku::{sample_puzzles, slow_puzzles};
pub use self::suite::Suite;
use super::Problem;
use super::case::Case;
use crate::random::Random;
use crate::words::{Phrase, Say, phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// An example from the statement.
    Sample,
    Correctness,
    Speed,
}

#[derive(Clone)]
pub struct Test {
    /// A name for files, which is the same in any language.
    pub name: String,
    /// What it probes. The user's own input has nothing here.
    pub about: Phrase,
    pub role: Role,
    /// A sample or a random test is in none, and scores nothing.
    pub group: Option<Group>,
    pub case: Case,
}

impl Test {
    pub fn new(name: &str, about: Phrase, case: Case) -> Self {
        Self { name: name.into(), about, role: Role::Correctness, group: None, case }
    }

    /// The name and text of its input, and of its answer.
    pub fn files(&self) -> [(String, String); 2] {
        let name = &self.name;
        [(format!("{name}.in"), self.case.input()), (format!("{name}.ans"), self.case.answer())]
    }
}

/// Its name, and what that means.
impl Say for Test {
    fn to_phrase(&self) -> Phrase {
        if self.about.is_empty() {
            return self.name.to_phrase();
        }
        phrase!("test-described", name = self.name, about = self.about)
    }
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub problem: Problem,
    pub seed: u64,
    /// Without the tests of speed, the others keep their names and contents.
    pub tests_speed: bool,
}

impl Plan {
    /// The samples first, and the tests of speed last.
    pub fn tests(self) -> Vec<Test> {
        let random = &mut Random::new(self.seed, *b"ct", 0);
        numbered(match self.problem {
            Problem::Sudominoku => sudominoku::tests(random, self.tests_speed),
            Problem::Hypercube => hypercube::tests(random),
        })
    }

    /// They are numbered from 1, and each has its own stream of the seed.
    pub fn random_test(self, number: u32) -> Test {
        let random = &mut Random::new(self.seed, *b"ct", number.into());
        let case = match self.problem {
            Problem::Sudominoku => sudominoku::random_case(random),
            Problem::Hypercube => hypercube::random_case(random),
        };
        Test::new(&format!("random-{number}"), phrase!("test-random"), case)
    }

    /// A test for every input that there is, if they are few enough to list.
    pub fn every_input(self) -> Option<Vec<Test>> {
        let random = &mut Random::new(self.seed, *b"ct", 0);
        (self.problem == Problem::Hypercube).then(|| numbered(hypercube::every_shape(random)))
    }
}

/// Judges run tests in the order of their names.
fn numbered(mut tests: Vec<Test>) -> Vec<Test> {
    let width = tests.len().to_string().len();
    for (number, test) in (1..).zip(&mut tests) {
        test.name = format!("{number:0width$}-{}", test.name);
    }
    tests
}
