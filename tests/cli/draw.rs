//! `tilefold draw`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::cli::{Output, common, run};

const DALI_CROSS: &str = "3 3 4  ... .x. ...  .x. xxx .x.  ... .x. ...  ... .x. ...\n";
const BARE_BOARD: &str = "0 G2 D2 C6 I8 E1 G5 E3 G9 A8\n";

fn examples() -> String {
    common::read("examples/sudominoku.in")
}

fn draw_to(path: &Path, options: &[&str], input: &str) -> Output {
    run(&[&["draw", "-o", path.to_str().unwrap()], options].concat(), input)
}

fn names(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// What the command says, and the file, which is the only one that it leaves.
fn draw(name: &str, options: &[&str], input: &str) -> (Output, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let output = draw_to(&folder.path().join(name), options, input);
    assert_eq!(names(&folder), [name], "{}", output.stderr);
    assert_eq!(output.stdout, "");
    (output, fs::read(folder.path().join(name)).unwrap())
}

fn svg(options: &[&str], input: &str) -> String {
    String::from_utf8(draw("a.svg", options, input).1).unwrap()
}

#[test]
fn the_extension_picks_the_format() {
    for (name, start) in [
        ("a.svg", &b"<svg"[..]),
        ("a.png", b"\x89PNG"),
        ("Крест.PDF", b"%PDF"),
        ("a.glb", b"glTF"),
        ("a.stl", b"tilefold"),
    ] {
        let (output, file) = draw(name, &[], DALI_CROSS);
        assert_eq!((output.code, output.stderr.as_str()), (0, ""));
        assert!(file.starts_with(start), "{name}");
    }
}

#[test]
fn only_a_booklet_has_answers_at_the_back() {
    let one = common::contest_text(&common::puzzles(&examples())[0]);
    for (options, input, pages) in [
        (&[][..], &one, 1),
        (&[], &examples(), 2),
        (&["--per-page", "1", "--paper", "Letter"], &examples(), 3),
        (&["--no-answers"], &examples(), 1),
        (&["--solution"], &examples(), 1),
        (&[], &format!("{DALI_CROSS}{}", examples()), 3),
    ] {
        let file = String::from_utf8_lossy(&draw("a.pdf", options, input).1).into_owned();
        assert_eq!(file.matches("/Type /Page\n").count(), pages, "{options:?}");
    }
}

#[test]
fn captions_give_grades_and_own_up_to_other_solutions() {
    let input = format!("{BARE_BOARD}{}", examples());
    let grade = common::puzzles(&examples())[0].grade().grade().to_string();
    let puzzles = svg(&[], &input);
    let solutions = svg(&["--solution"], &input);
    for caption in ["Puzzle 3", "ambiguous", &grade] {
        assert!(puzzles.contains(&format!(">{caption}<")), "{caption}");
    }
    assert!(solutions.contains(">one of several grids<"));
    assert!(solutions.contains(">one of several layouts<"));
}

#[test]
fn an_unsolvable_puzzle_is_drawn_and_fails_only_if_its_answer_is_wanted() {
    let spoiled = common::contest_text(&common::spoiled(&common::puzzles(&examples())[0]));
    let input = spoiled + &examples();
    for (name, options, code) in
        [("a.svg", &[][..], 0), ("a.svg", &["--solution"], 1), ("a.pdf", &[], 1)]
    {
        let (output, _) = draw(name, options, &input);
        assert_eq!(output.code, code);
        assert!(output.stderr.contains("puzzle 1 has no solution: "), "{}", output.stderr);
    }
}

#[test]
fn nets_go_by_their_numbers_and_other_shapes_by_their_places() {
    let cube = run(&["nets", "list", "--dim", "3"], "").stdout;
    let tiling = run(&["nets", "tile", "--net", "17"], "").stdout;
    for (options, input, captions) in [
        (&[][..], &cube[..], ["The 11 nets of the cube", "Net 11"]),
        (&["--net", "200,17"], "", ["2 nets of the tesseract", "Net 200"]),
        (&[], &format!("2 1 1 xx\n{cube}"), ["Shape 1", "Shape 12: net 11"]),
        (&[], &tiling, ["Tiling by net 17", " in each period"]),
    ] {
        let svg = svg(options, input);
        assert!(
            captions.iter().all(|text| svg.contains(&format!("{text}</text>"))),
            "{captions:?}"
        );
    }
}

#[test]
fn a_tiling_is_drawn_only_if_it_is_one() {
    let dominoes = |lattice: &str| {
        let cells = "[[0,0,0],[1,0,0]]";
        format!(
            r#"{{"version":1,"cells":{cells},"mirror":false,"copies":[{cells}],"lattice":{lattice}}}"#
        )
    };
    let skew = dominoes("[[2,0,0],[2000,1,0],[0,-3000,1]]");
    for (input, code, copies) in [(skew, 0, 32), (dominoes("[[1,0,0],[0,2,0],[0,0,1]]"), 1, 0)] {
        let (output, file) = draw("a.glb", &[], &input);
        // A node and its mesh have the same name.
        let names = String::from_utf8_lossy(&file).matches(r#""name":"copy "#).count();
        assert_eq!((output.code, names), (code, 2 * copies), "{}", output.stderr);
        assert_eq!(output.stderr.contains("is drawn without a tiling"), code == 1);
    }
}

#[test]
fn threads_change_nothing() {
    let puzzles = common::corpus("contest");
    let input: String =
        puzzles[..20].iter().map(|puzzle| common::contest_text(puzzle) + DALI_CROSS).collect();
    let [one, four] = ["1", "4"].map(|threads| draw("a.pdf", &["--threads", threads], &input).1);
    assert!(one == four);
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    let (output, _) = draw("a.pdf", &["--title", "Сетка 数"], DALI_CROSS);
    assert_eq!(output.code, 0);
    assert!(output.stderr.contains("lacks 数 (U+6570), so"), "{}", output.stderr);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let long = "x".repeat(201);
    let slab = format!("64 64 2 {}\n", format!("{} ", "x".repeat(64)).repeat(128));
    for (name, options, input, cause) in [
        ("a.jpg", &[][..], DALI_CROSS, ".svg, .png, .pdf, .glb or .stl"),
        ("a.pdf", &["--per-page", "3"], DALI_CROSS, "1, 2, 4 or 6"),
        ("a.pdf", &["--title", &long], DALI_CROSS, "200 characters"),
        ("a.png", &["--paper", "a4"], DALI_CROSS, "--paper is for PDF"),
        ("a.pdf", &["--paper", "6x9"], DALI_CROSS, "with their unit"),
        ("a.pdf", &["--paper", "nanxinfmm"], DALI_CROSS, "at least 125 mm wide"),
        ("a.svg", &["--bound"], DALI_CROSS, "--bound is for PDF"),
        ("a.stl", &["--cut-out"], DALI_CROSS, "--cut-out is for SVG"),
        ("a.pdf", &["--cut-out"], "2 2 2 xx xx xx xx", "with no ring"),
        ("a.pdf", &["--quiz", "1", "--dim", "5"], "", "--dim 3 or --dim 4"),
        ("a.glb", &["--size", "5"], DALI_CROSS, "--size is for STL"),
        ("a.stl", &["--size", "nan"], DALI_CROSS, "from 0.1 to 1000 mm"),
        ("a.stl", &["--clearance", "-1"], DALI_CROSS, "from 0 to half"),
        ("a.stl", &["--clearance", "0,3"], DALI_CROSS, "such as 10 or 0.5"),
        ("a.stl", &[], BARE_BOARD, "puzzle 1 is flat"),
        ("a.glb", &[], &DALI_CROSS.repeat(2), "shape 2 is one too many"),
        ("a.svg", &[], &"1 1 1 x\n".repeat(501), "shape 501 is one too many"),
        ("a.pdf", &[], &"1 1 1 x\n".repeat(2001), "shape 2001 is one too many"),
        ("a.pdf", &[], &slab.repeat(13), "100000 cells"),
        ("a.svg", &[], "1 1 1 .", "no cells"),
        ("a.svg", &[], "0", "nothing to draw"),
        ("a.png", &["--net", "1", "--dim", "5"], "", "it has 4 dimensions"),
        ("a.svg", &[], &format!("{DALI_CROSS}2 1 1 x"), "standard input:2:"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        let output = draw_to(&path, options, input);
        assert!(output.code == 2 && output.stderr.contains(cause), "{cause}: {}", output.stderr);
        assert_eq!((fs::read(&path).unwrap(), names(&folder)), (b"old".into(), vec![name.into()]));
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_input_is_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("folder.svg")).unwrap();
    for name in ["missing/a.svg", "folder.svg"] {
        let output = draw_to(&folder.path().join(name), &[], "malformed");
        assert!(output.code == 2 && output.stderr.contains("cannot write"), "{}", output.stderr);
        assert!(!output.stderr.contains(".tilefold-"), "{}", output.stderr);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    // A limit on the size of files stands in for a full disk, or else its signal kills the command.
    for (trap, code) in [("trap '' XFSZ", Some(2)), (":", None)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.glb"), "old").unwrap();
        let script =
            format!(r#"{trap}; ulimit -c 0; ulimit -f 8; exec "$0" draw --net 1 -o a.glb"#);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_tilefold")]).current_dir(&folder);
        assert_eq!(shell.output().unwrap().status.code(), code);
        assert_eq!(fs::read(folder.path().join("a.glb")).unwrap(), b"old");
        assert_eq!(names(&folder), ["a.glb"]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file.svg", "link.svg"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(draw_to(&link, &[], DALI_CROSS).code, 0);
    assert!(link.is_symlink() && fs::read(&file).unwrap().starts_with(b"<svg"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

    fs::remove_file(&file).unwrap();
    assert_eq!(draw_to(&link, &[], DALI_CROSS).code, 0);
    assert!(link.is_symlink() && file.is_file());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_file() {
    use std::io::{Read, Write};

    let folder = tempfile::tempdir().unwrap();
    let mut child =
        crate::cli::command(&["draw", "-o", "a.pdf"]).current_dir(&folder).spawn().unwrap();
    // The input stays open, and the note on an ambiguous puzzle shows that work has begun.
    let mut input = child.stdin.take().unwrap();
    input.write_all(BARE_BOARD.repeat(2).as_bytes()).unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let kill = format!("kill -INT {}", child.id());
    std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert_eq!((crate::cli::finish(child).code, names(&folder).len()), (130, 0));
}
