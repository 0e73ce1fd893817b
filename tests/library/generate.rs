//! Generating, minimising and writing puzzles.

use std::collections::HashSet;

use proptest::prelude::*;
use tilefold::sudominoku::{Generator, Grade, MinimizeError, Puzzle};

use crate::common;
use crate::common::{corpus, exact_cover, seeded, solvable, spoiled, symmetry};

fn without(puzzle: &Puzzle, index: usize) -> Puzzle {
    let mut placements = puzzle.placements().to_vec();
    placements.remove(index);
    Puzzle::new(puzzle.singles(), placements).unwrap()
}

#[test]
fn every_choice_of_options_gives_one_solution() {
    let grades =
        [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), Some(Grade::Expert)];
    for (seed, (grade, dominoes)) in (0..).zip(
        grades
            .into_iter()
            .flat_map(|grade| [None, Some(9), Some(16)].map(|dominoes| (grade, dominoes))),
    ) {
        let mut generator = Generator::new(seed);
        generator = grade.map_or(generator, |grade| generator.grade(grade));
        generator = dominoes.map_or(generator, |dominoes| generator.dominoes(dominoes));
        for number in 1..=3 {
            let puzzle = generator.puzzle(number).unwrap();
            let placed = puzzle.placements().len();
            assert_eq!(exact_cover::count(&puzzle), (1, 1));
            assert!(dominoes.map_or((10..=35).contains(&placed), |dominoes| placed == dominoes));
            let wanted = grade.or(dominoes.is_none().then_some(Grade::Medium));
            assert!(wanted.is_none_or(|grade| puzzle.grade().grade() == grade));
        }
    }
    for dominoes in [5, 35, 36] {
        let puzzle = Generator::new(1).dominoes(dominoes).puzzle(1).unwrap();
        assert_eq!((puzzle.placements().len(), puzzle.count().solutions), (dominoes, 1));
    }
    assert!(Generator::new(1).dominoes(37).puzzle(1).is_err());
    assert!(Generator::new(1).grade(Grade::Beyond).puzzle(1).is_err());
}

#[test]
fn ten_thousand_puzzles_are_all_different_and_use_the_whole_board() {
    let generator = Generator::new(2011).dominoes(10);
    let puzzles: Vec<_> = (1..=10_000).map(|number| generator.puzzle(number).unwrap()).collect();
    assert_eq!(puzzles.iter().map(symmetry::canonical).collect::<HashSet<_>>().len(), 10_000);
    let singles = puzzles.iter().flat_map(|puzzle| puzzle.singles().into_iter().enumerate());
    assert_eq!(singles.collect::<HashSet<_>>().len(), 9 * 81);
    let placements = puzzles.iter().flat_map(Puzzle::placements);
    assert_eq!(
        placements.map(|placed| (placed.edge(), placed.domino())).collect::<HashSet<_>>().len(),
        144 * 36
    );
}

#[test]
fn other_choices_give_other_grids_from_one_seed() {
    let plain = Generator::new(1);
    let graded = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert].map(|g| plain.grade(g));
    let all = graded.into_iter().chain([12, 20, 36].map(|dominoes| plain.dominoes(dominoes)));
    let grids = all.map(|generator| *generator.puzzle(1).unwrap().solve().unwrap().grid());
    assert_eq!(grids.collect::<std::collections::BTreeSet<_>>().len(), 7);
}

/// So that a platform on which a seed gives other puzzles fails. A release may change it on purpose.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    assert_eq!(
        Generator::new(2011).puzzle(1).unwrap().to_line(),
        "sd1-A9C1C9D1B9B4A6H5I9-12-2A4r93B5d47E1d63E4d72F2r85F5d74G3d61G4d92G6d56G8r83H8r22I3r4"
    );
}

#[test]
fn minimising_keeps_the_solutions_and_leaves_nothing_spare() {
    for puzzle in common::puzzles(&common::read("examples/sudominoku.in"))
        .iter()
        .chain(&corpus("contest")[..12])
    {
        let minimal = puzzle.minimize().unwrap();
        let solutions: HashSet<_> = puzzle.solutions().collect();
        assert_eq!(minimal.solutions().collect::<HashSet<_>>(), solutions);
        for index in 0..minimal.placements().len() {
            assert!(without(&minimal, index).solutions().any(|other| !solutions.contains(&other)));
        }
    }
    let minimal = &corpus("minimal")[0];
    assert_eq!(minimal.minimize().as_ref(), Ok(minimal));
    assert_eq!(corpus("bare")[0].minimize(), Err(MinimizeError::SeveralGrids));
    assert!(matches!(spoiled(&corpus("ten")[0]).minimize(), Err(MinimizeError::NoSolution(_))));
}

#[test]
fn the_puzzle_with_the_fewest_dominoes_has_one_solution() {
    let puzzle: Puzzle = common::read("examples/fewest-dominoes.in").parse().unwrap();
    let mut cover = exact_cover::ExactCover::new(&puzzle).unwrap();
    // Dancing links would take minutes to see for themselves that the layout is forced.
    cover.keep_to_forced_edges();
    assert_eq!((puzzle.placements().len(), cover.solutions().count()), (1, 1));
    assert_eq!(puzzle.count().solutions, 1);
}

#[test]
fn a_damaged_line_or_object_is_refused_with_its_cause() {
    const SINGLES: &str = r#""singles":["C5","A3","D9","I4","A9","E5","A2","C6","I1"]"#;
    for (text, cause) in [
        ("sd1-C5A3D9I4A9E5A2C6I1-2-6B2r1".to_owned(), "it promises `2` placements, and has 1"),
        ("sd1-C5A3D9I4A9E5A2C6".to_owned(), "cut short"),
        ("sd1-C5A3D9I4A9E5A2C6-0".to_owned(), "the nine singles"),
        ("sd1-C5A3D9I4A9E5A2C6I1-1-6B9r1".to_owned(), "a placement on the board"),
        ("sd1-C5A3D9I4A9E5A2C6I1-1-6C4r1".to_owned(), "C5 is used twice"),
        ("sd2-anything".to_owned(), "needs a newer tilefold"),
        (format!(r#"{{"version":2,{SINGLES}}}"#), "version `2`"),
        (format!("{{{SINGLES}}}"), r#"needs a list "placements""#),
        (format!(r#"{{{SINGLES},"placements":[[6,"B2",0,"B3"]]}}"#), "1 to 9, not `0`"),
        (format!(r#"{{{SINGLES},"placements":[[6,"B9",1,"C1"]]}}"#), "B9 and C1 do not"),
        (format!("{{{SINGLES},\n  oops}}"), "line 2, column 3: this is not valid JSON"),
        (format!("{{{SINGLES},\n  oops}}"), "a key or a word needs double quotes"),
        (format!("{{{SINGLES}"), "it ends before its last bracket"),
        (format!("{{{SINGLES}, }}"), "a comma before this closing bracket"),
        (format!("{{{SINGLES} 5}}"), "`5` cannot stand here"),
        (format!("{{{SINGLES},{SINGLES}}}"), "the key `singles` is given twice"),
        (format!(r#"{{"a":{}"#, "[".repeat(100_000)), "nested too deep"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_format_reads_back(puzzle in solvable(0..=36)) {
        let text = format!("{}\n{puzzle}\n{} {}", puzzle.to_line(), puzzle.to_json(), puzzle.to_line());
        prop_assert_eq!(common::puzzles(&text), vec![puzzle.clone(); 4]);
        prop_assert!(puzzle.to_line().chars().all(|c| c.is_ascii_alphanumeric() || c == '-'));
    }
}
