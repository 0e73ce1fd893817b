//! Trying one input again: the command that does it, and the test that it makes.

use std::env;
use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;

use tilefold::Language;
use tilefold::input::Problem;
use tilefold::internal::contest::case::Case;
use tilefold::internal::contest::judge::printable;
use tilefold::internal::contest::plan::Test;
use tilefold::internal::contest::{Rules, strict};

use super::Stress;
use crate::language::{self, Phrase, phrase, said};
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

impl Stress {
    /// The command that tries the same program on this problem, and on this input alone if there is one.
    pub(super) fn command_to_try(&self, problem: Problem, input: Option<&Path>) -> String {
        let text = |word: &OsStr| word.to_string_lossy().into_owned();
        let mut words = vec![own_name()];
        words.extend(["contest", "stress", problem.name()].map(String::from));
        words.extend(self.source.as_ref().map(|path| text(path.as_ref())));
        words.extend(input.into_iter().flat_map(|path| ["--input".into(), text(path.as_ref())]));
        words.extend(self.conditions.words());
        if language::chosen() != Language::ENGLISH {
            words.extend(["--lang", language::chosen().tag()].map(String::from));
        }
        words.extend(self.source.is_none().then(|| "--".into()));
        words.extend(self.command.iter().map(|word| text(word)));
        command_line(words)
    }
}

/// Our name as the user typed it, such as `./tilefold`. PowerShell would not run one in quotes.
fn own_name() -> String {
    let typed = env::args_os().next().and_then(|name| name.into_string().ok());
    typed.filter(|name| name.chars().all(is_plain)).unwrap_or("tilefold".into())
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "-_./:+".contains(c) || cfg!(windows) && c == '\\'
}

/// The words as a line for this system's shell.
fn command_line(words: impl IntoIterator<Item = String>) -> String {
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
