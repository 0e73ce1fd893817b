//! A count or an estimate, as a sentence or as JSON.

use indicatif::HumanCount;
use serde::Serialize;
use tilefold::internal::counted;
use tilefold::sudominoku::{Count, Estimate};

use crate::batch::Report;
use crate::options::TextOrJson;

pub fn count(format: TextOrJson, puzzle: u64, count: Count, report: &mut Report) {
    #[derive(Serialize)]
    struct Json {
        puzzle: u64,
        grids: u64,
        solutions: u64,
        complete: bool,
    }
    let Count { grids, solutions, complete, .. } = count;
    if format.is_json() {
        return report.json(&Json { puzzle, grids, solutions, complete });
    }
    let (at_least, ending) = if complete { ("", "") } else { ("at least ", " (incomplete)") };
    let (grids, solutions) = (counted(grids, "grid"), counted(solutions, "solution"));
    writeln!(report, "Puzzle {puzzle}: {at_least}{grids}, {at_least}{solutions}{ending}");
}

pub fn estimate(format: TextOrJson, puzzle: u64, estimate: Estimate, report: &mut Report) {
    #[derive(Serialize)]
    struct Json {
        puzzle: u64,
        estimate: f64,
        standard_error: f64,
        complete: bool,
    }
    let Estimate { solutions, standard_error, complete, .. } = estimate;
    if format.is_json() {
        report.json(&Json { puzzle, estimate: solutions, standard_error, complete });
    } else if standard_error == 0.0 {
        let solutions = counted(solutions as u64, "solution");
        writeln!(report, "Puzzle {puzzle}: exactly {solutions} (counted, so the error is 0)");
    } else {
        let [solutions, error] = rounded(estimate);
        let early = if complete { "" } else { "; stopped early" };
        writeln!(
            report,
            "Puzzle {puzzle}: about {solutions} solutions (an estimate, with a standard error of {error}{early})"
        );
    }
}

/// The estimate and its error, to the error's second digit: any more would be noise.
pub fn rounded(estimate: Estimate) -> [HumanCount; 2] {
    let error = estimate.standard_error.ceil();
    let unit = 10u64.pow((error as u64).max(10).ilog10() - 1);
    [estimate.solutions, error]
        .map(|number| HumanCount((number / unit as f64).round() as u64 * unit))
}
