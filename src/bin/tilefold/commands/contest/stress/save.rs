//! Saving the input that a program fails on.

use std::path::{Path, PathBuf};

use tilefold::input::Problem;
use tilefold::internal::contest::Rules;
use tilefold::internal::contest::case::Case;

use crate::language::{Phrase, phrase};
use crate::output::console::Stop;
use crate::output::{new_file, whole_file};
use crate::source;

/// Saves it in the `chosen` file, or else in a new one, and returns the path.
pub fn save(case: &Case, chosen: Option<&Path>, problem: Problem) -> Result<PathBuf, Stop> {
    let input = case.input();
    if let Some(path) = chosen {
        return whole_file::write(path, input.as_bytes()).map(|()| path.to_owned());
    }
    let stem = format!("{}-failure", problem.name());
    match new_file::write(Path::new(""), [&stem, "in"], &input) {
        (path, Ok(())) => Ok(path),
        (path, Err(error)) => {
            Err(Stop::error(phrase!("cannot-save-failure", path = path.display(), error)))
        }
    }
}

/// Says where the input is, or shows it if it was not saved.
pub fn whereabouts(case: &Case, saved: Option<&Path>) -> Phrase {
    let size = case.size();
    match saved {
        Some(path) if whole_file::is_standard(path) => phrase!("smallest-is-above", size),
        Some(path) => phrase!("smallest-is-in", size, file = source::name(path)),
        None => phrase!("smallest-not-saved", size, input = case.input().trim_end()),
    }
}
