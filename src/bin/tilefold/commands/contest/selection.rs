//! The options that choose tests.

use clap::Args;
use tilefold::input::Problem;
use tilefold::internal::contest::plan::{Plan, Test};

use crate::language::phrase;
use crate::options::fresh_seed;
use crate::output::console::{Console, Message, Stop};

#[derive(Args, Clone, Copy)]
pub struct PlanOptions {
    /// Which problem
    #[arg(value_parser = crate::options::problem())]
    pub problem: Problem,

    /// A whole number that fixes the tests [default: a fresh one; for stress, 0]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Leave out the slow-by-… tests of sudominoku, which plain backtracking is too slow for
    #[arg(long)]
    no_speed_tests: bool,
}

impl PlanOptions {
    /// The tests for practice, which are the same on every run.
    pub fn public(self) -> Plan {
        self.with_default_seed(0)
    }

    /// Tests that no pupil can make, unless the coach has chosen the seed.
    pub fn secret(self) -> Plan {
        self.with_default_seed(fresh_seed())
    }

    fn with_default_seed(self, default: u64) -> Plan {
        Plan {
            problem: self.problem,
            seed: self.seed.unwrap_or(default),
            tests_speed: !self.no_speed_tests,
        }
    }

    /// Tells the seed of a plan, if the user did not choose it.
    pub fn note_seed(self, plan: Plan, console: &mut Console) {
        if self.seed.is_none() {
            console.show(&Message::note(phrase!("seed-of-tests", seed = plan.seed.to_string())));
        }
    }
}

/// A plan, or else every shape.
#[derive(Args, Clone, Copy)]
pub struct Selection {
    #[command(flatten)]
    pub plan: PlanOptions,

    /// For Hypercube: all 2,817 tree-like shapes of eight cubes, instead of the usual tests
    #[arg(long)]
    all: bool,
}

impl Selection {
    pub fn tests(self, plan: Plan) -> Result<Vec<Test>, Stop> {
        let tests = if self.all { plan.every_input() } else { Some(plan.tests()) };
        tests.ok_or_else(|| Stop::error(phrase!("all-is-for-hypercube")))
    }
}
