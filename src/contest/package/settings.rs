//! The name, the credit and the limits, in each place where a judge looks for them.

use super::{Files, Format, Package, texts};
use crate::contest::judge::OUTPUT_LIMIT;
use crate::contest::{Problem, Rules};

pub fn add(Package { plan, format, mebibytes }: Package, files: &mut Files) {
    let (source, uuid) = match plan.problem {
        Problem::Sudominoku => {
            ("ICPC Mid-Central USA 2011", "980b901f-e8f9-4929-bef0-2076478dc2d8")
        }
        Problem::Hypercube => ("NEERC 2015", "0c411269-867a-4891-bbe8-e8f9f8343ff7"),
    };
    let seconds = Problem::TIME_LIMIT.as_secs();
    let output = OUTPUT_LIMIT >> 20;
    let names = texts::of(plan.problem).map(|text| (text.tag, text.title()));
    let (start, time) = if format == Format::Legacy {
        let start = format!("legacy\nname: {}\nvalidator_flags: case_sensitive\n", names[0].1);
        (start, "time_multiplier: 2".to_owned())
    } else {
        for group in ["sample", "secret"] {
            let flags = "output_validator_args: [case_sensitive]\n";
            files.insert(format!("data/{group}/test_group.yaml"), flags.into());
        }
        let names = names.map(|(tag, name)| format!("  {tag}: {name}\n")).concat();
        (format!("2025-09\ntype: pass-fail\nname:\n{names}"), format!("time_limit: {seconds}"))
    };
    let yaml = format!(
        "\
problem_format_version: {start}\
uuid: {uuid}
source: {source}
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
    if format == Format::Legacy {
        // This version has no key for the time limit, and DOMjudge looks for it here.
        files.insert("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n").into());
    }
}
