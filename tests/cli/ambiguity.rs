//! `tilefold ambiguity`, against the list of every solution.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Value, json};
use tilefold::sudominoku::{Cell, Puzzle, Uniqueness};

use super::{common, run};

fn surveyed(puzzle: &Puzzle, options: &[&str]) -> Value {
    run(&[&["ambiguity", "--json"], options].concat(), &puzzle.to_line()).json().remove(0)
}

fn written(placement: &Value) -> String {
    placement.to_string().replace(['[', ']', '"'], "").replace(',', " ")
}

/// Returns the number of solutions.
fn assert_agrees_with_the_list(puzzle: &Puzzle) -> usize {
    let mut digits = vec![BTreeSet::new(); 81];
    let mut edges = BTreeMap::new();
    let mut placements = HashMap::new();
    let mut count = 0;
    for solution in puzzle.solutions() {
        count += 1;
        Cell::all()
            .zip(&mut digits)
            .for_each(|(cell, seen)| _ = seen.insert(solution.grid()[cell]));
        for placement in solution.placements() {
            *edges.entry(placement.edge()).or_insert(0) += 1;
            *placements.entry(placement).or_insert(0) += 1;
        }
    }
    let found = surveyed(puzzle, &[]);
    let candidates: Vec<String> =
        digits.iter().map(|seen| seen.iter().map(ToString::to_string).collect()).collect();
    let named = |is_always| {
        let chosen = edges.iter().filter(|(_, seen)| (**seen == count) == is_always);
        json!(chosen.map(|(edge, _)| edge.to_string()).collect::<Vec<_>>())
    };
    assert_eq!(
        [&found["candidates"], &found["always"], &found["sometimes"]],
        [&json!(candidates), &named(true), &named(false)]
    );
    assert_eq!(found["complete"], true);

    let fixes = found["fixes"].as_array().unwrap();
    assert_eq!(fixes.is_empty(), count == 1);
    for fix in fixes {
        let (placement, &left) = placements
            .iter()
            .find(|(one, _)| one.to_string() == written(&fix["placement"]))
            .unwrap();
        assert!(
            fix["solutions"] == left
                || fix["exact"] == false && fix["solutions"].as_u64() < Some(left as u64)
        );
        assert_eq!(left == 1, placements.values().any(|&left| left == 1));
        let fixed =
            Puzzle::new(puzzle.singles(), [puzzle.placements(), &[*placement]].concat()).unwrap();
        assert_eq!(fix["grade"], json!((left == 1).then(|| fixed.grade().grade().to_string())));
    }
    count
}

#[test]
fn the_map_and_the_fixes_are_those_of_all_the_solutions() {
    let examples = common::puzzles(&common::read("examples/sudominoku.in"));
    for puzzle in common::corpus("ambiguous").iter().step_by(4).chain(&examples) {
        assert_agrees_with_the_list(puzzle);
    }
    // With this many, the questions end before the listing does.
    let loose =
        |puzzle: &Puzzle| Puzzle::new(puzzle.singles(), puzzle.placements()[..3].to_vec()).unwrap();
    let counts = common::corpus("ambiguous")[..4]
        .iter()
        .map(loose)
        .map(|one| assert_agrees_with_the_list(&one))
        .collect::<Vec<_>>();
    assert!(counts.iter().any(|&count| count > 20_000), "{counts:?}");
}

#[test]
fn a_map_that_is_cut_short_says_so() {
    let bare = &common::corpus("bare")[0];
    assert_eq!(surveyed(bare, &["--time-limit", "0.000001"])["complete"], false);
    // The first turn is taken whatever the time, so these are the same on any machine.
    let text =
        |puzzle: &Puzzle| run(&["ambiguity", "--time-limit", "0.000001"], &puzzle.to_line()).stdout;
    let partial = text(&common::corpus("bare")[3]);
    assert!(
        partial.contains("The map is partial") && partial.contains("none was ranked"),
        "{partial}"
    );
    assert!(text(bare).contains("It was stopped"), "{}", text(bare));
}

#[test]
fn fixes_that_leave_too_many_solutions_to_count_are_ranked_by_estimates() {
    let puzzle = common::corpus("bare").remove(2);
    let found = surveyed(&puzzle, &[]);
    let fixes = found["fixes"].as_array().unwrap();
    let estimates: Vec<_> = fixes.iter().map(|fix| fix["estimate"].as_u64().unwrap()).collect();
    assert!(estimates.len() == 5 && estimates.is_sorted(), "{estimates:?}");

    let best =
        puzzle.to_string().replacen('0', &format!("1 {}", written(&fixes[0]["placement"])), 1);
    let count = best.parse::<Puzzle>().unwrap().count().solutions;
    assert!((count / 3..count * 3).contains(&estimates[0]), "{count} {estimates:?}");
}

#[test]
fn the_one_domino_that_makes_a_bare_board_unique_is_found() {
    let fewest: Puzzle = common::read("examples/fewest-dominoes.in").parse().unwrap();
    let found = surveyed(&Puzzle::new(fewest.singles(), []).unwrap(), &[]);
    let mut fixes = found["fixes"].as_array().unwrap().iter().map(|fix| written(&fix["placement"]));
    assert!(fixes.any(|fix| fix == fewest.placements()[0].to_string()), "{found}");
}

#[test]
fn the_reason_and_the_conflict_tell_of_one_fault() {
    let text = "4 2 A2 3 A3 4 A4 5 A5 6 A6 7 A7 8 A8 9 B8 E1 F2 G3 H4 I5 D6 E7 F9 C1";
    let found = surveyed(&text.parse().unwrap(), &[]);
    assert!(found["text"].as_str().unwrap().contains("column 2 has two 2s, at A2 and F2"));
    assert_eq!(
        found["conflict"],
        json!({"singles": [[2, "F2"]], "placements": [[2, "A2", 3, "A3"]]})
    );
}

#[test]
fn a_conflict_has_no_solution_and_no_domino_to_spare() {
    let example = common::read("examples/sudominoku.in");
    let puzzle = &common::puzzles(&example.replacen("3 F5 2 F6", "2 F5 3 F6", 1))[0];
    let output = run(&["ambiguity", "--json"], &puzzle.to_line());
    let found = &output.json()[0];
    assert_eq!(
        (output.code, &found["verdict"], &found["always"]),
        (1, &json!("unsolvable"), &json!([]))
    );
    let named: Vec<_> =
        found["conflict"]["placements"].as_array().unwrap().iter().map(written).collect();
    let is_solvable_without = |spared: &str| {
        let kept = puzzle
            .placements()
            .iter()
            .filter(|one| named.contains(&one.to_string()) && one.to_string() != spared);
        Puzzle::new(puzzle.singles(), kept.copied()).unwrap().uniqueness() != Uniqueness::Unsolvable
    };
    assert!(
        !is_solvable_without("")
            && named.len() < 8
            && named.iter().all(|one| is_solvable_without(one))
    );

    let clash = run(&["ambiguity"], &example.replacen("6 B2", "4 B2", 1)).stdout;
    assert!(clash.contains("These cannot stand together: 4 B2 1 B3 and 8 B7 4 B8."), "{clash}");
}

#[test]
fn a_region_that_cannot_be_covered_comes_with_its_walls_alone() {
    let found = surveyed(&"0 B1 B2 B3 A4 E5 G7 I9 E9 H5".parse().unwrap(), &[]);
    assert_eq!(found["conflict"]["singles"], json!([[1, "B1"], [3, "B3"], [4, "A4"]]));
}

#[test]
fn estimates_of_scarce_solutions_are_of_the_right_size() {
    let puzzle: Puzzle = "sd1-G2D2C6I8E1G5E3G9A8-1-1D9d2".parse().unwrap();
    for fix in surveyed(&puzzle, &[])["fixes"].as_array().unwrap() {
        let text =
            puzzle.to_string().replacen('1', &format!("2 {}", written(&fix["placement"])), 1);
        let count = text.parse::<Puzzle>().unwrap().count().solutions;
        let shown = fix["estimate"].as_u64().or(fix["solutions"].as_u64()).unwrap();
        assert!((count / 3..=count * 3).contains(&shown), "{count}: {fix}");
    }
}
