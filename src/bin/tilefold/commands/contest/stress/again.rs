//! Trying one input again: the command that does it, and the test that it makes.

use std::env;
use std::io::Read;
use std::path::Path;

use tilefold::input::Problem;
use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::printable;
use tilefold::internal::contest::plan::Test;
use tilefold::internal::contest::strict;

use crate::language::{Phrase, phrase, said};
use crate::output::console::Stop;
use crate::source;

const MOST_MEBIBYTES: usize = 1;

pub fn test_in(path: &Path, problem: Problem) -> Result<Test, Stop> {
    let mut text = String::new();
    let most = MOST_MEBIBYTES << 20;
    let read = source::open(path)?.decoded().take(most as u64 + 1).read_to_string(&mut text);
    if read.map_err(|error| source::unreadable(path, error))? > most {
        return Err(source::unreadable(path, phrase!("input-too-large", most = MOST_MEBIBYTES)));
    }
    let name = source::name(path);
    let case = Case::read(problem, &text).map_err(|error| match error {
        strict::Error::Violation(violation) => {
            Stop::error(phrase!("input-not-valid", name, violation))
        }
        strict::Error::Read(error) => source::unreadable(path, error),
    })?;
    Ok(Test::new(&said(name), Phrase::default(), case))
}

/// Our name as the user typed it, such as `./tilefold`. PowerShell would not run one in quotes.
pub fn own_name() -> String {
    let typed = env::args_os().next().and_then(|name| name.into_string().ok());
    typed.filter(|name| name.chars().all(is_plain)).unwrap_or("tilefold".into())
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_./:+".contains(c) || cfg!(windows) && c == '\\'
}

/// The words as a line for this system's shell.
pub fn command_line(words: impl IntoIterator<Item = String>) -> String {
    let quoted = |word: String| match printable(&word) {
        word if !word.is_empty() && word.chars().all(is_plain) => word,
        word if cfg!(windows) => format!("\"{}\"", word.replace('"', "\"\"")),
        // A script keeps its line breaks, so that the command is the same.
        _ => {
            let lines: Vec<_> = word.split('\n').map(printable).collect();
            format!("'{}'", lines.join("\n").replace('\'', r"'\''"))
        }
    };
    words.into_iter().map(quoted).collect::<Vec<_>>().join(" ")
}
