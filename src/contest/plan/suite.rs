//! The tests that one program is run on, in their order.

use super::groups::{self, Mark};
use super::{Plan, Role, Test};
use crate::input::Problem;

pub struct Suite {
    plan: Plan,
    listed: Vec<Test>,
    /// There may be millions of random tests, so each is made when its turn comes.
    random_count: u32,
}

impl Suite {
    pub fn new(plan: Plan, listed: Vec<Test>, random_count: u32) -> Self {
        Self { plan, listed, random_count }
    }

    pub fn problem(&self) -> Problem {
        self.plan.problem
    }

    pub fn seed(&self) -> u64 {
        self.plan.seed
    }

    pub fn count(&self) -> usize {
        self.listed.len() + self.random_count as usize
    }

    /// A wrong answer matters more than a slow one, so the tests of speed come last.
    pub fn tests(&self) -> impl Iterator<Item = Test> {
        let listed = |is_of_speed: bool| {
            self.listed
                .iter()
                .filter(move |test| (test.role == Role::Speed) == is_of_speed)
                .cloned()
        };
        let random = (1..=self.random_count).map(|number| self.plan.random_test(number));
        listed(false).chain(random).chain(listed(true))
    }

    /// A mark for each group, with no test passed yet.
    pub fn marks(&self) -> Vec<Mark> {
        groups::marks(self.listed.iter().map(|test| test.group))
    }
}
