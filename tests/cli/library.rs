//! What the command prints, a program can have from the public library.

use serde_json::Value;
use tilefold::Language;
use tilefold::draw::{Drawing, Figure, Ink};
use tilefold::nets::Shape;
use tilefold::nets::tiling::{self, Isometries};
use tilefold::sudominoku::logic::{Hint, Strength};
use tilefold::sudominoku::{Estimator, Puzzle};

use super::run;

const HARD: &str = "sd1-C5A3D9I4A9E5A2C6I1-10-6B2r19C3r26D3d87E1d48B7r43F5r27F7r65G4r97I8r82B9d7";
const LOOSE: &str = "sd1-C5A3D9I4A9E5A2C6I1-5-6B2r19C3r26D3d87E1d48B7r4";
const UNSOLVABLE: &str = "0 A2 B1 C5 D5 E5 F5 G7 H8 I9";
const ROD: &str = "8 1 1 xxxxxxxx";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

#[test]
fn each_json_form_is_that_of_the_command_without_its_number() {
    let rod: Shape = ROD.parse().unwrap();
    for language in Language::all() {
        for (words, input, json) in [
            ("convert", HARD, puzzle(HARD).to_json()),
            ("solve", HARD, puzzle(HARD).solve().unwrap().to_json()),
            ("solve", UNSOLVABLE, puzzle(UNSOLVABLE).solve().unwrap_err().to_json(language)),
            ("count", LOOSE, puzzle(LOOSE).count().to_json()),
            (
                "count --estimate",
                LOOSE,
                Estimator::new(&puzzle(LOOSE)).run_while(|_| true).to_json(),
            ),
            ("grade", HARD, puzzle(HARD).grade().to_json()),
            ("explain", HARD, puzzle(HARD).explain().to_json(language)),
            ("hint", HARD, puzzle(HARD).hint(&[]).to_json(language)),
            ("ambiguity", LOOSE, puzzle(LOOSE).ambiguity().to_json(language)),
            ("explain", ROD, rod.folding_to_json(language)),
            ("nets identify", ROD, rod.canonical().unwrap().to_json(language)),
        ] {
            let line = format!("{words} --json --lang {}", language.tag());
            let mut printed = run(&Vec::from_iter(line.split(' ')), input).json().remove(0);
            printed.as_object_mut().unwrap().retain(|key, _| key != "puzzle" && key != "shape");
            assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), printed, "{line}");
        }
    }
}

#[test]
fn the_three_strengths_are_the_lines_of_the_command() {
    let Hint::Next(next) = puzzle(HARD).hint(&[]) else { panic!("it has a next move") };
    let printed = run(&["hint", "--strength", "3", "--lang", "uk"], HARD).stdout;
    let lines: Vec<_> = printed.lines().skip(1).collect();
    assert_eq!(lines.len(), 3);
    for (line, strength) in lines.iter().zip([Strength::Where, Strength::Idea, Strength::Move]) {
        assert!(line.ends_with(&Language::UKRAINIAN.say(&next.at_strength(strength))), "{line}");
    }
}

#[test]
fn a_bare_board_in_black_is_that_of_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    run(&["draw", "--bare", "--ink", "black", "-o", path.to_str().unwrap()], HARD);
    let drawing = Drawing::new([Figure::puzzle(&puzzle(HARD))]).bare(true);
    assert_ne!(drawing.svg(), std::fs::read_to_string(&path).unwrap());
    assert_eq!(drawing.ink(Ink::Black).svg(), std::fs::read_to_string(&path).unwrap());
}

#[test]
fn any_options_draw_any_figures() {
    let shape = Figure::shape(&ROD.parse().unwrap()).unwrap();
    for figures in [vec![], vec![shape.clone()], vec![Figure::puzzle(&puzzle(HARD)), shape]] {
        for is_bare in [false, true] {
            let drawing = Drawing::new(figures.clone()).bare(is_bare).intro(true).ink(Ink::Black);
            assert!(drawing.pdf().starts_with(b"%PDF") && drawing.svg().contains("<svg"));
            assert!(drawing.png().starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn no_effort_is_the_usual_effort() {
    let rod = ROD.parse().unwrap();
    let usual = tiling::find(&rod, Isometries::Turns, 1).unwrap();
    assert_eq!(tiling::find(&rod, Isometries::Turns, 0), Some(usual));
}
