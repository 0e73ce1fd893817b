//! What a judge knows of each problem.

use std::time::Duration;

use super::case::Case;
use super::plan;
use crate::input::Problem;
use crate::words::{Phrase, phrase};

/// A solution of ours, in one file.
pub struct Submission {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! sources {
    ($($name:literal),*) => {
        [$(Submission { name: $name, text: include_str!(concat!("../../submissions/", $name)) }),*]
    };
}

/// A trait, so that these are no part of the public [`Problem`].
pub trait Rules: Copy {
    /// Both problems have this limit on Eolymp, where the limits of memory are from too.
    const TIME_LIMIT: Duration = Duration::from_secs(1);

    /// The memory limit, in MiB.
    fn memory_limit(self) -> u64;
    /// The problem's name, as it is typed.
    fn name(self) -> &'static str;
    /// This many of what its input holds.
    fn entries(self, count: usize) -> Phrase;
    /// The examples of its statement.
    fn samples(self) -> Vec<Case>;
    /// The other of the two.
    fn other(self) -> Self;
    /// Solutions to hand in: in Rust, C++ and Python.
    fn submissions(self) -> [Submission; 3];
}

impl Rules for Problem {
    fn memory_limit(self) -> u64 {
        match self {
            Self::Sudominoku => 64,
            Self::Hypercube => 128,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Sudominoku => "sudominoku",
            Self::Hypercube => "hypercube",
        }
    }

    fn entries(self, count: usize) -> Phrase {
        match self {
            Self::Sudominoku => phrase!("puzzle-count", count),
            Self::Hypercube => phrase!("shape-count", count),
        }
    }

    fn samples(self) -> Vec<Case> {
        match self {
            Self::Sudominoku => vec![Case::Puzzles(plan::sample_puzzles())],
            Self::Hypercube => plan::sample_shapes().map(Case::Shape).into(),
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Sudominoku => Self::Hypercube,
            Self::Hypercube => Self::Sudominoku,
        }
    }

    fn submissions(self) -> [Submission; 3] {
        match self {
            Self::Sudominoku => sources!("sudominoku.rs", "sudominoku.cpp", "sudominoku.py"),
            Self::Hypercube => sources!("hypercube.rs", "hypercube.cpp", "hypercube.py"),
        }
    }
}
