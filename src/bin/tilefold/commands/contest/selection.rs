//! The options that choose tests.

use clap::Args;
use tilefold::input::Problem;
use tilefold::internal::contest::plan::{Plan, Suite, Test};

use crate::language::phrase;
use crate::output::console::Stop;

#[derive(Args, Clone, Copy)]
pub struct PlanOptions {
    /// Which problem
    #[arg(value_parser = crate::options::problem())]
    pub problem: Problem,

    /// A whole number that fixes the tests
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Leave out the slow-by-… tests of sudominoku, so that plain backtracking can pass
    #[arg(long)]
    no_speed_tests: bool,
}

impl From<PlanOptions> for Plan {
    fn from(PlanOptions { problem, seed, no_speed_tests }: PlanOptions) -> Self {
        Self { problem, seed, tests_speed: !no_speed_tests }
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
    pub fn tests(self) -> Result<Vec<Test>, Stop> {
        let plan = Plan::from(self.plan);
        let tests = if self.all { plan.every_input() } else { Some(plan.tests()) };
        tests.ok_or_else(|| Stop::error(phrase!("all-is-for-hypercube")))
    }

    pub fn with_random(self, count: u32) -> Result<Suite, Stop> {
        Ok(Suite::new(self.plan.into(), self.tests()?, count))
    }
}
