//! The solutions and the validator of a package, each as one file.

use super::{Files, Format, Package};
use crate::contest::plan::Plan;
use crate::contest::{Problem, Rules};

/// The folder in the package, the name, and the source.
type Program = (&'static str, &'static str, &'static str);

const SLOW: &str = "submissions/time_limit_exceeded";

macro_rules! jury {
    ($($part:expr),*) => { include_str!(concat!("../../../submissions/jury/", $($part),*)) };
}

/// The module that a problem's programs share, as it follows each of them in its file.
macro_rules! shared {
    ($name:literal) => {
        concat!(
            "\n#[allow(dead_code)]\nmod shared { pub mod ",
            $name,
            " {\n",
            jury!("shared/", $name, ".rs"),
            "} }\n"
        )
    };
}

macro_rules! programs {
    ($problem:literal; $($folder:literal: [$($name:ident),* $(,)?],)*) => {
        &[$($(($folder, stringify!($name), jury!($problem, "/", stringify!($name), ".rs")),)*)*]
    };
}

const SUDOMINOKU: &[Program] = programs!["sudominoku";
    "submissions/accepted": [exact_cover],
    "submissions/wrong_answer": [
        ignores_boxes,
        ignores_dominoes,
        keeps_the_last_puzzle,
        lays_one_way_round,
        lays_only_across,
        marks_one_way_round,
        prints_every_layout,
        skips_the_last_row,
        stays_inside_boxes,
        uses_a_domino_twice,
        wraps_round_the_board,
        wraps_to_the_next_row,
    ],
    "submissions/run_time_error": [steps_off_the_board],
    "submissions/time_limit_exceeded": [fills_in_reading_order],
];

const HYPERCUBE: &[Program] = programs!["hypercube";
    "submissions/accepted": [rolls_breadth_first],
    "submissions/wrong_answer": [
        forgets_orientation,
        judges_by_bounds,
        mixes_two_axes,
        rolls_only_forwards,
        swaps_width_and_depth,
    ],
    "submissions/run_time_error": [starts_in_the_top_layer],
    "submissions/time_limit_exceeded": [tries_every_labelling],
];

/// These pass no group. Every other faulty program gets some points.
const SCORING_NOTHING: [&str; 3] =
    ["mixes_two_axes", "rolls_only_forwards", "tries_every_labelling"];

/// The folder for a program that belongs in this one of a package with no points.
fn folder_in(package: Package, &(folder, name, _): &Program) -> &'static str {
    let has_points = package.is_scored && !SCORING_NOTHING.contains(&name);
    match package.format {
        // There a program that passes any group has the verdict "accepted".
        Format::Legacy if has_points && folder != "submissions/accepted" => {
            "submissions/partially_accepted"
        }
        Format::Eolymp if folder == "submissions/run_time_error" => "submissions/runtime_error",
        _ => folder,
    }
}

pub fn add(package: Package, files: &mut Files) {
    let Plan { problem, tests_speed, .. } = package.plan;
    let (programs, shared, validator) = match problem {
        Problem::Sudominoku => (SUDOMINOKU, shared!("board"), jury!("sudominoku/validator.c")),
        Problem::Hypercube => (HYPERCUBE, shared!("cubes"), jury!("hypercube/validator.c")),
    };
    // Only Su-domino-ku has tests of speed, and without them its slow program is a right one.
    let is_slow = tests_speed || problem == Problem::Hypercube;
    let whole = |program @ (_, name, source): &Program| {
        (format!("{}/{name}.rs", folder_in(package, program)), [source, shared].concat().into())
    };
    files.extend(programs.iter().filter(|program| program.0 != SLOW || is_slow).map(whole));
    for source in problem.submissions() {
        files.insert(format!("submissions/accepted/{}", source.name), source.text.into());
    }
    files.insert("input_validators/validator.c".into(), validator.into());
}
