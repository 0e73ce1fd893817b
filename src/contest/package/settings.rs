//! The name, the credit and the limits, in each place where a judge looks for them.

use super::{Files, Format, Package, texts};
use crate::contest::judge::OUTPUT_LIMIT;
use crate::contest::{Problem, Rules};

pub fn add(Package { plan, format, mebibytes, is_scored }: Package, files: &mut Files) {
    let (source, uuid) = match plan.problem {
        Problem::Sudominoku => {
            ("ICPC Mid-Central USA 2011", "980b901f-e8f9-4929-bef0-2076478dc2d8")
        }
        Problem::Hypercube => ("NEERC 2015", "0c411269-867a-4891-bbe8-e8f9f8343ff7"),
    };
    let seconds = Problem::TIME_LIMIT.as_secs();
    let seed = plan.seed;
    let output = OUTPUT_LIMIT >> 20;
    let names = texts::of(plan.problem).map(|text| (text.tag, text.title()));
    let kind = if is_scored { "scoring" } else { "pass-fail" };
    let (start, time) = if format == Format::Legacy {
        let name = names[0].1;
        let grading = if is_scored { "grading:\n  show_test_data_groups: true\n" } else { "" };
        let start = format!(
            "legacy\ntype: {kind}\nname: {name}\nvalidator_flags: case_sensitive\n{grading}"
        );
        (start, "time_multiplier: 2".to_owned())
    } else {
        for group in ["sample", "secret"] {
            let flags = "output_validator_args: [case_sensitive]\n";
            files.insert(format!("data/{group}/test_group.yaml"), flags.into());
        }
        let names = match format {
            // Its importer gives one title to the statements in every language.
            Format::Eolymp => format!(" {} / {}\n", names[1].1, names[0].1),
            _ => format!("\n{}", names.map(|(tag, name)| format!("  {tag}: {name}\n")).concat()),
        };
        (format!("2025-09\ntype: {kind}\nname:{names}"), format!("time_limit: {seconds}"))
    };
    let yaml = format!(
        "\
problem_format_version: {start}\
uuid: {uuid}
source: {source}
# tilefold made the tests with --seed {seed}. Keep that secret.
# The permission is the MIT licence, in the file LICENSE. The format has no word for it.
license: permission
rights_owner: The tilefold developers
limits:
  {time}
  memory: {mebibytes}
  output: {output}
"
    );
    files.insert("problem.yaml".into(), yaml.into());
    files.insert("LICENSE".into(), include_str!("../../../LICENSE").replace('\r', "").into());
    if format == Format::Legacy && !is_scored {
        // DOMjudge takes the time limit from here alone. In the newer version, BAPCtools fails on this file.
        files.insert("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n").into());
    }
}
