//! `contest rank --pupils`, on a class as Moodle hands it over.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::package::unzipped;
use super::{contest, files_in, folder_with};
use crate::common;
use crate::common::ukrainian::assert_no_english;

/// It is right but for a box with an empty top layer.
fn crashing() -> String {
    let model = common::read("submissions/hypercube.rs").replace("fn main()", "fn solve()");
    model
        + "\nfn main() {\n    let text = std::fs::read_to_string(\"input.txt\").unwrap();\n    let _ = [0; 200][text.len()];\n    solve()\n}\n"
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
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
    let folder = folder_with(&[("letters/Марко.txt", "mine")]);
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let words =
        "rank hypercube class.zip --pupils --feedback letters -o marks.xlsx --json --lang uk";
    let output = contest(folder.path(), &Vec::from_iter(words.split(' ')));
    assert_eq!(output.code, 0, "{}", output.stderr);
    let rows = output.json();
    assert_eq!(
        columns(&rows, ["pupil", "points", "verdict"]),
        json!([
            ["Анна Ґудзь", 100, "accepted"],
            ["Іван (2)", 75, "run-time-error"],
            ["Іван (3)", 0, "wrong-answer"],
            ["=1+1", 0, "other-problem"],
            ["Марко", 0, "not-judged"],
            ["Оля", 0, "not-judged"],
        ])
    );
    assert!(rows[0]["program"].as_str().unwrap().ends_with("main.rs.txt"));
    assert!(rows[4]["reason"].as_str().unwrap().ends_with("Марко.docx"));

    let letters = files_in(&folder.path().join("letters"));
    assert_eq!((letters.len(), &*letters["Марко.txt"]), (7, "mine"));
    assert!(output.stderr.contains("Марко-2.txt") && letters["Марко-2.txt"].contains("Марко.docx"));
    let letter = &letters["Іван (2).txt"];
    let line = crashing().lines().position(|line| line.contains("[0; 200]")).unwrap() + 1;
    for part in [
        "75 зі 100",
        "великі розміри: 0 із 25",
        "\n..",
        &format!("\na.rs:{line}: "),
        "індекс виходить",
    ] {
        assert!(letter.contains(part), "{part} in {letter}");
    }
    ["Анна Ґудзь.txt", "=1+1.txt", "Оля.txt"]
        .iter()
        .for_each(|name| assert_no_english(&letters[*name]));

    let workbook = unzipped(&fs::read(folder.path().join("marks.xlsx")).unwrap());
    let part = |name: &str| String::from_utf8(workbook[name].clone()).unwrap();
    let (sheet, texts) = (part("xl/worksheets/sheet1.xml"), part("xl/sharedStrings.xml"));
    let points = sheet.split(r#"<c r="B2""#).nth(1).unwrap().split("</c>").next().unwrap();
    let is_number = points.ends_with("<v>100</v>") && !points.contains("t=");
    assert!(is_number && !sheet.contains("<f>"), "{sheet}");
    // The names, the points, the verdicts and the six groups are printed on one page across.
    assert!(sheet.contains(r#"fitToPage="1""#) && sheet.contains("landscape"), "{sheet}");
    assert!(part("xl/workbook.xml").contains("!$A$1:$I$7<"));
    assert!(
        ["<t>=1+1</t>", "<t>бали</t>", "<t>інша задача</t>"]
            .iter()
            .all(|text| texts.contains(text))
    );
}

#[test]
fn a_bad_zip_costs_only_its_own_pupil() {
    let many: Vec<_> = (0..2001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<_> = many.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let nested = (0..3).fold(Vec::new(), |inner, _| zip(&[("a.zip", &inner)]));
    let large = vec![b' '; 2 << 20];
    let bomb: Vec<_> = (0..40).map(|number| format!("{number}.rs")).collect();
    let bomb: Vec<_> = bomb.iter().map(|name| (name.as_str(), &large[..])).collect();
    let mut class = zip(&[
        ("broken.zip", b"PK"),
        ("bomb.zip", &zip(&bomb)),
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
            ["bomb", "cannot read bomb.zip: it is over 32 MiB, packed or unpacked"],
            ["broken", "cannot read broken.zip: it is damaged, or is no zip of a usual kind"],
            ["escape", "the source is over 1 MiB"],
            ["many", "cannot read many.zip: it has over 2000 entries"],
            ["nested", "cannot read nested.zip: it has zips over 2 deep"],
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
    let words = ["rank", "hypercube", "a.rs", "--pupils", "--json", "--time-limit", "0.5"];
    let row = &contest(folder.path(), &words).json()[0];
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
