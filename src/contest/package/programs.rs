//! The solutions and the validator of a package, each as one file.
//!
//! Those of the jury are in C, which every judge has switched on.

use super::{Files, Format, Package};
use crate::contest::plan::Plan;
use crate::contest::{Problem, Rules};

/// The folder in the package, the name, and the source.
type Program = (&'static str, &'static str, &'static str);

const SLOW: &str = "submissions/time_limit_exceeded";

macro_rules! jury {
    ($($part:expr),*) => { include_str!(concat!("../../../submissions/jury/", $($part),*)) };
}

macro_rules! programs {
    ($problem:literal; $($folder:literal: [$($name:ident),* $(,)?],)*) => {
        &[$($(($folder, stringify!($name), jury!($problem, "/", stringify!($name), ".c")),)*)*]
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

/// These pass a group only on a lucky seed. Every other wrong program always gets some points.
const SELDOM_SCORING: [&str; 2] = ["mixes_two_axes", "rolls_only_forwards"];
const NEVER_SCORING: &str = "tries_every_labelling";

/// The program's folder in this package. There is none if its verdict would depend on the seed.
fn folder_in(package: Package, &(folder, name, _): &Program) -> Option<&'static str> {
    let is_faulty = folder != "submissions/accepted";
    match package.format {
        // There a program that passes any group has the verdict "accepted".
        Format::Legacy if package.is_scored && is_faulty && name != NEVER_SCORING => {
            (!SELDOM_SCORING.contains(&name)).then_some("submissions/partially_accepted")
        }
        Format::Eolymp if folder == "submissions/run_time_error" => {
            Some("submissions/runtime_error")
        }
        _ => Some(folder),
    }
}

pub fn add(package: Package, files: &mut Files) {
    let Plan { problem, tests_speed, .. } = package.plan;
    let (programs, shared, validator) = match problem {
        Problem::Sudominoku => {
            (SUDOMINOKU, jury!("sudominoku/board.h"), jury!("sudominoku/validator.c"))
        }
        Problem::Hypercube => {
            (HYPERCUBE, jury!("hypercube/cubes.h"), jury!("hypercube/validator.c"))
        }
    };
    // Only Su-domino-ku has tests of speed, and without them its slow program is a right one.
    let is_slow = tests_speed || problem == Problem::Hypercube;
    let whole = |program @ (_, name, source): &Program| {
        let (about, code) = source.split_once('\n').expect("its first line says what it does");
        let text = format!("{about}\n// Its own code is at the end.\n\n{shared}{code}");
        Some((format!("{}/{name}.c", folder_in(package, program)?), text.into()))
    };
    files.extend(programs.iter().filter(|program| program.0 != SLOW || is_slow).filter_map(whole));
    for source in problem.submissions() {
        files.insert(format!("submissions/accepted/{}", source.name), source.text.into());
    }
    let codes = if package.format == Format::Eolymp {
        "#define VALID 0\n#define INVALID 1\n\n"
    } else {
        ""
    };
    files.insert("input_validators/validator.c".into(), [codes, validator].concat().into());
}
