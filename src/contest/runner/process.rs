//! One run of one command, and of all that it starts.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::group::{ProcessGroup, Supervisor};
use super::sandbox::Purpose;
use super::{Limits, Sandbox, Usage, crash, environment};
use crate::contest::judge::OUTPUT_LIMIT;
use crate::contest::{Error, Observer};
use crate::words::{Phrase, lines, phrase};

/// The pause between two looks at a program grows from the first to the second.
const PAUSES: [Duration; 2] = [Duration::from_micros(200), Duration::from_millis(5)];

pub struct Runner<'a> {
    supervisor: Supervisor,
    sandbox: Option<&'a Sandbox>,
    observer: &'a dyn Observer,
}

pub enum Launch {
    Ended(Ended),
    NotStarted(io::Error),
}

impl Launch {
    pub fn ended(self) -> Option<Ended> {
        if let Self::Ended(ended) = self { Some(ended) } else { None }
    }
}

pub struct Ended {
    pub status: ExitStatus,
    pub usage: Usage,
    /// The start of its output, up to a byte over the limit.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
}

impl<'a> Runner<'a> {
    pub fn new(sandbox: Option<&'a Sandbox>, observer: &'a dyn Observer) -> Self {
        Self { supervisor: Supervisor::new(), sandbox, observer }
    }

    pub(super) fn confines(&self) -> bool {
        self.sandbox.is_some()
    }

    /// The trouble of a toolchain, with the advice that the sandbox may be its cause.
    pub(super) fn with_advice(&self, trouble: Phrase) -> Phrase {
        lines([trouble].into_iter().chain(self.confines().then(|| phrase!("advise-no-sandbox"))))
    }

    /// Runs a compiler in the folder of a build.
    pub(super) fn run_compiler(
        &self,
        command: &mut Command,
        folder: &Path,
    ) -> Result<Launch, Error> {
        environment::isolate(command.stdin(Stdio::null()), folder);
        self.run(command, None, Purpose::Compiling, Limits::of_compiler(), &|| false)
    }

    /// Runs a command, which may need the folder of its `build`. Ends it at a limit, or once it
    /// `has_written_too_much`.
    pub(super) fn run(
        &self,
        command: &mut Command,
        build: Option<&Path>,
        purpose: Purpose,
        limits: Limits,
        has_written_too_much: &dyn Fn() -> bool,
    ) -> Result<Launch, Error> {
        self.go_on()?;
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = self.supervisor.start(command, limits, |command| match self.sandbox {
            Some(sandbox) => sandbox.spawn(command, build, purpose),
            None => command.spawn(),
        });
        let mut group = match started {
            Ok(group) => group,
            Err(error) => return Ok(Launch::NotStarted(error)),
        };
        let watched = self.watch(&mut group, limits, has_written_too_much);
        let ended = group.end();
        self.go_on()?;
        let ([stdout, stderr], sampled) = watched.map_err(lost_track)?;
        let (status, usage) = ended.map_err(lost_track)?;
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        Ok(Launch::Ended(Ended { status, usage: usage.max(sampled), stdout, stderr }))
    }

    /// Returns once the program has ended, or must be ended.
    fn watch(
        &self,
        group: &mut ProcessGroup<'_>,
        limits: Limits,
        has_written_too_much: &dyn Fn() -> bool,
    ) -> io::Result<([Capture; 2], Usage)> {
        let start = Instant::now();
        let child = group.leader();
        let stdout =
            Capture::head(child.stdout.take().expect("a pipe"), OUTPUT_LIMIT as usize + 1)?;
        let stderr = Capture::tail(child.stderr.take().expect("a pipe"), crash::KEPT_BYTES)?;
        let mut usage = Usage::default();
        while !group.is_done()? && self.go_on().is_ok() {
            usage = usage.max(group.sample(start.elapsed()));
            if stdout.is_full() || has_written_too_much() || limits.broken_by(usage).is_some() {
                break;
            }
            thread::sleep((start.elapsed() / 4).clamp(PAUSES[0], PAUSES[1]));
        }
        Ok(([stdout, stderr], usage))
    }

    fn go_on(&self) -> Result<(), Error> {
        if self.observer.wants_to_stop() { Err(Error::Stopped) } else { Ok(()) }
    }
}

fn lost_track(error: io::Error) -> Error {
    Error::Failed(phrase!("lost-track", error))
}
