//! Standard output, standard error and the exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::renderer::DEFAULT_NOTE_STYLE;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use tilefold::input::Diagnostic;
use tilefold::internal::contest;

use crate::language::{Phrase, Say, phrase, said, say};
use crate::output::interrupt;
use crate::output::progress::Progress;

/// Why a command ends early.
pub enum Stop {
    /// Bad input, or a failed read or write.
    Error(Message),
    /// Nobody reads the output any more.
    ClosedPipe,
    Interrupted,
}

impl Stop {
    pub fn error(text: impl Say) -> Self {
        Self::Error(Message::plain(error_level(), text.to_phrase()))
    }

    pub fn of_standard_output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::error(phrase!("cannot-print", error)),
        }
    }
}

impl From<contest::Error> for Stop {
    fn from(error: contest::Error) -> Self {
        match error {
            contest::Error::Stopped => Self::Interrupted,
            contest::Error::Failed(reason) => Self::error(reason),
        }
    }
}

/// Something for standard error, laid out and coloured.
pub struct Message(String);

impl Message {
    pub fn note(text: Phrase) -> Self {
        Self::plain(Level::NOTE.with_name(say!("label-note")), text)
    }

    /// A note on one line, with no layout to work out, since a batch can have a title for every puzzle.
    pub fn note_in(file: &Phrase, note: &Diagnostic) -> Self {
        let line = note.place().map(|place| format!(":{}", place.line)).unwrap_or_default();
        let file = said(file).replace(char::is_control, "\u{fffd}");
        let style = DEFAULT_NOTE_STYLE;
        let label = say!("label-note");
        let note = said(note.cause());
        Self(format!("{style}{label}{style:#}: {file}{line}: {note}\n"))
    }

    /// An error with its file, line and column, and the line itself underlined.
    pub fn error_in(file: &Phrase, error: &Diagnostic) -> Self {
        let message = error.cause();
        let Some(place) = error.place() else {
            return Self::plain(error_level(), phrase!("located", place = file, message));
        };
        let title = format!("{}:{}:{}: {}", said(file), place.line, place.column, said(message));
        let underlined = Snippet::source(&place.excerpt)
            .line_start(usize::try_from(place.line).unwrap_or(0))
            .annotation(AnnotationKind::Primary.span(place.underline.clone()));
        Self::render(error_level().primary_title(title).element(underlined))
    }

    fn plain(level: Level<'_>, text: Phrase) -> Self {
        Self::render(Group::with_title(level.primary_title(said(text))))
    }

    fn render(group: Group<'_>) -> Self {
        Self(Renderer::styled().render(&[group]) + "\n")
    }
}

fn error_level() -> Level<'static> {
    Level::ERROR.with_name(say!("label-error"))
}

#[derive(Default)]
pub struct Console {
    /// The exit code, unless the command stops early.
    verdict: u8,
    progress: Progress,
}

impl Console {
    /// Writes to standard output, and flushes it.
    pub fn print(&mut self, text: impl AsRef<[u8]>) -> Result<(), Stop> {
        let text = text.as_ref();
        if text.is_empty() {
            return Ok(());
        }
        let mut stdout = io::stdout().lock();
        let print = || stdout.write_all(text).and_then(|()| stdout.flush());
        self.progress.beside_results(print).map_err(Stop::of_standard_output)
    }

    /// Writes to standard error, in colour only on a terminal.
    pub fn show(&mut self, message: &Message) {
        // There is nowhere left to report a failure of standard error itself.
        let _ = self.progress.beside_message(|| anstream::stderr().write_all(message.0.as_bytes()));
    }

    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// Says what failed, and makes the exit code at least 1.
    pub fn fail(&mut self, message: &Message) {
        self.verdict = 1;
        self.show(message);
    }

    /// Sets the exit code for a verdict that is printed as a result, and so needs no message.
    pub fn exit_with(&mut self, code: u8) {
        self.verdict = code;
    }

    pub fn finish(&mut self, result: Result<(), Stop>) -> ExitCode {
        self.progress.stop();
        ExitCode::from(match result {
            Ok(()) | Err(Stop::ClosedPipe) => self.verdict,
            Err(Stop::Interrupted) => interrupt::EXIT_CODE,
            Err(Stop::Error(message)) => {
                self.show(&message);
                2
            }
        })
    }
}
