//! An ICPC problem package, as a zip file.

mod markup;
mod pictures;
mod programs;
mod scoring;
mod settings;
mod texts;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use super::plan::{Plan, Role, Test};
use crate::words::{Phrase, phrase};

/// The contents of each path.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Legacy,
    Of2025,
    /// That of 2025, but for the statements: Eolymp's importer takes any `problem.*.tex` for
    /// English, and drops its figure.
    Eolymp,
}

#[derive(Clone, Copy)]
pub struct Package {
    pub plan: Plan,
    pub format: Format,
    pub mebibytes: u64,
    /// The groups of tests are subtasks, with points.
    pub is_scored: bool,
}

/// DOMjudge keeps this many MiB of the limit for Java itself, and disables Java if that leaves nothing.
pub const RESERVED_FOR_JAVA: u64 = 128;

impl Package {
    /// It is an error if no judge that we know of would judge by it rightly.
    pub fn check(self) -> Result<(), Phrase> {
        let has_no_judge = self.format == Format::Of2025 && self.is_scored;
        if has_no_judge { Err(phrase!("package-has-no-judge")) } else { Ok(()) }
    }

    /// What some judge will make of it that its author would not expect.
    pub fn warnings(self) -> Vec<Phrase> {
        let lacks_memory = self.mebibytes <= RESERVED_FOR_JAVA && self.format != Format::Eolymp;
        let is_of_2025 = self.format == Format::Of2025;
        let warnings = [
            lacks_memory.then(|| phrase!("package-memory", reserved = RESERVED_FOR_JAVA)),
            is_of_2025.then(|| phrase!("package-time-limit")),
            (self.format == Format::Legacy && self.is_scored).then(|| phrase!("package-scoring")),
        ];
        warnings.into_iter().flatten().collect()
    }

    pub fn zipped(self) -> Vec<u8> {
        let mut files = Files::new();
        let tests = self.plan.tests();
        settings::add(self, &mut files);
        texts::add(self, &tests, &mut files);
        programs::add(self, &mut files);
        if self.is_scored {
            scoring::add(self.format, &tests, &mut files);
        } else {
            scoring::add_all_or_nothing(self.format, &mut files);
        }
        tests.iter().for_each(|test| self.add_test(test, &tests, &mut files));
        zip(&files).expect("a small zip, in memory")
    }

    fn add_test(self, test: &Test, tests: &[Test], files: &mut Files) {
        let group = match test.group {
            Some(group) if self.is_scored => scoring::folder(group, tests),
            _ if test.role == Role::Sample => "sample".into(),
            _ => "secret".into(),
        };
        let name = &test.name;
        let about = phrase!("test-has", about = test.about).to_string();
        let description = match self.format {
            Format::Legacy => (format!("{name}.desc"), about + "\n"),
            _ => (format!("{name}.yaml"), format!("description: {about:?}\n")),
        };
        for (name, text) in test.files().into_iter().chain([description]) {
            files.insert(format!("data/{group}/{name}"), text.into());
        }
    }
}

/// With no date, no compression and one system, so that the bytes are the same everywhere.
fn zip(files: &Files) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::DEFAULT
        .compression_method(CompressionMethod::Stored)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, options)?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}
