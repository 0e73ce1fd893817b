//! An ICPC problem package, in the legacy version of the format.

mod programs;
mod statement;

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use super::judge::OUTPUT_LIMIT;
use super::plan::{Plan, Role, Test};
use super::{Problem, Rules};

/// A path in the package, and its contents.
type File = (String, Vec<u8>);

/// The package, as a zip file.
pub fn zipped(plan: Plan) -> Vec<u8> {
    let files = [
        settings(plan.problem),
        statement::files(plan.problem),
        plan.tests().iter().flat_map(data).collect(),
        programs::files(plan.problem),
    ];
    zip(&files.concat()).expect("a small zip, in memory")
}

fn settings(problem: Problem) -> Vec<File> {
    let (name, source, uuid) = match problem {
        Problem::Sudominoku => {
            ("Su-domino-ku", "ICPC Mid-Central USA 2011", "980b901f-e8f9-4929-bef0-2076478dc2d8")
        }
        Problem::Hypercube => ("Hypercube", "NEERC 2015", "0c411269-867a-4891-bbe8-e8f9f8343ff7"),
    };
    let (memory, output) = (problem.memory_limit(), OUTPUT_LIMIT >> 20);
    let yaml = format!(
        "\
problem_format_version: legacy
name: {name}
uuid: {uuid}
source: {source}
# The permission is the MIT licence, in the file LICENSE. The format has no word for it.
license: permission
rights_owner: The tilefold developers
validator_flags: case_sensitive
limits:
  time_multiplier: 2
  memory: {memory}
  output: {output}
"
    );
    // The format has no key for the time limit, and DOMjudge looks for it here.
    let ini = format!("timelimit = {}\n", Problem::TIME_LIMIT.as_secs());
    vec![
        ("problem.yaml".into(), yaml.into()),
        ("domjudge-problem.ini".into(), ini.into()),
        ("LICENSE".into(), include_str!("../../../LICENSE").replace('\r', "").into()),
    ]
}

fn data(test: &Test) -> Vec<File> {
    let group = if test.role == Role::Sample { "sample" } else { "secret" };
    let description = (format!("{}.desc", test.name), format!("This test has {}.\n", test.about));
    let files = test.files().into_iter().chain([description]);
    files.map(|(name, text)| (format!("data/{group}/{name}"), text.into())).collect()
}

/// With no date, no compression and one system, so that the bytes are the same everywhere.
fn zip(files: &[File]) -> ZipResult<Vec<u8>> {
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
