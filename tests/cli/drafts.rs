//! `generate` with a draft, a symmetry, or techniques.

use std::collections::BTreeSet;

use tilefold::sudominoku::logic::Technique;
use tilefold::sudominoku::{Cell, Grade, Puzzle, Uniqueness};

use super::{common, run};

fn made(words: &str, draft: &str) -> Vec<Puzzle> {
    let output =
        run(&Vec::from_iter(format!("generate --seed 3 --count 2 {words}").split(' ')), draft);
    assert_eq!(output.code, 0, "{words}: {}", output.stderr);
    let puzzles = common::puzzles(&output.stdout);
    assert!(
        puzzles.len() == 2 && puzzles.iter().all(|one| one.uniqueness() == Uniqueness::OneSolution)
    );
    puzzles
}

fn assert_refused(words: &str, draft: &str, reason: &str) {
    let output = run(&Vec::from_iter(format!("generate {words}").split(' ')), draft);
    assert_eq!((output.code, output.stdout.as_str()), (2, ""), "{reason}");
    assert!(output.stderr.contains(reason), "{}", output.stderr);
}

#[test]
fn a_draft_keeps_its_cells_and_digits_and_gains_no_domino() {
    let heart = common::read("examples/heart.draft");
    let draft = heart
        .replacen("? B3 ? B4", "7 B3 ? B4", 1)
        .replacen("? H4", "2 H4", 1)
        .replacen("?? ??\n", "?? E5\n", 1);
    let cells = |text: &str| {
        text.lines()
            .skip(1)
            .take(12)
            .map(|line| line.replace(|c| !matches!(c, 'A'..='I'), "") + &line[3..4])
            .collect::<Vec<_>>()
    };
    let puzzles = made("--from - --grade easy,hard", &draft);
    for (puzzle, grade) in puzzles.iter().zip([Grade::Easy, Grade::Hard]) {
        let text = puzzle.to_string();
        assert_eq!(
            (puzzle.grade().grade(), puzzle.placements().len(), cells(&text)),
            (grade, 12, cells(&draft))
        );
        assert!(text.contains("7 B3") && text.contains("2 H4") && text.ends_with(" E5"), "{text}");
        assert!(text.lines().last().unwrap().contains("C5"));
    }
    let typed = format!(
        "\u{feff}My heart\r\n{}",
        draft.replace("?C", "? с").replace("? B", "?B").replace('\n', " # note\r\n")
    );
    assert_eq!(made("--from - --grade easy,hard", &typed), puzzles);
}

#[test]
fn an_unlucky_seed_still_reaches_the_grade() {
    let words = "generate --from examples/heart.draft --grade hard --seed 572081295179";
    let output = run(&Vec::from_iter(words.split(' ')), "");
    assert_eq!(common::puzzles(&output.stdout)[0].grade().grade(), Grade::Hard);
}

#[test]
fn a_draft_that_cannot_be_completed_says_why() {
    let example = common::puzzles(&common::read("examples/sudominoku.in"))[0].to_string();
    for (draft, reason) in [
        ("0 ?A1 ?A3 ?A5 ?A7 ?A9 ?C1 ?? ?? ??", "where only 5 may be; move the single at A1 to"),
        ("0 ?A2 ?B1 ?C1 ?C3 ?C5 ?C7 ?D1 ?D3 ?E1", "A1 has no free neighbour"),
        ("2 5 A1 ? A2 5 A4 ? A5 ?? ?? ?? ?? ?? ?? ?? ?? ??", "row A has two 5s"),
        ("1 ? A1 ? A2 ?A2 ?? ?? ?? ?? ?? ?? ?? ??", "A2 is used twice"),
        ("1 ? B2 ? B3 ? ? ? ? ? ? ? ? ?", "a single that may lie anywhere is written ??"),
        ("1 ? ?? ? ?? ?? ?? ?? ?? ?? ?? ?? ?? ??", "a domino needs both its cells"),
        ("1 ? A1 ? A3", "1:10: the halves of a domino must touch"),
        ("1 ? A1 ? A2 ? ? ? ? ? ? ? ? ?", "expected the cell of"),
        ("0 G2 D2 C6 I8 E1 G5 E3 G9 A8", "no digit is left open"),
        (
            &example.replace("3 F5 2 F6", "2 F5 3 F6").replace("6 B2", "? B2"),
            "no solution has all that is given at",
        ),
        (&format!("{example}\n{example}"), "a second puzzle starts here"),
        (&"#".repeat(2 << 20), "has no puzzle"),
        ("0\n? B3 ? B4\n?? ?? ?? ?? ?? ?? ?? ?? ??", "is given as 0; are there more?"),
        ("1\n? B3 ? B4\n? B6 ? B7\nC5 ?? ?? ?? ?? ?? ?? I1 I9", "is given as 1; are there more?"),
    ] {
        assert_refused("--from -", draft, reason);
    }
    let output = run(&["solve", "examples/heart.draft"], "");
    assert!(output.stderr.contains("`tilefold generate --from` completes it"), "{}", output.stderr);
}

#[test]
fn each_symmetry_holds_of_the_singles_and_the_outlines() {
    type Map = fn(usize, usize) -> (usize, usize);
    let maps: [(&str, Map); 7] = [
        ("half-turn", |row, column| (8 - row, 8 - column)),
        ("quarter-turn", |row, column| (8 - column, row)),
        ("left-right", |row, column| (row, 8 - column)),
        ("top-bottom", |row, column| (8 - row, column)),
        ("diagonal", |row, column| (column, row)),
        ("anti-diagonal", |row, column| (8 - column, 8 - row)),
        ("left-right,diagonal", |row, column| (8 - column, row)),
    ];
    for (name, map) in maps {
        for puzzle in made(&format!("--symmetry {name}"), "") {
            let pieces = |map: Map| -> BTreeSet<BTreeSet<_>> {
                let dominoes = puzzle.placements().iter().map(|placement| placement.edge().cells());
                let all = dominoes.chain(puzzle.singles().map(|cell| [cell; 2]));
                all.map(|cells| cells.map(|cell: Cell| map(cell.row(), cell.column())).into())
                    .collect()
            };
            assert_eq!(pieces(map), pieces(|row, column| (row, column)), "{name}");
            assert_eq!(puzzle.grade().grade(), Grade::Medium);
        }
    }
    assert_refused("--symmetry half-turn --dominoes 13", "", "give a multiple of 2");
    assert_refused("--symmetry quarter-turn --dominoes 10", "", "give a multiple of 4");
    assert_refused("--symmetry diagonal --dominoes 36", "", "would overlap its mirror image");
}

#[test]
fn a_technique_can_be_asked_for_or_left_out() {
    let uses =
        |puzzle: &Puzzle, wanted| puzzle.grade().techniques().any(|(used, _)| used == wanted);
    for technique in Technique::all() {
        let puzzles = made(&format!("--needs {}", technique.id()), "");
        assert!(
            puzzles
                .iter()
                .all(|one| uses(one, technique) && one.grade().grade() == technique.grade())
        );
    }
    for puzzle in made("--grade hard --without cut,locked-candidates", "") {
        assert!(!uses(&puzzle, Technique::Cut) && !uses(&puzzle, Technique::LockedCandidates));
    }
    assert_refused("--needs fish --grade easy", "", "makes a puzzle expert");
    assert_refused("--needs cut --without cut", "", "cannot be both");
    assert_refused(
        "--without only-place,locked-candidates,no-partner",
        "",
        "ask for another grade",
    );
}

#[test]
fn an_expert_puzzle_has_three_what_ifs_at_most() {
    let output = run(&["generate", "--grade", "expert", "--count", "30", "--seed", "1"], "");
    let what_ifs = |puzzle: &Puzzle| {
        puzzle.explain().steps.iter().filter(|step| step.technique() == Technique::WhatIf).count()
    };
    assert_eq!(common::puzzles(&output.stdout).iter().map(what_ifs).max(), Some(3));
}

#[test]
fn grades_that_get_no_puzzle_are_named() {
    let notes = |count| {
        let words = format!("generate --seed 1 --grade easy,medium,hard,expert --count {count}");
        run(&Vec::from_iter(words.split(' ')), "").stderr
    };
    assert!(notes(2).contains("left out: medium and expert"), "{}", notes(2));
    assert_eq!(notes(4), "");
}

#[test]
fn a_puzzle_or_draft_in_any_form_is_completed() {
    let heart = made("--from -", &common::read("examples/heart.draft"));
    let titled = format!("10 клас\n{}", common::read("examples/heart.draft"));
    assert_eq!(made("--from -", &titled), heart);
    for form in [heart[0].to_json(), format!("https://example.org/#puzzle={}", heart[0].to_line())]
    {
        assert_eq!(made("--from -", &form)[0], heart[0]);
    }
    let pieces = heart[0].placements().iter().map(|placement| placement.edge().to_string());
    let link = format!("#draft={},C5,I5", pieces.collect::<Vec<_>>().join(","));
    assert_eq!(made("--from -", &link)[0].placements().len(), 12);
}

#[test]
fn a_draft_is_drawn_with_its_own_digits_alone() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("draft.svg");
    let draw = |draft: &str, option| {
        let output = run(&["draw", option, "-o", picture.to_str().unwrap()], draft);
        (output, std::fs::read_to_string(&picture).unwrap())
    };
    let (output, svg) = draw("#draft=A1-B1,A1=8,C3-C4,D5=3,E5", "--bare");
    assert_eq!((output.code, output.stderr.as_str()), (0, ""));
    let digits: Vec<_> = svg.match_indices("</text>").map(|(at, _)| &svg[at - 1..at]).collect();
    assert_eq!(digits, ["8", "3"]);
    let (output, _) = draw("#draft=A1=8,A2=8", "--bare");
    assert!(output.stderr.contains("draft 1 cannot be completed"), "{}", output.stderr);
    let (output, _) = draw("#draft=A1=8", "--solution");
    assert!(output.code == 2 && output.stderr.contains("no solution to draw"), "{}", output.stderr);
}

#[test]
fn a_draft_that_gives_one_puzzle_twice_says_so_once() {
    let notes = |draft: &str| {
        let output = run(&["generate", "--from", "-", "--count", "4", "--seed", "1"], draft);
        assert_eq!((output.code, common::puzzles(&output.stdout).len()), (0, 4));
        output.stderr
    };
    let finished = &common::puzzles(&common::read("examples/sudominoku.in"))[0];
    let said = notes(&finished.to_string().replacen("6 B2", "? B2", 1));
    assert!(said.starts_with("note: puzzle 2 is the same as puzzle 1"), "{said}");
    assert_eq!(said.lines().count(), 1);
    assert_eq!(notes(&common::read("examples/heart.draft")), "");
}
