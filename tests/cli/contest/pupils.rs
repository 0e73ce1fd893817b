//! `contest rank --pupils`, on a class as Moodle hands it over.

use std::fs;

use serde_json::{Value, json};

use super::package::unzipped;
use super::{contest, files_in, folder_with, right_in_c, words};
use crate::common;
use crate::common::ukrainian::assert_no_english;
use crate::library::class::zip;

/// It is right but for a box with an empty top layer.
fn crashing() -> String {
    let model = common::read("submissions/hypercube.rs").replace("fn main()", "fn solve()");
    model
        + "\nfn main() {\n    let text = std::fs::read_to_string(\"input.txt\").unwrap();\n    let _ = [0; 200][text.len()];\n    solve()\n}\n"
}

fn columns<const N: usize>(rows: &[Value], keys: [&str; N]) -> Value {
    json!(rows.iter().map(|row| keys.map(|key| &row[key]).to_vec()).collect::<Vec<_>>())
}

#[test]
fn each_pupil_has_a_row_a_letter_and_a_line_in_the_workbook() {
    let [model, other] =
        ["hypercube", "sudominoku"].map(|name| common::read(&format!("submissions/{name}.rs")));
    let own = zip(&[("old/a.rs", b"fn main() {"), ("src/main.rs.txt", model.as_bytes())]);
    let class = zip(&[
        ("7-Б/Анна Ґудзь_1_assignsubmission_file_/робота.zip", &own),
        ("7-Б/Іван_2_assignsubmission_file_/a.rs", crashing().as_bytes()),
        ("7-Б/Іван_3_assignsubmission_file_main.rs", br#"fn main() { println!("Yes") }"#),
        ("7-Б/=1+1_4_assignsubmission_file_/a.rs", other.as_bytes()),
        ("7-Б/Марко.docx", b""),
        ("7-Б/Оля/.DS_Store", b""),
        ("__MACOSX/7-Б/._Марко.docx", b""),
    ]);
    let folder = folder_with(&[("letters/mine.txt", "mine")]);
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let line =
        "rank hypercube class.zip --pupils --feedback letters -o marks.xlsx --json --lang uk";
    let output = contest(folder.path(), &words(line));
    assert_eq!(output.code, 0, "{}", output.stderr);
    let rows = output.json();
    assert_eq!(
        columns(&rows, ["pupil", "points", "verdict"]),
        json!([
            ["Анна Ґудзь", 100, "accepted"],
            ["Іван (2)", 75, "run-time-error"],
            ["Іван (3)", 0, "wrong-answer"],
            ["=1+1", 0, "other-problem"],
            ["Марко", null, "not-judged"],
            ["Оля", null, "not-judged"],
        ])
    );
    assert!(rows[0]["program"].as_str().unwrap().ends_with("main.rs.txt"));
    assert!(rows[4]["reason"].as_str().unwrap().ends_with("Марко.docx"));

    let letters = files_in(&folder.path().join("letters"));
    assert_eq!((letters.len(), &*letters["mine.txt"]), (7, "mine"));
    assert!(
        output.stderr.ends_with("вручну: Марко, Оля\n")
            && letters["Марко.txt"].contains("Марко.docx")
    );
    let letter = &letters["Іван (2).txt"];
    let line = crashing().lines().position(|line| line.contains("[0; 200]")).unwrap() + 1;
    for part in [
        "75 зі 100",
        "великі розміри: 0 із 25",
        "\n..",
        &format!("\na.rs:{line}: "),
        "індекс виходить",
        "-8x8x8-net (фігура в куті найбільшого паралелепіпеда). Результат на ньому: помилка виконання.",
    ] {
        assert!(letter.contains(part), "{part} in {letter}");
    }
    ["Анна Ґудзь.txt", "=1+1.txt", "Оля.txt"]
        .iter()
        .for_each(|name| assert_no_english(&letters[*name]));

    let workbook = unzipped(&fs::read(folder.path().join("marks.xlsx")).unwrap());
    let part = |name: &str| String::from_utf8(workbook[name].clone()).unwrap();
    let (sheet, texts) = (part("xl/worksheets/sheet1.xml"), part("xl/sharedStrings.xml"));
    let points = sheet.split(r#"<c r="B3""#).nth(1).unwrap().split("</c>").next().unwrap();
    let is_number = points.ends_with("<v>100</v>") && !points.contains("t=");
    assert!(is_number && !sheet.contains("<f>"), "{sheet}");
    // Марко is fifth by name, and has no points.
    assert!(sheet.split(r#"<c r="B6""#).nth(1).unwrap().split('<').next().unwrap().ends_with("/>"));
    // The names, the points, the verdicts and the six groups are printed on one page across.
    assert!(sheet.contains(r#"fitToPage="1""#) && sheet.contains("landscape"), "{sheet}");
    assert!(part("xl/workbook.xml").contains("!$A$1:$I$12<"));
    assert!(
        ["<t>=1+1</t>", "<t>бали</t>", "<t>інша задача</t>", "<t>Гіперкуб</t>"]
            .iter()
            .all(|text| texts.contains(text))
    );
}

#[test]
fn a_bad_zip_costs_only_its_own_pupil() {
    let many: Vec<_> = (0..1001).map(|number| format!("{number}.h")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let nested = (0..3).fold(Vec::new(), |inner, _| zip(&[("a.zip", &inner)]));
    let large = vec![b' '; 2 << 20];
    let mut class = zip(&[
        ("broken.zip", b"PK"),
        ("other.rar", b""),
        ("many.zip", &zip(&many)),
        ("nested.zip", &nested),
        ("../../escape.rs", &large),
        ("XXXXX\\a.docx", b""),
    ]);
    // Windows writes «Петро» in code page 866.
    while let Some(at) = class.windows(5).position(|name| name == b"XXXXX") {
        class[at..at + 5].copy_from_slice(b"\x8f\xa5\xe2\xe0\xae");
    }
    let folder = folder_with(&[("a/b/class.zip", "")]);
    fs::write(folder.path().join("a/b/class.zip"), class).unwrap();
    let output = contest(
        &folder.path().join("a/b"),
        &["rank", "hypercube", "class.zip", "--pupils", "--json"],
    );
    assert_eq!(
        columns(&output.json(), ["pupil", "reason"]),
        json!([
            ["broken", "cannot read broken.zip: it is damaged, or is no zip of a usual kind"],
            ["escape", "cannot read escape.rs: the source is over 1 MiB"],
            ["many", "cannot read many.zip/999.h: the work has over 1000 files or 32 MiB of code"],
            ["nested", "cannot read nested.zip/a.zip/a.zip: it has zips over 2 deep"],
            ["other", "cannot read other.rar: only .zip archives are opened"],
            ["Петро", "there is no program in a known language, only a.docx"],
        ])
    );
    assert_eq!((output.code, walkdir::WalkDir::new(&folder).into_iter().count()), (0, 4));
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_named_and_stops_nothing() {
    let folder = folder_with(&[("class/a.rs", ""), ("elsewhere/b.rs", "")]);
    std::os::unix::fs::symlink("../elsewhere", folder.path().join("class/linked")).unwrap();
    let plain = contest(folder.path(), &["rank", "hypercube", "class", "--json"]);
    assert!(plain.json().len() == 1 && plain.stderr.contains("cannot read linked: it is a link"));
    let rows = contest(folder.path(), &["rank", "hypercube", "class", "--json", "--pupils"]).json();
    assert_eq!(
        columns(&rows, ["pupil", "verdict"]),
        json!([["a", "compile-error"], ["linked", "not-judged"]])
    );
}

#[test]
fn a_slow_program_keeps_the_points_of_the_groups_that_it_passes() {
    let hangs = "fn main() { if std::fs::read(\"input.txt\").unwrap().starts_with(b\"8 1 1\") { loop {} } solve() }";
    let source =
        common::read("submissions/hypercube.rs").replace("fn main()", "fn solve()") + hangs;
    let folder = folder_with(&[("a.rs", &source)]);
    let line = ["rank", "hypercube", "a.rs", "--pupils", "--json", "--time-limit", "0.5"];
    let row = &contest(folder.path(), &line).json()[0];
    assert!(row["verdict"] == "time-limit" && row["points"].as_u64() >= Some(90), "{row}");
}

#[test]
fn a_class_in_one_folder_is_never_taken_for_one_pupil_in_silence() {
    let folder = folder_with(&[("unpacked/7-A/Olha.txt", ""), ("unpacked/7-A/Petro.txt", "")]);
    let class = zip(&[("7-A/Olha.txt", b""), ("7-A/Petro/a.txt", b"")]);
    fs::write(folder.path().join("homework.zip"), class).unwrap();
    let rank = |place| contest(folder.path(), &["rank", "hypercube", place, "--pupils", "--json"]);
    assert_eq!(columns(&rank("homework.zip").json(), ["pupil"]), json!([["Olha"], ["Petro"]]));
    let unpacked = rank("unpacked");
    assert_eq!(columns(&unpacked.json(), ["pupil"]), json!([["7-A"]]));
    assert!(unpacked.stderr.contains("one pupil, 7-A"), "{}", unpacked.stderr);
}

const PASSES_THE_EXAMPLES: &str = r#"#include <stdio.h>
int main() { puts(getchar() == '3' ? "Yes" : "No"); }"#;

#[test]
fn old_homework_hides_no_answer_and_our_limit_is_never_a_zero() {
    let (right, wrong) = (right_in_c(), PASSES_THE_EXAMPLES);
    let old: Vec<_> = (0..11).map(|week| format!("class/Teams/week {week}/main.c")).collect();
    let mut files: Vec<_> = old.iter().map(|path| (&**path, wrong)).collect();
    let broken = right.replace("roll));", "roll))");
    files.extend([
        ("class/Teams/cube/Version 1/main.c", &*right),
        ("class/Typo/a.c", "int main() {}"),
        ("class/Typo/cube.c", &broken),
        ("class/Typo/z.c", wrong),
        ("class/Wrong/a.c", wrong),
        ("class/Wrong/report.docx", ""),
        ("class/Packed/old.c", wrong),
        ("class/Packed/new.rar", ""),
        ("class/Typed_7_assignsubmission_onlinetext_/onlinetext.html", "<p>print(1)</p>"),
        ("class/Sharp.cs", ""),
    ]);
    let output =
        contest(folder_with(&files).path(), &words("rank hypercube class --pupils --json"));
    assert_eq!(
        columns(&output.json(), ["pupil", "points", "verdict"]),
        json!([
            ["Teams", 100, "accepted"],
            ["Wrong", 0, "wrong-answer"],
            ["Typo", 0, "compile-error"],
            ["Packed", null, "not-judged"],
            ["Sharp", null, "not-judged"],
            ["Typed", null, "not-judged"],
        ])
    );
    assert!(
        output.code == 0 && output.stderr.ends_with("by hand: Packed, Sharp, Typed\n"),
        "{}",
        output.stderr
    );
}

#[test]
fn a_copy_is_a_remark_for_the_coach_alone() {
    let right = right_in_c();
    let disguised = format!(
        "/* mine */\n{}",
        right.replace("cubes", "cells").replace("    ", "\t").replace("// ", "// No. ")
    );
    let folder = folder_with(&[
        ("class/Anna.c", &right),
        ("class/Borys.c", &disguised),
        ("class/Chloe.c", &right.replace("count < 8", "count != 8")),
        ("class/Dana.rs", &common::read("submissions/hypercube.rs")),
        ("class/Short.c", "int main() {}"),
        ("class/Shorter.c", "int main() {}"),
    ]);
    let rows =
        contest(folder.path(), &words("rank hypercube class --pupils --json --feedback letters"))
            .json();
    assert_eq!(
        columns(&rows, ["points", "same_as"]),
        json!([
            [100, ["Borys"]],
            [100, ["Anna"]],
            [100, []],
            [100, ["tilefold"]],
            [0, []],
            [0, []]
        ])
    );
    let letters = files_in(&folder.path().join("letters"));
    assert_eq!(letters["Anna.txt"].replace("Anna", "Chloe"), letters["Chloe.txt"]);
    assert!(letters["Anna.txt"].starts_with("Anna\nYour program Anna.c is right"));
}
