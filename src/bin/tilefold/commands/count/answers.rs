//! A count or an estimate, as a sentence or as JSON.

use tilefold::internal::views::{CountJson, EstimateJson};
use tilefold::sudominoku::{Count, Estimate};

use crate::language::{Phrase, phrase, said, thousands};
use crate::options::TextOrJson;
use crate::output::report::Report;

pub fn count(format: TextOrJson, puzzle: u64, count: Count, report: &mut Report) {
    if format.is_json() {
        return report.puzzle_json(puzzle, CountJson::new(&count));
    }
    let Count { grids, solutions, complete, .. } = count;
    let grids = phrase!("grid-count", count = grids);
    let solutions = solution_count(solutions);
    let line = match complete {
        true => phrase!("count-complete", puzzle, grids, solutions),
        false => phrase!("count-incomplete", puzzle, grids, solutions),
    };
    writeln!(report, "{}", said(line));
}

fn solution_count(count: u64) -> Phrase {
    phrase!("solution-count", count)
}

pub fn estimate(format: TextOrJson, puzzle: u64, estimate: Estimate, report: &mut Report) {
    if format.is_json() {
        return report.puzzle_json(puzzle, EstimateJson::new(&estimate));
    }
    let Estimate { solutions, standard_error, complete, .. } = estimate;
    let [about, error] = rounded(estimate);
    let line = match (standard_error == 0.0, complete) {
        (true, _) => {
            phrase!("estimate-exact", puzzle, solutions = solution_count(solutions as u64))
        }
        (_, true) => phrase!("estimate-complete", puzzle, about, error),
        (_, false) => phrase!("estimate-incomplete", puzzle, about, error),
    };
    writeln!(report, "{}", said(line));
}

/// The estimate and its error, to the error's second digit: any more would be noise.
pub fn rounded(estimate: Estimate) -> [Phrase; 2] {
    let error = estimate.standard_error.ceil();
    let unit = 10u64.pow((error as u64).max(10).ilog10() - 1);
    [estimate.solutions, error]
        .map(|number| thousands((number / unit as f64).round() as u64 * unit))
}
