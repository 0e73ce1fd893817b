//! The folder that a program runs in: where the input is put, and where the answer is looked for.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Stdio;

use super::copies::Copies;
use super::temporary::TemporaryFolder;
use crate::contest::judge::{Fault, OUTPUT_LIMIT, Verdict, printable};
use crate::words::{any_of, phrase};

/// Among the names, it stands for standard input or output.
const STANDARD: &str = "-";

/// The names by which a program may read and write.
#[derive(Clone)]
pub struct Files {
    inputs: Vec<String>,
    /// A file comes before standard output, where a program that writes one often leaves its traces.
    outputs: Vec<String>,
}

impl Files {
    /// Those of the two contests, and those that pupils are taught.
    pub fn usual(problem: &str) -> Self {
        let names = |ending, taught: &str| {
            vec![
                format!("{problem}.{ending}"),
                taught.into(),
                taught.to_uppercase(),
                STANDARD.into(),
            ]
        };
        Self { inputs: names("in", "input.txt"), outputs: names("out", "output.txt") }
    }

    pub fn only(input: &str, output: &str) -> Self {
        Self { inputs: vec![input.into()], outputs: vec![output.into()] }
    }

    pub(super) fn has(&self, name: &OsStr) -> bool {
        self.inputs.iter().chain(&self.outputs).any(|ours| name.eq_ignore_ascii_case(ours))
    }
}

pub struct Answer {
    pub text: Vec<u8>,
    /// The file that it was in, if it was not on standard output.
    pub file: Option<String>,
}

/// It is removed when it is dropped.
pub(super) struct Folder {
    folder: TemporaryFolder,
    files: Files,
    copies: Copies,
}

impl Folder {
    pub fn new(files: Files, copies: Copies) -> io::Result<Self> {
        Ok(Self { folder: TemporaryFolder::new()?, files, copies })
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Clears away the last run, puts the input in its files, and returns the standard input. That is a
    /// file too, as on a judge: unlike a pipe, it cannot block on a program that never reads.
    pub fn prepare(&self, input: &str) -> io::Result<Stdio> {
        // The last run may have removed its own folder.
        fs::create_dir_all(self.path())?;
        self.copies.restore(self.path())?;
        for name in self.files.inputs.iter().filter(|name| *name != STANDARD) {
            fs::write(self.path().join(name), input)?;
        }
        if !self.files.inputs.iter().any(|name| name == STANDARD) {
            return Ok(Stdio::null());
        }
        // It has no name, but is inside the folder, so that a confined program may open `/dev/stdin`.
        let mut file: File = tempfile::tempfile_in(self.path())?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        Ok(file.into())
    }

    pub fn is_overfull(&self) -> bool {
        self.files.outputs.iter().any(|name| self.size(name) > OUTPUT_LIMIT)
    }

    /// An error says where the answer seems to have gone instead.
    pub fn answer(&self, stdout: Vec<u8>) -> Result<Answer, Fault> {
        let has_printed = !stdout.trim_ascii().is_empty();
        for name in &self.files.outputs {
            if name == STANDARD && has_printed {
                return Ok(Answer { text: stdout, file: None });
            } else if self.size(name) > 0
                && let Ok(text) = fs::read(self.path().join(name))
                && !text.trim_ascii().is_empty()
            {
                return Ok(Answer { text, file: Some(name.clone()) });
            }
        }
        let mut reason = match &self.files.outputs[..] {
            [file] if file != STANDARD => phrase!("no-answer-in", file = printable(file)),
            _ => phrase!("judge-empty"),
        };
        if let Some(file) = self.stray() {
            let files = self
                .files
                .outputs
                .iter()
                .filter(|name| *name != STANDARD)
                .map(|name| printable(name));
            reason = match any_of(files) {
                files if files.is_empty() => {
                    phrase!("wrote-a-file", reason, file = printable(&file))
                }
                files => phrase!("wrote-elsewhere", reason, file = printable(&file), files),
            };
        } else if has_printed {
            reason = phrase!("printed-instead", reason);
        }
        Err(Fault::new(Verdict::WrongAnswer, reason))
    }

    /// The size is 0 for all but a plain file, since reading a pipe could wait for ever.
    fn size(&self, name: impl AsRef<Path>) -> u64 {
        let file = self.path().join(name).symlink_metadata().ok();
        file.filter(fs::Metadata::is_file).map_or(0, |file| file.len())
    }

    /// A file that the program has written, under a name that is none of ours.
    fn stray(&self) -> Option<String> {
        let names = fs::read_dir(self.path()).ok()?.flatten().map(|entry| entry.file_name());
        let is_copy = |name: &OsStr| self.copies.is_unchanged(self.path(), name.as_ref());
        let strays =
            names.filter(|name| !self.files.has(name) && !is_copy(name) && self.size(name) > 0);
        strays.min().map(|name| name.to_string_lossy().into_owned())
    }
}
